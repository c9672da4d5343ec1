package document

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Users restyle by name, so each style needs one of its own, and its line in the manual.
func TestStylesAreDocumented(t *testing.T) {
	page, err := os.ReadFile("../docs/output-formats.md")
	if err != nil {
		t.Fatal(err)
	}
	var listed []string
	for line := range strings.Lines(string(page)) {
		if row, ok := strings.CutPrefix(line, "| "); ok {
			names, _, _ := strings.Cut(row, " | ")
			listed = append(listed, strings.Split(names, ", ")...)
		}
	}
	names := slices.Concat(styleNames[:], charStyleNames[Plain+1:])
	for i, name := range names {
		if slices.Index(names, name) != i {
			t.Errorf("two styles are called %q", name)
		}
		if !slices.Contains(listed, name) {
			t.Errorf("docs/output-formats.md does not list the style %q", name)
		}
	}
}
