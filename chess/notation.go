package chess

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

const nullMove = "--"

// Letters are the piece letters of a language, indexed by Role. One may be
// several characters long, as the Russian Кр is. The pawn's is optional.
type Letters [King + 1]string

// English returns the letters that PGN uses.
func English() Letters {
	return Letters{Pawn: "P", Knight: "N", Bishop: "B", Rook: "R", Queen: "Q", King: "K"}
}

// Figurines returns the white chess pieces of Unicode, which print uses for
// both sides.
func Figurines() Letters {
	return Letters{Pawn: "♙", Knight: "♘", Bishop: "♗", Rook: "♖", Queen: "♕", King: "♔"}
}

// Notation is a way to print moves.
type Notation struct {
	Letters   Letters // English where empty
	Long      bool    // Ng1-f3 rather than Nf3
	Castling  string  // short castling, such as "0-0"; "O-O" when empty
	Mate      string  // "#" when empty
	Promotion string  // between the square and the new piece; "=" in PGN
}

// Append appends the text of w to dst. A move that is not in standard form
// keeps the parts that it was written with.
func (n *Notation) Append(dst []byte, w Written) []byte {
	switch to := w.path.target(); {
	case w.marks&^(captureSign|checkSign) == standardForm|toSquare && !n.Long && w.path.Promotion() == NoRole:
		// Most moves have no origin to print, and need none of appendPath's questions.
		if w.role > Pawn {
			dst = n.appendLetter(dst, w.role)
		}
		if w.hasAny(captureSign) {
			dst = append(dst, 'x')
		}
		dst = append(dst, 'a'+byte(to.File()), '1'+byte(to.Rank()))
	case w.IsNull():
		return append(dst, nullMove...)
	case w.hasAny(castles):
		dst = n.appendCastling(dst, w.hasAny(castlesLong))
	default:
		dst = n.appendPath(dst, w)
	}
	switch {
	case w.hasAny(checkSign):
		dst = append(dst, '+')
	case w.hasAny(mateSign):
		dst = append(dst, cmp.Or(n.Mate, "#")...)
	case w.hasAny(doubleSign):
		dst = append(dst, "++"...)
	}
	if w.hasAny(enPassantSign) {
		dst = append(dst, " e.p."...)
	}
	return dst
}

func (n *Notation) appendCastling(dst []byte, long bool) []byte {
	short := cmp.Or(n.Castling, "O-O")
	dst = append(dst, short...)
	if long {
		_, size := utf8.DecodeRuneInString(short)
		dst = append(dst, short[size:]...)
	}
	return dst
}

func (n *Notation) appendPath(dst []byte, w Written) []byte {
	if n.Long && w.hasAny(standardForm) {
		w.marks |= fromSquare | dashSign
	}
	if w.role > Pawn {
		dst = n.appendLetter(dst, w.role)
	} else if w.marks&(captureSign|fromFile) == captureSign {
		dst = append(dst, n.pawnLetter()...) // a bare xd5 is not a move
	}
	dst = appendSquare(dst, w.path.From(), w.hasAny(fromFile), w.hasAny(fromRank))
	if w.hasAny(captureSign) {
		dst = append(dst, 'x')
	} else if w.hasAny(dashSign) {
		dst = append(dst, '-')
	}
	dst = appendSquare(dst, w.path.target(), true, w.hasAny(toRank))
	if role := w.path.Promotion(); role != NoRole {
		dst = n.appendLetter(append(dst, n.Promotion...), role)
	}
	return dst
}

func (n *Notation) appendLetter(dst []byte, role Role) []byte {
	switch letter := n.Letters[role]; len(letter) {
	case 0:
		return append(dst, fenLetters[White][role])
	case 1: // spares a call to copy one byte
		return append(dst, letter[0])
	default:
		return append(dst, letter...)
	}
}

// pawnLetter falls back on the figurine where P is a piece, as in Dutch.
func (n *Notation) pawnLetter() string {
	letter := cmp.Or(n.Letters[Pawn], "P")
	if slices.Contains(n.Letters[Knight:], letter) {
		return Figurines()[Pawn]
	}
	return letter
}

func appendSquare(dst []byte, s Square, file, rank bool) []byte {
	if file {
		dst = append(dst, 'a'+byte(s.File()))
	}
	if rank {
		dst = append(dst, '1'+byte(s.Rank()))
	}
	return dst
}
