package chess

// Square is one of the 64 squares: a1 is 0, b1 is 1, h8 is 63.
type Square uint8

// NewSquare returns the square of a file and a rank, both counted from 0.
func NewSquare(file, rank int) Square { return Square(rank<<3 | file) }

// ParseSquare reads a name such as "e4".
func ParseSquare(name string) (Square, bool) {
	if len(name) != 2 || name[0]-'a' > 7 || name[1]-'1' > 7 {
		return 0, false
	}
	return NewSquare(int(name[0]-'a'), int(name[1]-'1')), true
}

// File returns 0 for the a-file to 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for the first rank to 7 for the eighth.
func (s Square) Rank() int { return int(s >> 3) }

// String returns the square's name, such as "e4".
func (s Square) String() string {
	return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())})
}
