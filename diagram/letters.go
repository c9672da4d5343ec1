package diagram

import "github.com/chessdoc/chessdoc/chess"

// Letters is a diagram for plain text, in the order in which it is seen.
type Letters struct {
	// Rows run from the top down: capitals for White, small letters for Black,
	// a full stop for an empty square.
	Rows        [8][8]byte
	Files       string // from left to right
	Ranks       string // from the top down
	BlackToMove bool
}

// Letters returns the diagram in the letters of a FEN.
func (d *Diagram) Letters() Letters {
	l := Letters{Files: "abcdefgh", Ranks: "87654321", BlackToMove: d.Turn == chess.Black}
	if d.Bottom == chess.Black {
		l.Files, l.Ranks = "hgfedcba", "12345678"
	}
	for row := range l.Rows {
		for column := range l.Rows[row] {
			piece := d.Pieces[chess.NewSquare(int(l.Files[column]-'a'), int(l.Ranks[row]-'1'))]
			l.Rows[row][column] = [...]string{chess.White: ".PNBRQK", chess.Black: ".pnbrqk"}[piece.Color][piece.Role]
		}
	}
	return l
}
