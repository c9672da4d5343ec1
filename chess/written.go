package chess

// Written is a move as it was written, which needs no board. It is a small
// value without pointers. The zero Written is the null move.
//
// [ParseMove] gives what a text says. [Position.Describe] and [Position.Apply]
// give the standard form, which also remembers its origin for long notation.
type Written struct {
	path  Move // the squares and the promotion; marks says which parts count
	marks marks
	role  Role // NoRole in coordinates, where the origin decides
}

// marks records which parts and signs a written move has.
type marks uint16

const (
	fromFile marks = 1 << iota
	fromRank
	toFile
	toRank
	dashSign
	captureSign
	checkSign
	mateSign
	doubleSign // "++": mate to some writers, double check to others
	enPassantSign
	castlesShort
	castlesLong
	standardForm // the origin is known, whether or not it is written

	fromSquare = fromFile | fromRank
	toSquare   = toFile | toRank
	castles    = castlesShort | castlesLong
)

func (w Written) hasAny(m marks) bool { return w.marks&m != 0 }
func (w Written) hasAll(m marks) bool { return w.marks&m == m }

// IsNull reports whether w is the null move.
func (w Written) IsNull() bool { return w == Written{} }

// Role returns the kind of piece that moves: King for castling, and NoRole for
// the null move and for bare coordinates such as g1f3.
func (w Written) Role() Role { return w.role }

// SignsDiffer reports whether w's capture, check and mate signs are not those
// of its standard form. "++" counts as a mate sign.
func (w Written) SignsDiffer(standard Written) bool {
	const anySign = captureSign | checkSign | mateSign | doubleSign
	return (w.marks^standard.marks)&anySign != 0 && w.signs() != standard.signs()
}

func (w Written) signs() marks {
	signs := w.marks & (captureSign | checkSign | mateSign)
	if w.hasAny(doubleSign) {
		signs |= mateSign
	}
	return signs
}

// String returns w in the short English notation of PGN.
func (w Written) String() string {
	n := Notation{Letters: English(), Promotion: "="}
	var buf [16]byte
	return string(n.Append(buf[:0], w))
}
