package odt

import (
	"fmt"
	"slices"

	"github.com/chessdoc/chessdoc/render/internal/office"
)

type node = office.Node

// parse returns the root element of an XML file, with the usual prefixes in its names.
func parse(data []byte) (*node, error) {
	usual := map[string]string{namespace("manifest"): "manifest"}
	for _, prefix := range prefixes {
		usual[namespace(prefix)] = prefix
	}
	return office.Parse(string(data), usual)
}

// rootParts are the children of a file's root, in the order that ODF requires.
var rootParts = []string{"office:scripts", "office:font-face-decls", "office:styles", "office:automatic-styles", "office:master-styles", "office:body"}

// part returns a child of the root, which it adds if need be.
func part(root *node, name string) *node {
	if c := root.Child(name); c != nil {
		return c
	}
	at := slices.IndexFunc(root.Children, func(c *node) bool { return slices.Index(rootParts, c.Name) > slices.Index(rootParts, name) })
	if at < 0 {
		at = len(root.Children)
	}
	root.Children = slices.Insert(root.Children, at, &node{Name: name, Start: "<" + name + "/>"})
	return root.Children[at]
}

// declare makes sure that a root element has the prefixes that our XML uses.
func declare(root *node, prefixes ...string) error {
	for _, prefix := range prefixes {
		switch root.Attr("xmlns:" + prefix) {
		case namespace(prefix):
		case "":
			end := len(root.Start) - len(">")
			if root.End == "" {
				end -= len("/")
			}
			root.Start = root.Start[:end] + attr("xmlns:"+prefix, namespace(prefix)) + root.Start[end:]
		default:
			return fmt.Errorf("its prefix %q is not OpenDocument's", prefix)
		}
	}
	return nil
}
