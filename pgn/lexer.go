package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// lookahead bounds how far any decision of the lexer looks beyond the token at hand.
const lookahead = 64 << 10

type tokenKind uint8

const (
	endToken      tokenKind = iota
	wordToken               // a move, signs, or anything else
	numberToken             // "12", "12." or "…"
	resultToken             // a result that can be nothing else
	nagToken                // "$14"
	commentToken            // "{…}"
	unclosedToken           // "{…" up to the next game
	remarkToken             // ";…" up to the end of the line
	escapeToken             // a line that starts with "%"
	bracketToken            // "[…]", or a lone "["; it may be a tag
	openToken               // "("
	closeToken              // ")"
)

type token struct {
	kind       tokenKind
	breaks     uint8 // line breaks before it: 0, 1, or 2 for a blank line
	start, end int
}

// lexer cuts text into tokens. The text need not be decoded yet, but its lines
// end in "\n". A copy of a lexer looks ahead.
type lexer struct {
	text  string
	pos   int
	pairs []pair
}

func (l *lexer) source(t token) string { return l.text[t.start:t.end] }

func (l *lexer) peek() token {
	ahead := *l
	return ahead.next()
}

func (l *lexer) next() token {
	s, i := l.text, l.pos
	var breaks uint8
	for i < len(s) {
		if c := s[i]; c == ' ' {
			i++
		} else if c == '\n' {
			i, breaks = i+1, min(breaks+1, 2)
		} else if class[c] != maybeSpace {
			break
		} else if n := spaceAt(s[i:]); n > 0 {
			i += n
		} else {
			break
		}
	}
	if l.pairs != nil {
		kind, end := scanPairs(s, i, l.pairs)
		l.pos = end
		return token{kind, breaks, i, end}
	}
	if i < len(s) && isLetter(s[i]) { // most tokens are moves
		l.pos = wordEnd(s, i)
		return token{wordToken, breaks, i, l.pos}
	}
	kind, end := scan(s, i)
	l.pos = end
	return token{kind, breaks, i, end}
}

// scan returns the kind and the end of the token that starts at i.
func scan(s string, i int) (tokenKind, int) {
	if i == len(s) {
		return endToken, i
	}
	switch c := s[i]; c {
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '+', '-', "…"[0], "½"[0], '\xbd':
		return scanNumeric(s, i)
	case '{':
		return scanComment(s, i)
	case '[':
		return bracketToken, bracketEnd(s, i)
	case '(':
		return openToken, i + 1
	case ')':
		return closeToken, i + 1
	case '*':
		return resultToken, i + 1
	case ';':
		return remarkToken, lineEnd(s, i)
	case '%':
		if i == 0 || s[i-1] == '\n' {
			return escapeToken, lineEnd(s, i)
		}
	case '$':
		if end := digitsEnd(s, i+1); end > i+1 {
			return nagToken, end
		}
	case '}', ']', ',':
		return wordToken, i + 1
	}
	return wordToken, wordEnd(s, i)
}

func bracketEnd(s string, i int) int {
	inside := window(s, i+1)
	for n := range len(inside) {
		switch inside[n] {
		case ']':
			return i + n + 2
		case '[', '{':
			return i + 1
		}
	}
	return i + 1
}

// scanNumeric tells move numbers, results and such words as "0-0" apart.
func scanNumeric(s string, i int) (tokenKind, int) {
	digits := digitsEnd(s, i)
	end := digits
	for end < len(s) && s[end] == '.' {
		end++
	}
	if end > digits && s[i] != '0' && end < len(s) && s[end] < utf8.RuneSelf {
		return numberToken, end // nearly always
	}
	if _, n := resultAt(s[i:]); n > 0 && endsWord(s, i+n) {
		return resultToken, i + n
	} else if n > len("½") && strings.HasPrefix(s[i+n:], ".\n") { // "1-0." ends a sentence
		return resultToken, i + n + 1
	}
	for strings.HasPrefix(s[end:], "…") {
		end += len("…")
	}
	if end > digits || digits > i && (endsWord(s, end) || isLetter(s[end]) && s[i] != '0') {
		return numberToken, end
	}
	return wordToken, wordEnd(s, i)
}

