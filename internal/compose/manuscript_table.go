package compose

import (
	"strings"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/manuscript"
)

var cellStyles = [...]document.Style{
	manuscript.Left: document.TextCell, manuscript.Center: document.TextCellCenter, manuscript.Right: document.TextCellRight,
}

// table adds an author's table: in the column if it fits without crowding, else across the page.
func (m *scriptSetter) table(n *manuscript.Table) {
	table := &document.Table{HeadRows: 1, Rules: document.OpenRules, PadX: m.FontSize * 2 / 5, PadY: m.FontSize / 6, Space: m.FontSize * 3 / 4}
	size := m.doc.Styles.Paragraphs[document.TextCell].Size
	// A column needs its longest word, and would like its longest cell.
	needs, likes := make([]int, len(n.Align)), make([]int, len(n.Align))
	padded := func(text string) int { return int(estimateWidth(text, size)*11/10 + 2*table.PadX) }
	for i, texts := range n.Rows {
		row := document.Row{KeepWithNext: i < len(n.Rows)-1 && (i < 2 || i == len(n.Rows)-2)}
		for column, content := range texts {
			for k := 0; i == 0 && k < len(content); k++ {
				content[k].Strong = true
			}
			line := m.line(cellStyles[n.Align[column]], "", content)
			row.Cells = append(row.Cells, document.Cell{Blocks: []document.Block{line}})
			words := strings.ReplaceAll(runsText(line.Runs), "??", "Game"+nbsp+"00 (p."+nbsp+"00)") // a label still to come
			likes[column] = max(likes[column], padded(words))
			for word := range strings.SplitSeq(words, " ") {
				needs[column] = max(needs[column], padded(word))
			}
		}
		table.Rows = append(table.Rows, row)
	}
	section := m.textSection()
	if column := int(section.ColumnWidth()); sumOf(needs) <= column && sumOf(likes) <= column*3/2 {
		table.Columns = shareOut(needs, likes, column)
		m.add(table)
		return
	}
	if width := int(m.textWidth()); sumOf(needs) > width {
		table.FontSize = max(size.Scale(width, sumOf(needs)), size/2)
		table.PadX = table.PadX.Scale(width, sumOf(needs))
	}
	table.Columns = shareOut(needs, likes, int(m.textWidth()))
	m.addAcross(document.MainPart, table)
}

// shareOut gives each column what it needs, and of the rest in proportion to what more it would like.
func shareOut(needs, likes []int, width int) []document.Share {
	needed := sumOf(needs)
	wished := sumOf(likes) - needed
	spare := min(max(width-needed, 0), wished)
	shares := make([]document.Share, len(needs))
	for i := range shares {
		own := needs[i] + (likes[i]-needs[i])*spare/max(wished, 1)
		shares[i] = document.Share(own * int(document.Whole) / max(width, needed))
	}
	return shares
}

func sumOf(widths []int) int {
	total := 0
	for _, width := range widths {
		total += width
	}
	return total
}
