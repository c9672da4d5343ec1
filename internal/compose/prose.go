package compose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/document"
)

// proseSetter turns typed text into print: real quotes and dashes, tidy
// spaces, and figurines and signs for the chess in it.
type proseSetter struct {
	*house
	out  *text
	look look
	src  string
	at   int // bytes of src that are done

	chess       bool // look for moves and signs, not only for numbered lines
	afterChess  bool // the last word was a move or a sign
	openSingles int  // single quotes that await their end
}

// prose appends a comment or an author's text.
func (h *house) prose(out *text, src string, l look) {
	p := proseSetter{house: h, out: out, look: l, src: out.clean(src), chess: true}
	p.run()
}

// phrase appends a title or a name, in which only a numbered line is moves: "Sicilian, 6.Bg5 e6".
func (h *house) phrase(out *text, src string) {
	p := proseSetter{house: h, out: out, src: out.clean(src)}
	p.run()
}

// curl returns a title or a name as phrase sets it, if it has a quote, a full stop or a spaced dash or colon.
func (h *house) curl(src string) string {
	if !strings.ContainsAny(src, `"'.-`) && !strings.Contains(src, " : ") {
		return src
	}
	var t text
	p := proseSetter{house: h, out: &t, src: src}
	p.run()
	return string(t.buf)
}

func apostrophes(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, "'", "’"), "`", "’")
}

func (p *proseSetter) run() {
	for p.at < len(p.src) {
		if p.rest()[0] == ' ' {
			p.spaces()
			continue
		}
		if p.webAddress() {
			continue
		}
		if p.typedMove() || p.chess && (p.typedResult() || p.typedSign()) {
			p.afterChess = true
			continue
		}
		if !p.punctuation() {
			p.word()
		}
	}
}

func (p *proseSetter) rest() string { return p.src[p.at:] }

func (p *proseSetter) previous() rune {
	r, _ := utf8.DecodeLastRuneInString(p.src[:p.at])
	return r
}

// put appends s in place of the next n bytes.
func (p *proseSetter) put(n int, s string, l look) {
	p.out.add(s, l)
	p.at += n
}

// word copies a run of letters and digits, or one other character.
func (p *proseSetter) word() {
	rest := p.rest()
	n := strings.IndexFunc(rest, func(r rune) bool { return !isAlphanumeric(r) })
	if n < 0 {
		n = len(rest)
	}
	if n > 0 {
		p.afterChess = false
	} else {
		_, n = utf8.DecodeRuneInString(rest)
	}
	p.put(n, rest[:n], p.look)
}

// spaces makes one space of several, and none before punctuation.
func (p *proseSetter) spaces() {
	numbering, score := p.endsInNumbering(), p.endsInScore()
	p.at = len(p.src) - len(strings.TrimLeft(p.rest(), " "))
	rest := p.rest()
	switch {
	case opensWithPunctuation(rest) && strings.Contains(p.locale.SpacedPunctuation, rest[:1]):
		p.out.tie()
	case opensWithPunctuation(rest) || strings.HasPrefix(rest, ")") || strings.HasPrefix(rest, "]"):
	case p.chess && score && isHalf(rest):
		p.put(len("1/2"), "½", p.look)
	case numbering && rest != "" && p.look == (look{}):
		p.out.tie()
	case p.out.empty() || p.look == (look{}):
		p.out.space()
	default:
		p.put(0, " ", p.look) // an underline or a link goes on across the space
	}
}

// endsInScore reports whether the last word is a number of one or two digits.
func (p *proseSetter) endsInScore() bool {
	word := p.src[max(0, p.at-len(" 12")):p.at]
	word = word[strings.LastIndexByte(word, ' ')+1:]
	return word != "" && len(word) <= len("12") && digits(word) == len(word)
}

// isHalf reports whether s starts with the "1/2" of a score such as "5 1/2".
func isHalf(s string) bool {
	rest, ok := strings.CutPrefix(s, "1/2")
	return ok && (rest == "" || rest[0] == ' ' || opensWithPunctuation(rest))
}

