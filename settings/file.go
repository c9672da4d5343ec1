package settings

import (
	"cmp"
	"fmt"
	"iter"
	"path/filepath"
	"strings"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/decode"
)

// MaxFileSize is the most bytes that a settings file may have.
const MaxFileSize = 1 << 20

// maxProblems is the point at which a file is taken for something else.
const maxProblems = 200

// File is the text of a settings file, or of a block of settings inside another file.
type File struct {
	Name      string // for diagnostics; the files it names are relative to it
	Data      []byte
	FirstLine int // the number of Data's first line; 0 means 1
}

// Apply takes over the values in a file as the user's own. A line that gets an
// error is skipped. Only [Resolve] acts on the template and the language's words.
func (s *Settings) Apply(f File) []diag.Diagnostic { return s.applyFile(f, true) }

func (s *Settings) applyFile(f File, byUser bool) []diag.Diagnostic {
	lines, problems := f.lines()
	for l := range lines {
		if problem := s.applyLine(&l, filepath.Dir(f.Name), byUser); problem != nil {
			problems = append(problems, *problem)
		}
		if len(problems) == maxProblems {
			return append(problems, diag.Diagnostic{
				Severity: diag.Error, Code: "not-settings", Place: l.place,
				Message: fmt.Sprintf("stopped after %d lines that are not settings", maxProblems),
				Hint:    "check that this is the file you meant",
			})
		}
	}
	return problems
}

// DOS editors end a file with Ctrl-Z, and joining files leaves byte order marks inside.
var strayMarks = strings.NewReplacer("\x1a", "", "\ufeff", "")

// lines returns the lines that are neither blank nor a remark, or else why the file has none.
func (f File) lines() (iter.Seq[line], []diag.Diagnostic) {
	refuse := func(code diag.Code, message string) (iter.Seq[line], []diag.Diagnostic) {
		return func(func(line) bool) {}, []diag.Diagnostic{{Severity: diag.Error, Code: code, Place: diag.Place{File: f.Name}, Message: message}}
	}
	if len(f.Data) > MaxFileSize {
		return refuse("limit", "the settings file passes the limit of 1 MiB")
	}
	content := strayMarks.Replace(decode.File(f.Data))
	if strings.ContainsRune(content, 0) {
		return refuse("binary-file", "this is a binary file, not a settings file")
	}
	return func(yield func(line) bool) {
		for i, text := range strings.Split(content, "\n") {
			l := line{chars: []rune(text), place: diag.Place{File: f.Name, Line: cmp.Or(f.FirstLine, 1) + i}}
			if !l.isBlank() && !yield(l) {
				return
			}
		}
	}, nil
}

func (s *Settings) applyLine(l *line, folder string, byUser bool) *diag.Diagnostic {
	if problem := l.parse(); problem != nil {
		return problem
	}
	name := l.text(l.key)
	k, ok := lookup(name)
	if !ok {
		return l.locate(unknownKey(name, diag.Warning), l.key)
	}
	err := s.assign(k, value{text: l.text(l.value), quoted: l.quoted, folder: folder}, byUser)
	if err == nil {
		return nil
	}
	problem, part := badValue(name, err)
	if part == (span{}) {
		return l.locate(problem, l.value)
	}
	return l.locate(problem, span{l.value.start + part.start, l.value.start + part.end})
}
