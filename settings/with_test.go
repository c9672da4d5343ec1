package settings_test

import (
	"testing"

	"github.com/chessdoc/chessdoc/settings"
)

func TestWithKeepsAssignedFields(t *testing.T) {
	resolved, _ := settings.Resolve(settings.Layers{Template: "book"})
	for _, s := range []*settings.Settings{settings.Default(), resolved} {
		s.Title, s.Author, s.Columns = "Assigned", "Assigned", 3
		got, problems := s.With(settings.File{Name: "book.md", Data: []byte("author = Typed\nclocks = on\n")})
		if got == nil {
			t.Fatal(problems)
		}
		if got.Title != "Assigned" || got.Columns != 3 || got.Author != "Typed" || !got.Clocks {
			t.Errorf("%s: title %q, %d columns, author %q, clocks %t", s.Template, got.Title, got.Columns, got.Author, got.Clocks)
		}
	}
}
