package text

import (
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/document"
)

// gridGap lets three boards stand side by side in 72 characters.
const gridGap = 3

// figureCells returns the cells of a table that only arranges figures, or else nil.
func figureCells(t *document.Table) []document.Cell {
	var cells []document.Cell
	for _, row := range t.Rows {
		for _, cell := range row.Cells {
			if slices.ContainsFunc(cell.Blocks, isFigure) {
				cells = append(cells, cell)
			} else if len(cell.Blocks) > 0 {
				return nil
			}
		}
	}
	return cells
}

func isFigure(b document.Block) bool {
	_, ok := b.(*document.Figure)
	return ok
}

// grid sets figures in reading order, with as many abreast as asked for and as fit.
func (s *setter) grid(cells []document.Cell, abreast, width int) []string {
	abreast = max(1, min(abreast, (width+gridGap)/(figureWidth+gridGap)))
	cellWidth := (width+gridGap)/abreast - gridGap
	widths := slices.Repeat([]int{cellWidth}, abreast)
	var lines []string
	var flow flow
	for row := range slices.Chunk(cells, abreast) {
		lines = append(lines, flow.next(passage{beside(s.level(row, cellWidth), widths, spaces(gridGap)), 1, 1})...)
	}
	return lines
}

// level sets a row's cells so that their boards start on one line.
func (s *setter) level(row []document.Cell, width int) [][]string {
	heads, bodies := make([][]string, len(row)), make([][]string, len(row))
	tallest := 0
	for i, cell := range row {
		at := slices.IndexFunc(cell.Blocks, isFigure)
		above, rest := s.figure(cell.Blocks[at].(*document.Figure), width)
		heads[i] = append(s.blocks(cell.Blocks[:at], width), above...)
		bodies[i] = append(rest, s.blocks(cell.Blocks[at+1:], width)...)
		tallest = max(tallest, len(heads[i]))
	}
	for i, head := range heads {
		bodies[i] = slices.Concat(make([]string, tallest-len(head)), head, bodies[i])
	}
	return bodies
}

// beside joins the lines of cells from left to right.
func beside(cells [][]string, widths []int, separator string) []string {
	height := 1
	for _, cell := range cells {
		height = max(height, len(cell))
	}
	lines, parts := make([]string, height), make([]string, len(cells))
	for y := range lines {
		for x, cell := range cells {
			if parts[x] = spaces(widths[x]); y < len(cell) {
				parts[x] = padded(cell[y], widths[x])
			}
		}
		lines[y] = strings.Join(parts, separator)
	}
	return lines
}
