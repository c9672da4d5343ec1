package templates

import (
	"embed"
	"io/fs"
	"slices"
)

//go:embed starters
var starters embed.FS

// Starters returns the names of the starter projects in alphabetical order.
func Starters() []string {
	entries, _ := starters.ReadDir("starters") // it is embedded
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// Starter returns the files of a starter project, and whether there is one of
// that name. They lie in one folder, and its manuscript is the name with ".md".
func Starter(name string) (fs.FS, bool) {
	if !slices.Contains(Starters(), name) {
		return nil, false
	}
	project, err := fs.Sub(starters, "starters/"+name)
	return project, err == nil
}
