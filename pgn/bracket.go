package pgn

import (
	"strings"
	"unicode/utf8"
)

// maxBracketDepth bounds the nesting of brackets, and so the search for one that is never closed.
const maxBracketDepth = 16

// dialect is what the options change in cutting text into games and tokens.
type dialect struct {
	pairs  []pair
	format Format
}

// pair is the two characters that enclose an annotation.
type pair struct{ open, close string }

func newDialect(o Options) *dialect {
	d := &dialect{format: o.Format}
	for _, brackets := range o.Brackets {
		// Braces and parentheses have rules of their own.
		if r := []rune(brackets); len(r) == 2 && r[0] != '{' && r[0] != '(' {
			d.pairs = append(d.pairs, pair{string(r[0]), string(r[1])})
		}
	}
	return d
}

// scanPairs returns the token at i when there are further brackets.
func scanPairs(s string, i int, pairs []pair) (tokenKind, int) {
	for _, p := range pairs {
		if n := p.span(window(s, i)); n > 0 && s[i] == '[' {
			return bracketToken, i + n
		} else if n > 0 {
			return commentToken, i + n
		}
	}
	kind, end := scan(s, i)
	if kind == wordToken {
		for _, p := range pairs {
			if n := strings.Index(s[i+1:end], p.open); n >= 0 {
				end = i + 1 + n
			}
		}
	}
	return kind, end
}

// span returns the length of the annotation that s starts with, or 0.
func (p pair) span(s string) int {
	if !strings.HasPrefix(s, p.open) {
		return 0
	}
	depth := 1
	for i := len(p.open); i < len(s) && depth <= maxBracketDepth; i++ {
		if strings.HasPrefix(s[i:], p.close) {
			if depth--; depth == 0 {
				return i + len(p.close)
			}
		} else if strings.HasPrefix(s[i:], p.open) {
			depth++
		}
	}
	return 0
}

// unwrap returns an annotation's opening bracket and the text between its brackets.
func unwrap(s string) (bracket rune, text string) {
	bracket, first := utf8.DecodeRuneInString(s)
	_, last := utf8.DecodeLastRuneInString(s[first:])
	return bracket, s[first : len(s)-last]
}
