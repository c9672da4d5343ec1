package office

import "github.com/chessdoc/chessdoc/document"

// Align returns a style's alignment for a word processor, which fills one line at a time.
func Align(style *document.ParagraphStyle) document.Align {
	if style.Align == document.Justify && style.FewBreaks {
		return document.Left
	}
	return style.Align
}
