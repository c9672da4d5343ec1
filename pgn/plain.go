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
		written, n := p.known.moveAt(rest, p.letters)
		if n == 0 {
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
		p.pos = len(p.text) - len(rest) + n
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

// knownMoves remembers what words meant, since a database uses the same few thousand over and over.
type knownMoves [1 << knownBits]struct {
	word    uint64
	written chess.Written
}

const knownBits = 12

// moveAt reads a move of up to seven bytes that begins s with a letter and has
// a blank after it. It returns its length, or 0.
func (k *knownMoves) moveAt(s string, letters *chess.Letters) (chess.Written, int) {
	if len(s) < 8 || !isLetter(s[0]) {
		return chess.Written{}, 0
	}
	const (
		everyByte = 0x0101010101010101
		golden    = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	)
	// A loop over the bytes would end at a place that the processor cannot predict.
	eight := binary.LittleEndian.Uint64([]byte(s[:8]))
	n := bits.TrailingZeros64((eight-'!'*everyByte)&^eight&(0x80*everyByte)) / 8 // the first byte below '!'
	if n == 8 || s[n] != ' ' && s[n] != '\n' {
		return chess.Written{}, 0
	}
	word := eight & (1<<(8*n&63) - 1)
	entry := &k[word*golden>>(64-knownBits)]
	if entry.word != word {
		written, ok := chess.ParseMove(s[:n], letters)
		if !ok || wordEnd(s, 0) != n {
			return chess.Written{}, 0
		}
		entry.word, entry.written = word, written
	}
	return entry.written, n
}
