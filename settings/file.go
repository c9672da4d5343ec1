package settings

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/chessdoc/chessdoc/diag"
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
	content, problems := decode(f)
	for i, text := range strings.Split(lineEnds.Replace(content), "\n") {
		l := line{chars: []rune(text), place: diag.Place{File: f.Name, Line: cmp.Or(f.FirstLine, 1) + i}}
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
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "", "\ufeff", "")

func decode(f File) (string, []diag.Diagnostic) {
	refuse := func(code diag.Code, message string) (string, []diag.Diagnostic) {
		return "", []diag.Diagnostic{{Severity: diag.Error, Code: code, Place: diag.Place{File: f.Name}, Message: message}}
	}
	if len(f.Data) > MaxFileSize {
		return refuse("limit", "the settings file passes the limit of 1 MiB")
	}
	// DetermineEncoding reads only the start of what it is given.
	start := max(0, slices.IndexFunc(f.Data, func(b byte) bool { return b >= utf8.RuneSelf }))
	encoding, _, _ := charset.DetermineEncoding(slices.Concat(f.Data[start:], []byte("\n")), "text/plain")
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), f.Data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return refuse("binary-file", "this is a binary file, not a settings file")
	}
	return string(text), nil
}

func (s *Settings) applyLine(l *line, folder string, byUser bool) *diag.Diagnostic {
	if l.isBlank() {
		return nil
	}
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
