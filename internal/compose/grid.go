package compose

import (
	"slices"

	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
)

// question is what one cell of a grid holds.
type question struct {
	*document.Figure
	// hint has the whole cell's width, unless it stands above answer lines, among the figure's captions.
	hint *document.Paragraph
}

// gridColumns gives the boards in a row for each number of boards on a page.
var gridColumns = map[int]int{1: 1, 2: 1, 4: 2, 6: 2, 9: 3, 12: 3}

// grid arranges puzzles in rows so high that per-page of them fill the first
// page under its head, and later pages from the top. None has room for another
// row, so the grid holds without page breaks, also in a word processor.
func (p *publication) grid(h *house, puzzles []puzzle, head document.Length) *document.Table {
	// Word processors round heights and end the table with a paragraph.
	slack := 2 * h.FontSize
	columns := gridColumns[h.PerPage]
	rows := h.PerPage / columns
	rowHeight := (h.textHeight() - head - slack) / document.Length(rows)
	table := &document.Table{Columns: slices.Repeat([]document.Share{document.Whole / document.Share(columns)}, columns)}
	if columns > 1 {
		table.PadX = h.FontSize / 4
	}
	cellWidth := h.textWidth()/document.Length(columns) - 2*table.PadX

	s := h.newGameSetter()
	questions := make([]question, len(puzzles))
	side := cellWidth
	for i, z := range puzzles {
		questions[i] = s.question(z)
		side = min(side, p.largestSide(questions[i], cellWidth, rowHeight))
	}
	if h.DiagramSize > 0 {
		side = min(side, h.DiagramSize)
	}
	for row := range slices.Chunk(questions, columns) {
		if len(table.Rows) == rows {
			rowHeight += head / document.Length(rows)
		}
		cells := make([]document.Cell, columns)
		for i, q := range row {
			q.Size = side
			if cells[i].Blocks = []document.Block{q.Figure}; q.hint != nil {
				cells[i].Blocks = append(cells[i].Blocks, q.hint)
			}
		}
		table.Rows = append(table.Rows, document.Row{Cells: cells, Height: rowHeight})
	}
	p.report(s.diagnostics...)
	return table
}

// largestSide returns the side of the largest board that fits a cell with its
// captions. A hint too long for a board of half the size makes its own row
// taller, rather than every board small.
func (p *publication) largestSide(q question, width, height document.Length) document.Length {
	w, h := q.Diagram.Extent()
	board := &p.doc.Styles.Paragraphs[document.Diagram]
	height -= board.SpaceBefore + board.SpaceAfter
	largest := max(document.Point, min(width.Scale(diagram.Side, w), height.Scale(diagram.Side, h)))
	for _, hinted := range []bool{true, false} {
		for side := largest; side > largest/2; {
			fitting := (height - p.captionsHeight(q, side, width, hinted)).Scale(diagram.Side, h)
			if fitting >= side {
				return side
			}
			side = fitting
		}
	}
	return largest / 2
}

func (p *publication) captionsHeight(q question, side, cell document.Length, hinted bool) (height document.Length) {
	for _, line := range slices.Concat(q.Above, q.Below) {
		if hinted || line.Style != document.Caption {
			height += p.height(line, side)
		}
	}
	if hinted && q.hint != nil {
		height += p.height(q.hint, cell) + p.FontSize/2 // clear of the next row
	}
	return height
}
