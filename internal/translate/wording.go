package translate

import (
	"strings"

	"github.com/chessdoc/chessdoc/internal/decode"
)

// chessBaseBytes holds the byte by which a table words a figurine or sign.
var chessBaseBytes = map[rune]byte{
	'♔': 177, '♕': 178, '♘': 179, '♗': 180, '♖': 181, '♙': 182,
	'♚': 177, '♛': 178, '♞': 179, '♝': 180, '♜': 181, '♟': 182,
	'¼': 183, '½': 184, '¾': 185,
	'±': 187, '⩲': 188, '⯹': 189, '∞': 190, '⩱': 192, '∓': 193,
	'◫': 194, '◨': 195, '▞': 196, '⌓': 199, '○': 200, '□': 201, '∆': 202,
	'↑': 207, '→': 208, '⇆': 209, '⇗': 210, '⊞': 211, '⇔': 212, '⊥': 213, '✕': 214,
}

// Wording returns the table's text for a character, from its U+ entry or else
// from that of its ChessBase byte. White's side-to-move box is the same character
// as the sign for an only move: the first has the U+ entry, the second the byte.
func (t *Table) Wording(c rune, sideToMove bool) (string, bool) {
	s, ok := t.chars[c]
	if !ok || c == '□' && !sideToMove {
		b, hasByte := chessBaseBytes[c]
		if s = t.strings[b]; !hasByte || !t.has[b] || sideToMove {
			return "", false
		}
		// CB2ASCII's own table words the fractions as DOS bytes, which would spoil every draw.
		if '¼' <= c && c <= '¾' && strings.ContainsFunc(s, func(c rune) bool { return c < ' ' || c > '~' }) {
			return "", false
		}
	}
	text, _ := decode.Text(s)
	return text, true
}

// Fuses reports whether the wording of c would be misread right after a byte:
// 9½ is not 91/2, nor is a check part of +/-.
func Fuses(before byte, c rune) bool {
	return '0' <= before && before <= '9' && '¼' <= c && c <= '¾' || before == '+' && strings.ContainsRune("±∓⩲⩱", c)
}

// Leads reports whether c stands close before a move, from which its words must be set apart.
func Leads(c rune) bool { return strings.ContainsRune("∆∇⌓≤", c) }
