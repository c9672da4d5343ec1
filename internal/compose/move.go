package compose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/settings"
)

// move appends the move that led to a spot as one unbreakable unit: prefix
// signs, number, move and the other signs.
func (s *gameSetter) move(at *spot, signs []sign, l look) {
	s.space()
	s.prefixSigns(signs, l)
	number, side := at.lastMove()
	if side == chess.White || s.renumber || slices.ContainsFunc(signs, isPrefix) {
		s.buf = s.appendNumber(s.buf, number, side)
	}
	s.buf = s.appendMove(s.buf, at.move)
	s.renumber = false
	s.suffixSigns(signs, l)
}

// appendNumber appends a move number with what ties it to its move.
func (h *house) appendNumber(dst []byte, number int, side chess.Color) []byte {
	return append(strconv.AppendInt(dst, int64(number), 10), h.afterNumber(side)...)
}

func (h *house) afterNumber(side chess.Color) string {
	return [...][2]string{
		settings.NumberDot:      {".", "..."},
		settings.NumberDotSpace: {"." + nbsp, "..." + nbsp},
		settings.NumberSpace:    {nbsp, "..."},
	}[h.MoveNumbers][side]
}

// appendRowNumber appends the number that opens a Classical row.
func (h *house) appendRowNumber(dst []byte, number int) []byte {
	dst = strconv.AppendInt(dst, int64(number), 10)
	if h.MoveNumbers == settings.NumberSpace {
		return dst
	}
	return append(dst, '.')
}

func (h *house) appendMove(dst []byte, move chess.Written) []byte {
	start := len(dst)
	if dst = h.notation.Append(dst, move); dst[start] == '-' {
		return append(dst[:start], "—"...) // a null move: two hyphens are typewriting
	}
	return dst
}

func isPrefix(sg sign) bool { return sg.class == prefix }

// prefixSigns appends the signs that go before a move, and leaves l in use.
func (s *gameSetter) prefixSigns(signs []sign, l look) {
	s.use(l)
	for _, sg := range signs {
		if isPrefix(sg) {
			s.buf = append(s.buf, sg.text...)
			if isLetter(s.last()) || s.last() == '=' {
				s.tie()
			}
		}
	}
}

// suffixSigns appends the signs that follow a move, in their fixed order.
func (s *gameSetter) suffixSigns(signs []sign, l look) {
	slices.SortStableFunc(signs, func(a, b sign) int { return int(a.class) - int(b.class) })
	for i, sg := range signs {
		switch {
		case isPrefix(sg) || i > 0 && sg == signs[i-1]:
		case sg.class == clock:
			s.tie()
			s.add(sg.text, look{kind: document.Notation, style: document.Clock})
		case sg.class == phrase:
			s.space()
			s.add("("+sg.text+")", look{})
			s.renumber = true
		default:
			// "!" and "?" side by side would read as "!?", and a check before "−+" as "+−".
			if i > 0 && sg.class == signs[i-1].class && sg.class != other || s.last() == '+' && strings.ContainsRune("+−", firstRune(sg.text)) {
				s.tie()
			}
			s.add(sg.text, l)
		}
	}
}

// looseSigns sets signs that have no move to stand by.
func (s *gameSetter) looseSigns(signs []sign) {
	for _, sg := range signs {
		s.space()
		s.add(sg.text, look{}.notation())
	}
}
