// Package translate replaces single bytes with strings, as a table says. The
// same table words the figurines and signs of a document.
package translate

import (
	"bytes"
	_ "embed" // for the built-in table
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/decode"
)

// maxTableSize is the limit for a table file, in bytes.
const maxTableSize = 1 << 20

// endOfFile is Ctrl-Z, with which DOS programs end a text file.
const endOfFile = '\x1a'

// Table holds the strings that replace bytes and characters. It never changes once read.
type Table struct {
	strings [256]string
	has     [256]bool
	chars   map[rune]string
}

//go:embed builtin.dat
var builtinText string

var builtin = sync.OnceValue(func() *Table {
	t, _ := parse("", builtinText, func(diag.Diagnostic) {}) // the tests cover every entry
	return t
})

// Builtin returns the table for the text that ChessBase for DOS exports.
func Builtin() *Table { return builtin() }

// Read reads a table of "number, string" lines. Warnings go to report; an error
// in the text is a [diag.Diagnostic].
func Read(name string, r io.Reader, report func(diag.Diagnostic)) (*Table, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxTableSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxTableSize {
		return nil, diag.Diagnostic{
			Severity: diag.Error, Code: "limit", Place: diag.Place{File: name},
			Message: fmt.Sprintf("the file passes the limit of %d MiB for a table", maxTableSize>>20),
		}
	}
	// Its strings are bytes, so only a byte-order mark is acted on.
	if data, err = io.ReadAll(decode.Stream(bytes.NewReader(data), "")); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return parse(name, string(data), report)
}

var (
	errMalformed = errors.New("a table line is a number, a comma and a string")
	errRange     = errors.New("the number is out of range, so the line is ignored")
)

func parse(name, text string, report func(diag.Diagnostic)) (*Table, error) {
	t := &Table{chars: map[rune]string{}}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for i, line := range strings.Split(strings.TrimRight(text, "\n"+string(endOfFile)), "\n") {
		err := t.add(line)
		if err == nil {
			continue
		}
		d := diag.Diagnostic{Place: diag.Place{File: name, Line: i + 1}, Message: err.Error(), Excerpt: diag.Excerpt{Text: line}}
		if errors.Is(err, errMalformed) {
			d.Severity, d.Code, d.Hint = diag.Error, "table-line", "write, for example: 207, 'with initiative"
			return nil, d
		}
		d.Severity, d.Code, d.Hint = diag.Warning, "table-range", "a byte is 0 to 255, a character U+0000 to U+10FFFF"
		report(d)
	}
	return t, nil
}

// add enters one line. Of two lines for one number, the later wins.
func (t *Table) add(line string) error {
	const blanks = " \t"
	if strings.Trim(line, blanks) == "" {
		return nil
	}
	key, s, ok := strings.Cut(line, ",")
	if !ok {
		return errMalformed
	}
	if s = strings.TrimLeft(s, blanks); strings.HasPrefix(s, "'") {
		s = " " + s[1:]
	}
	digits, isChar := strings.CutPrefix(strings.ToUpper(strings.Trim(key, blanks)), "U+")
	if isChar {
		c, err := number(digits, 16, unicode.MaxRune)
		if err == nil {
			t.chars[rune(c)] = s
		}
		return err
	}
	b, err := number(digits, 10, 255)
	if err == nil {
		t.strings[b], t.has[b] = s, true
	}
	return err
}

func number(digits string, base int, most int64) (int64, error) {
	n, err := strconv.ParseInt(digits, base, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, errMalformed
	case err != nil || n < 0 || n > most:
		return 0, errRange
	}
	return n, nil
}
