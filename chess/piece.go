package chess

// Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// Role is a kind of piece, without a colour.
type Role uint8

// The roles. NoRole is an empty square, or no promotion.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// Piece is a role of one colour. The zero Piece is an empty square.
type Piece struct {
	Role  Role
	Color Color
}
