package settings

import (
	"strings"

	"github.com/chessdoc/chessdoc/diag"
)

// Entry is one line of a File, whether or not its key is a setting.
type Entry struct {
	Key   string // in lower case
	Value string // as plain text
	Place diag.Place
}

// Entries returns the lines of a file that have the form key = value, and an
// error for each other line that is not blank or a remark.
func (f File) Entries() ([]Entry, []diag.Diagnostic) {
	var entries []Entry
	lines, problems := f.lines()
	for l := range lines {
		if problem := l.parse(); problem != nil {
			problems = append(problems, *problem)
			continue
		}
		l.place.Column, l.place.Length = l.value.start+1, l.value.end-l.value.start
		entries = append(entries, Entry{strings.ToLower(l.text(l.key)), value{text: l.text(l.value), quoted: l.quoted}.literal(), l.place})
	}
	return entries, problems
}
