package docx

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/chessdoc/chessdoc/render/internal/office"
)

// Far beyond what a word processor writes, these bound the stack and the memory.
const (
	maxDepth = 256
	maxNodes = 2_000_000
)

// node is a piece of XML that keeps its markup, so that what is not changed in a
// user's document stays as it was.
type node struct {
	name       string // with its prefix; empty for text and other markup
	start, end string // the tags as written, or all of a node without a name
	text       string // what character data says, unescaped
	attributes []xml.Attr
	children   []*node
	slot       office.Placeholder // the blocks that stand here instead
}

// parse returns the root element of a part.
func parse(source string) (*node, error) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	open := []*node{{}}
	for range maxNodes {
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			err = errors.New("it is empty")
		}
		if err != nil {
			return nil, err
		}
		markup, parent := source[from:decoder.InputOffset()], open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			n := &node{name: markup[1:strings.IndexAny(markup, " \t\r\n/>")], start: markup, attributes: t.Attr}
			parent.children = append(parent.children, n)
			if open = append(open, n); len(open) > maxDepth {
				return nil, fmt.Errorf("it passes the limit of %d nested elements", maxDepth)
			}
		case xml.EndElement:
			if parent.end, open = markup, open[:len(open)-1]; len(open) == 1 {
				return parent, nil
			}
		case xml.CharData:
			parent.children = append(parent.children, &node{start: markup, text: string(t)})
		default:
			parent.children = append(parent.children, &node{start: markup})
		}
	}
	return nil, fmt.Errorf("it passes the limit of %d elements", maxNodes)
}

// write passes on the markup, and calls fill for each slot.
func (n *node) write(put func(...string), fill func(office.Placeholder)) {
	if n.slot != "" {
		fill(n.slot)
		return
	}
	start, end := n.start, n.end
	if n.name != "" && end == "" && len(n.children) > 0 { // it was empty when it was read
		start, end = strings.TrimSuffix(start, "/>")+">", "</"+n.name+">"
	}
	put(start)
	for _, child := range n.children {
		child.write(put, fill)
	}
	put(end)
}

// content returns the character data directly inside an element.
func (n *node) content() string {
	var b strings.Builder
	for _, child := range n.children {
		b.WriteString(child.text)
	}
	return b.String()
}

// attribute returns an attribute's value by its local name. A nil node has none.
func (n *node) attribute(name string) string {
	if n != nil {
		for _, a := range n.attributes {
			if a.Name.Local == name {
				return a.Value
			}
		}
	}
	return ""
}

// all yields the children of a name. A nil node has none.
func (n *node) all(name string) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		if n == nil {
			return
		}
		for _, child := range n.children {
			if child.name == name && !yield(child) {
				return
			}
		}
	}
}

// child returns the first child of a name, or nil.
func (n *node) child(name string) *node {
	for child := range n.all(name) {
		return child
	}
	return nil
}

// walk visits n and what is inside it in order, with each node's ancestors. It
// enters a node after the visit, and only if that returns true.
func (n *node) walk(ancestors []*node, visit func(n *node, ancestors []*node) bool) {
	if visit(n, ancestors) {
		ancestors = append(ancestors, n)
		for _, child := range n.children {
			child.walk(ancestors, visit)
		}
	}
}

func (n *node) append(markup string) { n.children = append(n.children, &node{start: markup}) }

// appendEmpty appends an empty element whose attributes are names and values in turn.
func (n *node) appendEmpty(name string, attributes ...string) {
	child := &node{name: name, start: "<" + name}
	for i := 0; i < len(attributes); i += 2 {
		child.start += " " + attributes[i] + `="` + office.Escape(attributes[i+1]) + `"`
		child.attributes = append(child.attributes, xml.Attr{Name: xml.Name{Local: attributes[i]}, Value: attributes[i+1]})
	}
	child.start += "/>"
	n.children = append(n.children, child)
}
