package docx

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/render/internal/office"
)

// measureSlots returns the room that a user's file has at each slot.
func measureSlots(main *node) map[office.Placeholder]area {
	areas := map[office.Placeholder]area{}
	waiting := map[office.Placeholder][]*node{} // slots with their ancestors, until their section ends
	endSection := func(section *node) {
		for slot, ancestors := range waiting {
			a := sectionArea(section)
			for i, n := range ancestors {
				if n.name == "w:tc" {
					a.width = cellWidth(ancestors[:i+1], a.width)
				}
			}
			areas[slot] = area{width: max(a.width, document.Inch/2), height: max(a.height, document.Inch)}
		}
		clear(waiting)
	}
	main.walk(nil, func(n *node, ancestors []*node) bool {
		if n.slot != "" {
			waiting[n.slot] = slices.Clone(ancestors)
		}
		if n.name == "w:sectPr" {
			endSection(n)
		}
		return true
	})
	endSection(nil)
	return areas
}

// sectionArea returns a section's narrowest column. What it leaves out is as in
// Word: letter paper, with margins of an inch.
func sectionArea(section *node) area {
	const inch = document.Inch
	size, margins, columns := section.child("w:pgSz"), section.child("w:pgMar"), section.child("w:cols")
	width := size.length("w", inch*17/2) - margins.length("left", inch) - margins.length("right", inch) - margins.length("gutter", 0)
	count := columns.count("num")
	width = (width - columns.length("space", inch/2)*document.Length(count-1)) / document.Length(count)
	if !isOn(cmp.Or(columns.attribute("equalWidth"), "on")) {
		for column := range columns.all("w:col") {
			width = min(width, column.length("w", width))
		}
	}
	return area{width: width, height: size.length("h", 11*inch) - margins.length("top", inch) - margins.length("bottom", inch)}
}

// cellWidth returns the width of the text in the cell that ends a line of ancestors.
func cellWidth(ancestors []*node, outer document.Length) document.Length {
	var table, row *node
	for _, n := range ancestors {
		switch n.name {
		case "w:tbl":
			table = n
		case "w:tr":
			row = n
		}
	}
	cell := ancestors[len(ancestors)-1]
	width := cmp.Or(gridWidth(table, row, cell), outer)
	if asked := cell.child("w:tcPr").child("w:tcW"); asked.attribute("type") == "dxa" {
		width = cmp.Or(asked.length("w", 0), width)
	}
	const usualMargin = document.Point * 108 / 20
	for _, side := range [][2]string{{"w:left", "w:start"}, {"w:right", "w:end"}} {
		own, shared := cell.child("w:tcPr").child("w:tcMar"), table.child("w:tblPr").child("w:tblCellMar")
		width -= cmp.Or(own.child(side[0]), own.child(side[1]), shared.child(side[0]), shared.child(side[1])).length("w", usualMargin)
	}
	return width
}

// gridWidth returns the width of the table's columns that a cell covers.
func gridWidth(table, row, cell *node) (width document.Length) {
	grid := slices.Collect(table.child("w:tblGrid").all("w:gridCol"))
	for c := range row.all("w:tc") {
		span := min(c.child("w:tcPr").child("w:gridSpan").count("val"), len(grid))
		if c == cell {
			for _, column := range grid[:span] {
				width += column.length("w", 0)
			}
		}
		grid = grid[span:]
	}
	return width
}

// count returns a number of columns, which is 1 unless the attribute says otherwise.
func (n *node) count(attribute string) int {
	const most = 63
	count, _ := strconv.Atoi(n.attribute(attribute))
	return min(max(count, 1), most)
}

// length returns the size of an attribute in twips or with a unit, or else the fallback.
func (n *node) length(attribute string, fallback document.Length) document.Length {
	const longest = 200 * 72 // points
	text, unit := n.attribute(attribute), 1.0/20
	if at := len(text) - 2; at > 0 {
		if points, ok := map[string]float64{"pt": 1, "pc": 12, "pi": 12, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}[text[at:]]; ok {
			text, unit = text[:at], points
		}
	}
	number, err := strconv.ParseFloat(text, 64)
	if points := max(number, -number) * unit; err == nil && points <= longest {
		return document.Points(points)
	}
	return fallback
}
