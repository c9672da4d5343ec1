package odt

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/render/internal/office"
)

// The limits on one XML file of a user's document, which is held in memory.
const (
	maxDepth = 500
	maxNodes = 2_000_000
)

// node is an element of a user's document, a text, or something to put there.
// Tags keep their bytes, so what is not understood survives.
type node struct {
	name        string // with the usual prefix, whichever the file uses
	attrs       []xml.Attr
	open, close string
	children    []*node
	text        string
	write       func()             // writes XML of ours
	place       office.Placeholder // stands for blocks
}

// parse returns the root element of an XML file.
func parse(data []byte) (*node, error) {
	usual := map[string]string{namespace("manifest"): "manifest"}
	for _, prefix := range prefixes {
		usual[namespace(prefix)] = prefix
	}
	stack, decoder := []*node{{}}, xml.NewDecoder(bytes.NewReader(data))
	for range maxNodes {
		from, top := decoder.InputOffset(), stack[len(stack)-1]
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return rootOf(top)
		} else if err != nil {
			return nil, err
		}
		switch t := token.(type) {
		case xml.StartElement:
			if len(stack) > maxDepth {
				return nil, fmt.Errorf("it passes the limit of %d levels", maxDepth)
			}
			n := newElement(usual[t.Name.Space]+":"+t.Name.Local, string(data[from:decoder.InputOffset()]))
			n.attrs = t.Attr
			top.children, stack = append(top.children, n), append(stack, n)
		case xml.EndElement:
			stack = stack[:len(stack)-1]
		case xml.CharData:
			top.children = append(top.children, &node{text: string(t)})
		}
	}
	return nil, fmt.Errorf("it passes the limit of %d tags and texts", maxNodes)
}

func rootOf(file *node) (*node, error) {
	for _, n := range file.children {
		if n.name != "" {
			return n, nil
		}
	}
	return nil, errors.New("it is not XML")
}

func newElement(name, tag string) *node {
	tag = strings.TrimSuffix(strings.TrimSuffix(tag, ">"), "/") + ">"
	return &node{name: name, open: tag, close: "</" + tag[1:strings.IndexAny(tag, " \t\r\n>")] + ">"}
}

// attr returns the value of an attribute, named with its usual prefix. Like
// child and all, it takes a nil node for an empty one.
func (n *node) attr(name string) string {
	if n == nil {
		return ""
	}
	prefix, local, _ := strings.Cut(name, ":")
	for _, a := range n.attrs {
		if a.Name.Local == local && a.Name.Space == namespace(prefix) {
			return a.Value
		}
	}
	return ""
}

func (n *node) all(name string) (found []*node) {
	if n == nil {
		return nil
	}
	for _, c := range n.children {
		if c.name == name {
			found = append(found, c)
		}
	}
	return found
}

func (n *node) child(name string) *node {
	if found := n.all(name); len(found) > 0 {
		return found[0]
	}
	return nil
}

// walk visits n and, where visit returns true, what is under it.
func (n *node) walk(visit func(*node) bool) {
	if n != nil && visit(n) {
		for _, c := range n.children {
			c.walk(visit)
		}
	}
}

// rootParts are the children of a file's root, in the order that ODF requires.
var rootParts = []string{"office:scripts", "office:font-face-decls", "office:styles", "office:automatic-styles", "office:master-styles", "office:body"}

// part returns a child of the root, which it adds if need be.
func (n *node) part(name string) *node {
	if c := n.child(name); c != nil {
		return c
	}
	at := slices.IndexFunc(n.children, func(c *node) bool { return slices.Index(rootParts, c.name) > slices.Index(rootParts, name) })
	if at < 0 {
		at = len(n.children)
	}
	n.children = slices.Insert(n.children, at, newElement(name, "<"+name+">"))
	return n.children[at]
}

func (n *node) add(write func()) { n.children = append(n.children, &node{write: write}) }

// declare makes sure that a root element has the prefixes that our XML uses.
func (n *node) declare(prefixes ...string) error {
	for _, prefix := range prefixes {
		i := slices.IndexFunc(n.attrs, func(a xml.Attr) bool { return a.Name == xml.Name{Space: "xmlns", Local: prefix} })
		if i < 0 {
			n.open = strings.TrimSuffix(n.open, ">") + attr("xmlns:"+prefix, namespace(prefix)) + ">"
		} else if n.attrs[i].Value != namespace(prefix) {
			return fmt.Errorf("its prefix %q is not OpenDocument's", prefix)
		}
	}
	return nil
}

func (w *writer) node(n *node) {
	if n.write != nil {
		n.write()
	}
	if w.put(n.open); strings.Trim(n.text, " \t\n") == "" {
		w.put(n.text) // the layout of the XML itself
	} else {
		w.put(office.Escape(n.text))
	}
	for _, c := range n.children {
		w.node(c)
	}
	w.put(n.close)
}
