package office

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
)

// Far beyond what a word processor writes, these bound the stack and the memory.
const (
	maxDepth = 500
	maxNodes = 2_000_000
)

// Node is a piece of XML that keeps its markup, so that what is not changed in a
// user's document stays as it was. Methods that only read take nil for an empty element.
type Node struct {
	Name       string // with its prefix; empty for text and other markup
	Start, End string // the tags as written, or all of a node without a name
	Text       string // what character data says, unescaped
	Attrs      []xml.Attr
	Children   []*Node
	Slot       Placeholder // the blocks that stand here instead
	Fill       func()      // writes what stands here instead
}

// Parse returns the root element of an XML file. Names in one of the namespaces
// of prefixes get that prefix, whichever the file uses. Others stay as written.
func Parse(source string, prefixes map[string]string) (*Node, error) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	open := []*Node{{}}
	for range maxNodes {
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			err = errors.New("it is not XML")
		}
		if err != nil {
			return nil, err
		}
		markup, parent := source[from:decoder.InputOffset()], open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			n := newElement(t, markup, prefixes)
			parent.Children = append(parent.Children, n)
			if open = append(open, n); len(open) > maxDepth {
				return nil, fmt.Errorf("it passes the limit of %d nested elements", maxDepth)
			}
		case xml.EndElement:
			if parent.End, open = markup, open[:len(open)-1]; len(open) == 1 {
				return parent, nil
			}
		case xml.CharData:
			parent.Children = append(parent.Children, &Node{Start: markup, Text: string(t)})
		default:
			parent.Children = append(parent.Children, &Node{Start: markup})
		}
	}
	return nil, fmt.Errorf("it passes the limit of %d elements", maxNodes)
}

func newElement(t xml.StartElement, tag string, prefixes map[string]string) *Node {
	n := &Node{Name: nameIn(tag), Start: tag, Attrs: t.Attr}
	if prefix, ok := prefixes[t.Name.Space]; ok {
		n.Name = prefix + ":" + t.Name.Local
	}
	for i, a := range n.Attrs {
		if prefix, ok := prefixes[a.Name.Space]; ok {
			n.Attrs[i].Name.Space = prefix
		}
	}
	return n
}

func nameIn(tag string) string { return tag[1:strings.IndexAny(tag, " \t\r\n/>")] }

// TextNode returns character data.
func TextNode(text string) *Node { return &Node{Start: Escape(text), Text: text} }

// Write passes on the markup.
func (n *Node) Write(put func(...string)) {
	if n.Fill != nil {
		n.Fill()
		return
	}
	start, end := n.Start, n.End
	if n.Name != "" && end == "" && len(n.Children) > 0 { // it was empty when it was read
		start, end = strings.TrimSuffix(start, "/>")+">", "</"+nameIn(start)+">"
	}
	put(start)
	for _, child := range n.Children {
		child.Write(put)
	}
	put(end)
}

// Content returns the character data directly inside an element.
func (n *Node) Content() string {
	if n == nil {
		return ""
	}
	var b strings.Builder
	for _, child := range n.Children {
		b.WriteString(child.Text)
	}
	return b.String()
}

// Attr returns an attribute's value. A name without a prefix matches in any namespace.
func (n *Node) Attr(name string) string {
	if n == nil {
		return ""
	}
	prefix, local, qualified := strings.Cut(name, ":")
	for _, a := range n.Attrs {
		if a.Name.Local == name || qualified && a.Name == (xml.Name{Space: prefix, Local: local}) {
			return a.Value
		}
	}
	return ""
}

// All yields the children of a name.
func (n *Node) All(name string) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if n == nil {
			return
		}
		for _, child := range n.Children {
			if child.Name == name && !yield(child) {
				return
			}
		}
	}
}

// Child returns the first child of a name, or nil.
func (n *Node) Child(name string) *Node {
	for child := range n.All(name) {
		return child
	}
	return nil
}

// Walk visits n and what is inside it in order. It enters a node after the
// visit, and only if that returns true.
func (n *Node) Walk(visit func(*Node) bool) {
	if n != nil && visit(n) {
		for _, child := range n.Children {
			child.Walk(visit)
		}
	}
}

// Append adds a last child.
func (n *Node) Append(child *Node) { n.Children = append(n.Children, child) }
