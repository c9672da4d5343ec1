package text

import (
	"strings"

	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
)

const (
	boardWidth = len("| r n b q k b n r |")
	rankWidth  = len("8 ")
	// figureWidth is the least that a figure needs.
	figureWidth = rankWidth + boardWidth
)

// figure returns the lines above the board, and those from the board on.
func (s *setter) figure(f *document.Figure, width int) (above, rest []string) {
	left := max((width-boardWidth)/2, rankWidth)
	textLeft, textWidth := 0, width
	if f.Narrow {
		textLeft, textWidth = left, boardWidth
	}
	legend := wrapper{width: textWidth, align: document.Center}
	board, turn := s.board(&f.Diagram)
	rest = shifted(board, left-rankWidth)
	if f.Legend != "" {
		turn = append(turn, s.spell([]document.Run{{Text: f.Legend}}))
	}
	below := legend.wrap(strings.Join(turn, "\n"), 0)
	below = append(below, s.stack(f.Below, textWidth)...)
	return shifted(s.stack(f.Above, textWidth), textLeft), append(rest, shifted(below, textLeft)...)
}

// board draws the squares. The side to move shows in the frame, on that
// player's side; a wording too long for the frame is returned to go below.
func (s *setter) board(d *diagram.Diagram) (lines, turn []string) {
	letters := d.Letters()
	frame := spaces(rankWidth) + "+" + strings.Repeat("-", boardWidth-2) + "+"
	lines = append(lines, frame)
	for i, row := range letters.Rows {
		rank := " "
		if d.Coordinates {
			rank = letters.Ranks[i : i+1]
		}
		lines = append(lines, rank+" | "+spaced(string(row[:]))+" |")
	}
	lines = append(lines, frame)
	if d.TurnMark {
		box, side := whiteBox, len(lines)-1
		if letters.BlackToMove {
			box = blackBox
		}
		if d.Turn != d.Bottom {
			side = 0
		}
		const corner = "-+"
		if mark := strings.TrimSpace(s.words.of(usage{box, true})); len(mark) <= boardWidth-2*len(corner) {
			lines[side] = frame[:len(frame)-len(mark+corner)] + mark + corner
		} else {
			turn = []string{mark}
		}
	}
	if d.Coordinates {
		lines = append(lines, spaces(rankWidth+len("| "))+spaced(letters.Files))
	}
	return lines, turn
}

func spaced(letters string) string { return strings.Join(strings.Split(letters, ""), " ") }
