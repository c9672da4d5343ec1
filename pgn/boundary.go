package pgn

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// gameEnd returns where the second chunk of text begins, or len(text).
func (d *dialect) gameEnd(text string) int {
	l := lexer{text: text, pairs: d.pairs}
	tagged := d.skipHeader(&l)
	headers := ntrSearch{from: l.pos, off: d.format == PGN}
	depth, words, searched := 0, 0, 0
	starts := restartSearch{tagged: tagged}
	ended := false
	for previous := (token{}); ; {
		if words > 1 && !ended && previous.kind != resultToken && l.pos > searched && d.pairs == nil {
			l.pos, searched = skipPlainMoves(text, l.pos)
		}
		t := l.next()
		switch {
		case t.kind == endToken:
			return len(text)
		case t.kind == unclosedToken:
			return t.end
		case t.kind == bracketToken && (tagged || previous.kind != endToken) && opensGame(text, t.start):
			if ended || words == 0 || !skipMisplacedTags(&l, t) {
				return t.start
			}
		case ended && depth == 0 && !trailsResult(t):
			return t.start
		}
		switch t.kind {
		case wordToken:
			if start, ok := headers.around(text, t); ok && (words > 0 || !tagged) {
				return start
			}
			words++
		case commentToken, bracketToken:
			headers.from = t.end
		case numberToken:
			if l.source(t) == "1." && starts.another(l, t, previous, depth, words) {
				return t.start
			}
		case resultToken:
			ended = ended || depth == 0 && (tagged || words > 0)
		case openToken:
			depth++
		case closeToken:
			depth = max(depth-1, 0)
		default:
		}
		previous = t
	}
}

// skipHeader passes over the header that a chunk begins with, and reports whether there is one.
func (d *dialect) skipHeader(l *lexer) (found bool) {
	readHeader(l, func(rawTag) { found = true })
	if !found && d.format != PGN {
		if h, ok := ntrHeaderAt(l.text, 0); ok {
			l.pos, found = h.end, true
		}
	}
	return found
}

// skipMisplacedTags passes over the tags that begin at t if the moves before them go on after them.
func skipMisplacedTags(l *lexer, t token) bool {
	ahead, fresh := lexer{text: l.text, pos: t.start}, false
	readHeader(&ahead, func(tag rawTag) {
		fresh = fresh || !tag.quoted || tag.usual >= 0 && slices.Contains([]string{"Event", "White", "FEN"}, usualTags[tag.usual])
	})
	next := ahead.peek()
	word := l.source(next)
	goesOn := next.kind == numberToken && word != "1." && word != "1" || next.kind == wordToken && hasSquare(word)
	if fresh || !goesOn {
		return false
	}
	l.pos = ahead.pos
	return true
}

// ntrSearch looks for an NTR header among moves or prose, once on each line.
type ntrSearch struct {
	from int
	off  bool
}

// around returns the start of t's line if a header begins there.
func (n *ntrSearch) around(text string, t token) (start int, found bool) {
	if n.off || t.start < n.from {
		return 0, false
	}
	last := strings.LastIndexByte(text[n.from:t.start], '\n')
	start, n.from = n.from+last+1, t.end
	if last < 0 || '!' <= text[start] && text[start] <= '9' { // no name begins with a digit or a bracket
		return 0, false
	}
	_, found = ntrHeaderAt(text, start)
	return start, found
}

// significant marks the bytes that a token needs in order to matter to gameEnd.
var significant = func() (set [256]uint8) {
	for c := range set {
		if c < ' ' || c >= utf8.RuneSelf || strings.ContainsRune("{[();*%-:/", rune(c)) {
			set[c] = 1
		}
	}
	return set
}()

// insignificantLength returns how many bytes of s come before a significant one.
func insignificantLength(s string) int {
	rest := s
	for len(rest) > 8 && significant[rest[0]]|significant[rest[1]]|significant[rest[2]]|significant[rest[3]]|
		significant[rest[4]]|significant[rest[5]]|significant[rest[6]]|significant[rest[7]] == 0 {
		rest = rest[8:]
	}
	for i := range len(rest) {
		if significant[rest[i]] != 0 {
			return len(s) - len(rest) + i
		}
	}
	return len(s)
}

// skipPlainMoves passes over moves and numbers faster than the lexer can. It
// stops at the end of a token, two before the next that matters, for a result
// may be spaced as "1 - 0".
func skipPlainMoves(text string, from int) (stop, searched int) {
	i := from + insignificantLength(text[from:])
	for i > 0 && isHarmless(text[i-1:]) {
		i += 1 + insignificantLength(text[i+1:])
	}
	searched = i
	for range 2 {
		for i > from && text[i-1] > ' ' {
			i--
		}
		for i > from && text[i-1] <= ' ' {
			i--
		}
	}
	return i, searched
}

// isHarmless reports whether the second byte of s is only a line break within a game, or castling's dash.
func isHarmless(s string) bool {
	return len(s) > 3 && s[1] == '\n' && s[2] > ' ' && s[2:4] != "1." || strings.HasPrefix(s, "O-O ")
}

// trailsResult reports whether a token after a game's result still belongs to that game.
func trailsResult(t token) bool {
	switch t.kind {
	case commentToken, resultToken:
		return t.breaks < 2
	case wordToken, numberToken:
		return false
	default:
		return t.breaks == 0
	}
}
