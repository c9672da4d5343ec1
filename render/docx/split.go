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
			if isBlank(paragraph) && paragraph.child("w:pPr").child("w:sectPr") == nil {
				return append(nodes, ranges(paragraph)...)
			}
			return append(nodes, paragraph)
		}
		opensPage := first && before.child("w:pPr").child("w:pageBreakBefore") != nil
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
	if n.slot != "" {
		return &node{}, n, &node{}
	}
	for i, child := range n.children {
		head, slot, tail := cut(child)
		if slot == nil {
			continue
		}
		before, after := *n, *n
		before.children, after.children = append(slices.Clone(n.children[:i]), head), nil
		if n.name == "w:p" {
			after.start = "<w:p>" // its attributes identify it
		}
		for _, c := range n.children[:i] {
			if c.name == "w:pPr" || c.name == "w:rPr" {
				after.children = append(after.children, c)
			}
		}
		after.children = append(append(after.children, tail), n.children[i+1:]...)
		return &before, slot, &after
	}
	return nil, nil, nil
}

// dropProperty removes a property from a paragraph, but not from its other half.
func dropProperty(paragraph *node, name string) {
	for i, child := range paragraph.children {
		if child.name == "w:pPr" {
			own := *child
			own.children = slices.DeleteFunc(slices.Clone(own.children), func(n *node) bool { return n.name == name })
			paragraph.children[i] = &own
		}
	}
}

func isRange(n *node) bool { return n.name == "w:bookmarkStart" || n.name == "w:bookmarkEnd" }

// isBlank reports whether a paragraph has nothing but spaces and bookmarks.
func isBlank(paragraph *node) bool {
	blank := true
	paragraph.walk(nil, func(n *node, _ []*node) bool {
		switch n.name {
		case "w:pPr", "w:rPr", "w:sdtPr", "w:sdtEndPr", "w:proofErr", "w:lastRenderedPageBreak":
			return false
		case "", "w:p", "w:r", "w:t", "w:sdt", "w:sdtContent":
			blank = blank && strings.TrimSpace(n.text) == ""
		default:
			blank = blank && isRange(n)
		}
		return blank
	})
	return blank
}

// ranges returns the ends of bookmarks in a paragraph. They may stand without it.
func ranges(paragraph *node) (ends []*node) {
	paragraph.walk(nil, func(n *node, _ []*node) bool {
		if isRange(n) {
			ends = append(ends, n)
		}
		return true
	})
	return ends
}