// endsInNumbering reports whether the last word, such as "b)" or "24.", must not end a line.
func (p *proseSetter) endsInNumbering() bool {
	if last := p.previous(); last != ')' && last != '.' {
		return false
	}
	word := p.src[max(0, p.at-len(" 124.")):p.at]
	word = word[strings.LastIndexByte(word, ' ')+1:]
	n := len(word) - 1
	return len(word) == len("b)") && word[n] == ')' && isAlphanumeric(rune(word[0])) || p.locale.DottedOrdinals && word[n] == '.' && n > 0 && n < len("1924") && digits(word) == n
}

func (p *proseSetter) webAddress() bool {
	rest := p.rest()
	if !isWebAddress(rest) {
		return false
	}
	address, _, _ := strings.Cut(rest, " ")
	address = strings.TrimRight(address, `.,;:!?)]"'>`)
	l := p.look
	if l.link == nil && strings.Contains(address, "://") {
		l.link = &document.Link{URL: address}
	}
	p.put(len(address), address, l)
	return true
}

func (p *proseSetter) punctuation() bool {
	rest := p.rest()
	switch rest[0] {
	case '"':
		p.put(1, p.quote(0, p.opensQuote(1)), p.look)
	case '\\': // converters escape the quotes of a comment as if it were a tag
		if !strings.HasPrefix(rest, `\"`) {
			return false
		}
		p.put(2, p.quote(0, p.opensQuote(2)), p.look)
	case '\'':
		p.put(1, p.singleQuote(), p.look)
	case '-':
		p.dash()
	default:
		return false
	}
	return true
}

func (p *proseSetter) quote(pair int, opens bool) string {
	if opens {
		return p.locale.Quotes[2*pair]
	}
	return p.locale.Quotes[2*pair+1]
}

// opensQuote reports whether the mark in the next n bytes stands before a word.
func (p *proseSetter) opensQuote(n int) bool {
	before := p.out.last()
	if p.out.empty() || unicode.IsSpace(before) || strings.ContainsRune("([{“„«‘‚", before) {
		return true
	}
	return strings.ContainsRune("/-–—:", before) && isAlphanumeric(firstRune(p.rest()[n:]))
}

func (p *proseSetter) singleQuote() string {
	next := firstRune(p.rest()[1:])
	switch {
	case p.opensQuote(1) && !unicode.IsDigit(next) && next != ' ':
		p.openSingles++
		return p.quote(1, true)
	case p.openSingles > 0 && !isLetter(next):
		p.openSingles--
		return p.quote(1, false)
	}
	return "’"
}

// opensWithPunctuation reports whether s starts with a mark that closes the
// words before it, as opposed to an ellipsis, a decimal or a smiley.
func opensWithPunctuation(s string) bool {
	if s == "" || !strings.Contains(",.;:!?", s[:1]) {
		return false
	}
	return len(s) == 1 || s[1] == ' ' || s[1] == '\n' || s[0] == ',' && isLetter(firstRune(s[1:]))
}

func endsSentence(r rune) bool { return strings.ContainsRune(".:!?”»“", r) }

// hasWords reports whether a comment is more than moves and signs.
func hasWords(comment string) bool {
	const longestPlan = 40
	letters := 0
	for _, r := range comment {
		switch {
		case isLetter(r):
			letters++
		case letters >= 2 && !unicode.IsDigit(r), letters > len("Nbxd"):
			return true
		default:
			letters = 0
		}
	}
	return letters >= 2 || len(comment) > longestPlan
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func isLetter(r rune) bool { return unicode.IsLetter(r) }

func isAlphanumeric(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// digits counts the digits that s starts with.
func digits(s string) int {
	n := 0
	for n < len(s) && s[n]-'0' <= 9 {
		n++
	}
	return n
}
