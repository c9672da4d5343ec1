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
	// A string may hold anything, but these are more often a spreadsheet's or a web page's doing.
	errComma     = errors.New("the comma at the end is part of the string")
	errQuotes    = errors.New("the quotes are part of the string")
	errHardSpace = errors.New("the no-break space after the comma is part of the string")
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
		switch {
		case errors.Is(err, errMalformed):
			d.Severity, d.Code, d.Hint = diag.Error, "bad-translation", "write, for example: 207, 'with initiative"
			return nil, d
		case errors.Is(err, errRange):
			d.Severity, d.Code, d.Hint = diag.Warning, "unknown-byte", "a byte is 0 to 255, a character U+0000 to U+10FFFF"
		default:
			d.Severity, d.Code, d.Hint = diag.Warning, "doubtful-translation", "if that is not meant, correct the table in a text editor"
		}
		report(d)
	}
	return t, nil
}

const blanks = " \t"

// add enters one line, also one that it has doubts about. Of two lines for one number, the later wins.
func (t *Table) add(line string) error {
	if strings.Trim(line, blanks+",") == "" {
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
		if err != nil {
			return err
		}
		t.chars[rune(c)] = s
		return doubt(s)
	}
	b, err := number(digits, 10, 255)
	if err != nil {
		return err
	}
	t.strings[b], t.has[b] = s, true
	return doubt(s)
}

// doubt tells what in a string is probably not meant. A lone comma or quote is.
func doubt(s string) error {
	switch s = strings.Trim(s, blanks); {
	case len(s) > len(",") && strings.HasSuffix(s, ","):
		return errComma
	case len(s) > len(`""`) && strings.HasPrefix(s, `"`) && strings.HasSuffix(s, `"`):
		return errQuotes
	case len(s) > len("\u00a0") && strings.HasPrefix(s, "\u00a0"), strings.HasPrefix(s, "\xa0'"): // alone, 0xA0 is a letter under DOS
		return errHardSpace
	}
	return nil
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
