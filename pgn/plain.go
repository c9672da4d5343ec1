package pgn

import (
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
)

// Nearly all of a database is flawless tags and bare moves. The short cuts in this
// file take those, and leave anything else untouched for the general code.

// readPlainTags is readHeader for the tags that follow line by line, up to a usual one that was seen before.
func readPlainTags(l *lexer, seen *uint32, visit func(rawTag)) (count int) {
	for ; ; count++ {
		name, value := plainTag(l.text[l.pos:])
		usual := usualTag(name)
		if name == "" || usual >= 0 && *seen&(1<<usual) != 0 {
			return count
		}
		if usual >= 0 {
			*seen |= 1 << usual
		}
		start := l.pos + len("\n")
		l.pos = start + len(name) + len(value) + len(`[ ""]`)
		visit(rawTag{name: name, value: value, usual: usual, quoted: true, start: start, end: l.pos})
	}
}

// plainTag reads a line break and then a tag of the form [Name "value"]. Without one, name is empty.
func plainTag(s string) (name, value string) {
	if !strings.HasPrefix(s, "\n[") {
		return "", ""
	}
	s = s[2:min(len(s), maxTag)]
	n := nameLength(s)
	if !strings.HasPrefix(s[n:], ` "`) {
		return "", ""
	}
	name, s = s[:n], s[n+2:]
	end := strings.IndexByte(s, ']')
	if end < 1 || s[end-1] != '"' || end > 1 && s[end-2] == '\\' || strings.IndexByte(s[:end], '\n') >= 0 {
		return "", ""
	}
	return name, s[:end-1]
}

// plainMoves plays on for as long as the moves are legal, rightly numbered and
// rightly signed, and nothing else stands between them.
func (p *parser) plainMoves(s *lineState) {
	if s.Fault != nil || s.number.kind == numberToken || s.drift != 0 || len(s.early) > 0 || p.pairs != nil {
		return
	}
	for {
		rest := cutBlank(p.text[p.pos:])
		if rest != "" && isDigit(rest[0]) {
			rest = cutBlank(cutRightNumber(rest, &s.position))
		}
		word := shortWord(rest)
		if word == "" {
			return
		}
		written, ok := chess.ParseMove(word, p.letters)
		if !ok {
			return
		}
		s.before = s.position
		move, standard, err := s.position.Apply(written)
		if err != nil || written.SignsDiffer(standard) {
			s.position = s.before
			return
		}
		if len(p.notes) > s.notes {
			p.settleNotes(s)
		}
		p.pos = len(p.text) - len(rest) + len(word)
		p.plies = append(p.plies, Ply{Move: move, SAN: standard})
	}
}

// cutBlank removes one space or line break.
func cutBlank(s string) string {
	if s != "" && (s[0] == ' ' || s[0] == '\n') {
		return s[1:]
	}
	return s
}

// cutRightNumber removes a number and its dots if it is that of the position.
func cutRightNumber(s string, position *chess.Position) string {
	const mostDigits = 4
	typed, n := 0, 0
	for ; n < len(s) && n < mostDigits && isDigit(s[n]); n++ {
		typed = typed*10 + int(s[n]-'0')
	}
	switch rest := s[n:]; {
	case s[0] == '0' || typed != position.MoveNumber() || rest == "" || rest[0] != '.':
		return s
	case position.Turn() == chess.Black && strings.HasPrefix(rest, "..."):
		return rest[len("..."):]
	default:
		return rest[len("."):]
	}
}

// shortWord returns what s begins with if that is a letter and up to six more bytes before a blank.
func shortWord(s string) string {
	if len(s) < 8 || !isLetter(s[0]) {
		return ""
	}
	// A loop over the bytes would end at a place that the processor cannot predict.
	const everyByte = 0x0101010101010101
	eight := binary.LittleEndian.Uint64([]byte(s[:8]))
	n := bits.TrailingZeros64((eight-'!'*everyByte)&^eight&(0x80*everyByte)) / 8 // the first byte below '!'
	// Whether parentheses are a promotion's is for the lexer to say.
	if n == 8 || s[n] != ' ' && s[n] != '\n' || s[n-1] == ')' {
		return ""
	}
	return s[:n]
}
