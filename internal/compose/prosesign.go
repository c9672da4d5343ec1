package compose

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/pgn"
)

// asciiSign is how ChessBase and annotators type a sign.
type asciiSign struct {
	typed string
	nag   pgn.NAG
}

// The longer of two spellings that start alike comes first.
var asciiSigns = [...]asciiSign{
	{"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+-", 18}, {"-+", 19}, {"+=", 14}, {"=+", 15},
	{"~/=", 44}, {"=/~", 44}, {"~~", 13}, {"<=>", 132}, {"<->", 239}, {"-->", 40}, {"->", 40}, {"|^", 36},
	{`/\`, 140}, {"/^", 240}, {"><", 244}, {"_|_", 245}, {"^^", 246}, {"^-", 247}, {"^=", 248},
	{"[+]", 241}, {"[]", 7}, {"(+)", 138}, {"(.)", 22}, {"()", 238}, {">=", 142}, {"<=", 143},
	{">>", 242}, {"<<", 243}, {"o..o", 250}, {"o/o", 251}, {"o^", 252},
}

func asciiSignAt(s string) (asciiSign, bool) {
	if s != "" && strings.IndexByte(`+=-~<|/>_^[(o`, s[0]) >= 0 {
		for _, sg := range asciiSigns {
			if rest, ok := strings.CutPrefix(s, sg.typed); ok && (!strings.HasSuffix(sg.typed, "o") || !isAlphanumeric(firstRune(rest))) {
				return sg, true
			}
		}
	}
	return asciiSign{}, false
}

// signComment recognises a comment that is only a sign for its move, such as {+-} or {N}.
func signComment(comment string) (pgn.NAG, bool) {
	if nag, n := nagAt(comment); n == len(comment) {
		return nag, true
	}
	if sg, ok := asciiSignAt(comment); ok && sg.typed == comment {
		return sg.nag, signByNAG()[sg.nag].class != prefix
	}
	for _, row := range signTable {
		if row.text == comment && row.class != prefix && row.class != phrase {
			return row.nags[0], true
		}
	}
	return 0, false
}

// nagAt reads "$16".
func nagAt(s string) (nag pgn.NAG, length int) {
	if !strings.HasPrefix(s, "$") {
		return 0, 0
	}
	n := 1 + digits(s[1:])
	number, err := strconv.ParseUint(s[1:n], 10, 8)
	if err != nil {
		return 0, 0
	}
	return pgn.NAG(number), n
}

// typedSign sets a sign, if one comes next.
func (p *proseSetter) typedSign() bool {
	rest := p.rest()
	if nag, n := nagAt(rest); n > 0 {
		return p.typedNAG(nag, n)
	}
	if r, size := utf8.DecodeRuneInString(rest); r >= privateKing && r < privateKing+6 {
		p.put(size, string('♔'+r-privateKing), p.look.notation())
		return true
	}
	typed, ok := asciiSignAt(rest)
	if !ok || p.angleQuote() {
		return ok
	}
	sg, _ := p.sign(typed.nag)
	p.putSign(len(typed.typed), sg)
	return true
}

// typedNAG sets "$16" as a sign among moves, but leaves "a $5 prize" alone.
func (p *proseSetter) typedNAG(nag pgn.NAG, n int) bool {
	after := p.rest()[n:]
	if len(after) > 1 && (after[0] == '.' || after[0] == ',') && digits(after[1:]) > 0 {
		return false
	}
	_, _, next := p.cutNumber(strings.TrimLeft(after, " "))
	_, moveFollows := p.respell(next, false)
	_, nagFollows := nagAt(next)
	sg, ok := p.sign(nag)
	opens := p.at == 0 && (sg.class == prefix || next == "")
	if !ok || !p.afterChess && moveFollows == 0 && nagFollows == 0 && !opens {
		return false
	}
	if p.afterChess && sg.class != prefix && sg.class != phrase && moveFollows == 0 || sg.class == quality {
		p.out.trim()
	}
	p.putSign(n, sg)
	return true
}

// putSign appends a sign and ties it to the move it belongs to.
func (p *proseSetter) putSign(n int, sg sign) {
	if p.afterChess && sg.class == evaluation && p.out.last() == ' ' {
		p.out.tie()
	}
	if sg.class == phrase {
		p.put(n, sg.text, p.look)
		return
	}
	p.put(n, sg.text, p.look.notation())
	if sg.class == prefix && strings.HasPrefix(p.rest(), " ") {
		p.out.tie()
	}
}

// angleQuote sets << and >> as guillemets where they hug words; standing free, they are the wings.
func (p *proseSetter) angleQuote() bool {
	rest := p.rest()
	switch {
	case strings.HasPrefix(rest, "<<") && (isAlphanumeric(firstRune(rest[2:])) || p.at == 0 && hasWords(rest)):
		p.put(len(rest)-len(strings.TrimLeft(rest[2:], " ")), "«", p.look)
	case strings.HasPrefix(rest, ">>") && p.at > 0 && p.previous() != ' ' && (!p.afterChess || endsSentence(p.previous()) || p.quoted()):
		p.put(2, "»", p.look)
	default:
		return false
	}
	return true
}

// quoted reports whether a guillemet was opened shortly before.
func (p *proseSetter) quoted() bool {
	const longestQuotation = 2000
	return strings.Contains(p.src[max(0, p.at-longestQuotation):p.at], "<<")
}
