// Package templates holds the built-in looks. Each is an ordinary settings file.
package templates

import (
	"embed"
	"strings"
)

//go:embed *.txt
var files embed.FS

const extension = ".txt"

// Names returns the names of the templates in alphabetical order.
func Names() []string {
	entries, _ := files.ReadDir(".") // the root of an embedded tree always exists
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), extension)
	}
	return names
}

// Text returns the settings file of a template, and whether there is one of that name.
func Text(name string) ([]byte, bool) {
	text, err := files.ReadFile(name + extension)
	return text, err == nil
}
