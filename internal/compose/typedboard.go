package compose

import (
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/lazy"
)

// emptySquare is how Chess Forge writes one, in the boards that it types into comments.
const emptySquare = '⨯'

var typedBoard = lazy.Regexp(`(?:[♔-♟⨯]{8}\s+){7}[♔-♟⨯]{8}`)

// cutTypedBoard splits a comment around its first board of eight typed rows.
func cutTypedBoard(comment string) (before, board, after string) {
	if at := typedBoard().FindStringIndex(comment); at != nil {
		return comment[:at[0]], comment[at[0]:at[1]], comment[at[1]:]
	}
	return comment, "", ""
}

// typedFigure draws a typed board. It has no coordinates and no side to move, which its rows do not tell.
func (s *gameSetter) typedFigure(board string) {
	if !s.diagrams {
		s.comment(board)
		return
	}
	f := &document.Figure{Size: s.diagramSize()}
	d := &f.Diagram
	d.Squares, d.Grey = s.DiagramSquares, s.Print
	var ranks []string
	for i, row := range strings.Fields(board) {
		rank := ""
		for file, r := range []rune(row) {
			if r == emptySquare {
				rank += "1"
				continue
			}
			n := int(r - '♔')
			d.Pieces[chess.NewSquare(file, 7-i)] = chess.Piece{Color: chess.Color(n / 6), Role: unicodeRoles[n%6]}
			rank += "KQRBNPkqrbnp"[n : n+1]
		}
		for n := 8; n > 1; n-- {
			rank = strings.ReplaceAll(rank, strings.Repeat("1", n), strconv.Itoa(n))
		}
		ranks = append(ranks, rank)
	}
	d.FEN = strings.Join(ranks, "/")
	s.interrupt(f)
}