// scanComment finds the end of the comment that opens at i. Braces do not nest
// in PGN, so an inner "{" counts only if a spare "}" follows.
func scanComment(s string, i int) (tokenKind, int) {
	inner, open := 0, i
	for i++; ; i++ {
		n := strings.IndexAny(s[i:], "{}[")
		if n < 0 {
			return unclosedToken, untaggedGameIn(s, open, len(s))
		}
		switch i += n; {
		case s[i] == '{':
			if inner++; inner > 1 {
				continue
			}
			if next := untaggedGameIn(s, open, i); next < i {
				return unclosedToken, next
			}
		case s[i] == '}':
			for ; inner > 0; inner-- {
				spare := closerAfter(s, i, "{}[")
				if spare < 0 {
					break
				}
				i = spare
			}
			return commentToken, i + 1
		case opensGame(s, i) && (startsLine(s, i) || strings.HasPrefix(s[i:], "[Event ")):
			closer := closerAfter(s, i, "{}")
			if closer < 0 {
				return unclosedToken, i
			}
			i = closer - 1 // the comment only quotes a tag
		}
	}
}

// closerAfter returns the place of the first of marks after i if that is a "}", or -1.
func closerAfter(s string, i int, marks string) int {
	if n := strings.IndexAny(window(s, i+1), marks); n >= 0 && s[i+1+n] == '}' {
		return i + 1 + n
	}
	return -1
}

// The classes of byte that may end a word.
const (
	delimiter = iota + 1
	maybeSpace
)

var class = [256]uint8{
	' ': delimiter, '\n': delimiter, '{': delimiter, '}': delimiter, '(': delimiter, ')': delimiter,
	'[': delimiter, ']': delimiter, ';': delimiter, '$': delimiter, '*': delimiter, ',': delimiter,
	'\t': maybeSpace, '\v': maybeSpace, '\f': maybeSpace, ctrlZ: maybeSpace, 0xC2: maybeSpace, 0xE2: maybeSpace, 0xE3: maybeSpace, 0xEF: maybeSpace,
}

// ctrlZ ended text files under DOS.
const ctrlZ = 0x1A

func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == ctrlZ || r == '\uFEFF' || r == '\u200B'
}

func trimSpace(s string) string {
	if s == "" || isGraphicASCII(s[0]) && isGraphicASCII(s[len(s)-1]) {
		return s
	}
	return strings.TrimFunc(s, isSpace)
}

func isGraphicASCII(c byte) bool { return '!' <= c && c <= '~' }

func spaceAt(s string) int {
	if r, n := utf8.DecodeRuneInString(s); isSpace(r) {
		return n
	}
	return 0
}

func endsWord(s string, i int) bool {
	return i == len(s) || class[s[i]] == delimiter || class[s[i]] == maybeSpace && spaceAt(s[i:]) > 0
}

func wordEnd(s string, i int) int {
	for i++; i < len(s); i++ {
		if class[s[i]] == 0 {
			continue
		}
		if s[i] == '(' && (s[i-1] == '1' || s[i-1] == '8') && i+2 < len(s) && s[i+2] == ')' && isLetter(s[i+1]) {
			i += 2 // the promotion "e8(Q)"
		} else if endsWord(s, i) {
			break
		}
	}
	return i
}

func digitsEnd(s string, i int) int {
	for i < len(s) && isDigit(s[i]) {
		i++
	}
	return i
}

func lineEnd(s string, i int) int {
	if n := strings.IndexByte(s[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(s)
}

// startsLine reports whether only spaces stand before i on its line.
func startsLine(s string, i int) bool {
	before := strings.TrimRightFunc(s[:i], func(r rune) bool { return r != '\n' && isSpace(r) })
	return before == "" || before[len(before)-1] == '\n'
}

func window(s string, i int) string { return s[i:min(len(s), i+lookahead)] }

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// nameLength returns the length of the name of a tag or command at the start of s.
func nameLength(s string) int {
	if s == "" || !isLetter(s[0]) {
		return 0
	}
	n := 1
	for n < len(s) && inName[s[n]] {
		n++
	}
	return n
}

var inName = func() (set [256]bool) {
	for c := range set {
		set[c] = isLetter(byte(c)) || isDigit(byte(c)) || c == '_' || c == '-'
	}
	return set
}()
