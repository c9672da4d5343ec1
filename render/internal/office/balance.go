package office

import "github.com/chessdoc/chessdoc/document"

// WorthBalancing reports whether a section is likely to fill a third of a
// column. To balance less, LibreOffice would cut a game's header in two.
func WorthBalancing(s *document.Section, sheet *document.StyleSheet) bool {
	if s.Columns < 2 {
		return false
	}
	room, width := (s.Page.Height-s.Page.Margins.Top-s.Page.Margins.Bottom)/3, s.ColumnWidth()
	for _, block := range s.Blocks {
		if room -= roughHeight(block, sheet, width); room < 0 {
			return true
		}
	}
	return false
}

func roughHeight(block document.Block, sheet *document.StyleSheet, width document.Length) (height document.Length) {
	const mostLines = 1000 // more than any column has, and few enough for a Length
	leading := sheet.Paragraphs[document.Body].Leading
	switch b := block.(type) {
	case *document.Paragraph:
		style, letters := &sheet.Paragraphs[b.Style], 0
		for i := range b.Runs {
			letters += len(b.Runs[i].Text)
		}
		perLine := max(2*int(width)/int(max(style.Size, 1)), 1) // a letter is about half an em wide
		return style.SpaceBefore + style.Leading.Scale(min(letters/perLine+1, mostLines), 1)
	case *document.Box:
		return leading.Scale(len(b.Paragraphs)+2, 1)
	case *document.Table:
		return leading.Scale(min(len(b.Rows), mostLines), 1)
	case *document.Figure:
		_, _, height = b.Fit(width)
	case *document.Picture:
		_, height = b.Fit(width)
	}
	return height
}
