package docx

import (
	"slices"
	"strings"
)

// liftSlots returns a paragraph as paragraphs and slots in turn, since blocks
// cannot stand inside one. A part with nothing to show is left out.
func liftSlots(paragraph *node) (nodes []*node) {
	for first := true; ; first = false {
		before, slot, after := cut(paragraph)
		if slot == nil {
			if isBlank(paragraph) && paragraph.Child("w:pPr").Child("w:sectPr") == nil {
				return append(nodes, ranges(paragraph)...)
			}
			return append(nodes, paragraph)
		}
		opensPage := first && before.Child("w:pPr").Child("w:pageBreakBefore") != nil
		dropProperty(before, "w:sectPr")
		dropProperty(after, "w:pageBreakBefore")
		if isBlank(before) && !opensPage {
			nodes = append(nodes, ranges(before)...)
		} else {
			nodes = append(nodes, before)
		}
		nodes, paragraph = append(nodes, slot), after
	}
}

// cut parts n at its first slot, if it has one. Both halves keep its formatting.
func cut(n *node) (before, slot, after *node) {
	if n.Slot != "" {
		return &node{}, n, &node{}
	}
	for i, child := range n.Children {
		head, slot, tail := cut(child)
		if slot == nil {
			continue
		}
		before, after := *n, *n
		before.Children, after.Children = append(slices.Clone(n.Children[:i]), head), nil
		if n.Name == "w:p" {
			after.Start = "<w:p>" // its attributes identify it
		}
		for _, c := range n.Children[:i] {
			if c.Name == "w:pPr" || c.Name == "w:rPr" {
				after.Children = append(after.Children, c)
			}
		}
		after.Children = append(append(after.Children, tail), n.Children[i+1:]...)
		return &before, slot, &after
	}
	return nil, nil, nil
}

// dropProperty removes a property from a paragraph, but not from its other half.
func dropProperty(paragraph *node, name string) {
	for i, child := range paragraph.Children {
		if child.Name == "w:pPr" {
			own := *child
			own.Children = slices.DeleteFunc(slices.Clone(own.Children), func(n *node) bool { return n.Name == name })
			paragraph.Children[i] = &own
		}
	}
}

func isRange(n *node) bool { return n.Name == "w:bookmarkStart" || n.Name == "w:bookmarkEnd" }

// isBlank reports whether a paragraph has nothing but spaces and bookmarks.
func isBlank(paragraph *node) bool {
	blank := true
	paragraph.Walk(func(n *node) bool {
		switch n.Name {
		case "w:pPr", "w:rPr", "w:sdtPr", "w:sdtEndPr", "w:proofErr", "w:lastRenderedPageBreak":
			return false
		case "", "w:p", "w:r", "w:t", "w:sdt", "w:sdtContent":
			blank = blank && strings.TrimSpace(n.Text) == ""
		default:
			blank = blank && isRange(n)
		}
		return blank
	})
	return blank
}

// ranges returns the ends of bookmarks in a paragraph. They may stand without it.
func ranges(paragraph *node) (ends []*node) {
	paragraph.Walk(func(n *node) bool {
		if isRange(n) {
			ends = append(ends, n)
		}
		return true
	})
	return ends
}
