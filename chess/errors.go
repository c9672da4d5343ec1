package chess

import "strings"

// AmbiguousError says that a written move fits several legal moves.
type AmbiguousError struct {
	Candidates []Move
}

// Error lists the candidates in coordinates.
func (e *AmbiguousError) Error() string {
	names := make([]string, len(e.Candidates))
	for i, m := range e.Candidates {
		names[i] = m.String()
	}
	return "ambiguous move: " + strings.Join(names, " or ")
}

// IllegalError says that a written move fits no legal move.
type IllegalError struct {
	Reason Reason
}

// Error gives the reason.
func (e *IllegalError) Error() string { return "illegal move: " + e.Reason.String() }

// Reason is why a move is illegal.
type Reason uint8

// The reasons; String explains each.
const (
	legal Reason = iota
	NoSuchPiece
	CannotReach
	Blocked
	OwnPiece
	NothingToCapture
	CapturesKing
	Pinned
	KingInCheck
	KingIntoCheck
	CastlingRightLost
	CastlingBlocked
	CastlingThroughCheck
	PromotionMissing
)

var reasons = [...]string{
	NoSuchPiece:          "the side to move has no such piece",
	CannotReach:          "no such piece can reach that square",
	Blocked:              "another piece is in the way",
	OwnPiece:             "a piece of the same side stands on that square",
	NothingToCapture:     "there is nothing for the pawn to capture",
	CapturesKing:         "a king cannot be captured",
	Pinned:               "the piece is pinned to its king",
	KingInCheck:          "the king is in check",
	KingIntoCheck:        "the king would move into check",
	CastlingRightLost:    "the right to castle on that side is lost",
	CastlingBlocked:      "a piece is in the way of castling",
	CastlingThroughCheck: "the king would castle through check",
	PromotionMissing:     "the move must name the piece that the pawn becomes",
}

// String returns a lower-case phrase that can serve as a hint.
func (r Reason) String() string {
	if r == legal || int(r) >= len(reasons) {
		return "the move breaks the rules"
	}
	return reasons[r]
}
