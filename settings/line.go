package settings

import (
	"slices"
	"strings"
	"unicode"

	"github.com/chessdoc/chessdoc/diag"
)

// line is one "key = value ; remark".
type line struct {
	chars      []rune
	place      diag.Place
	key, value span
	quoted     bool
}

// span is a range of a line's characters.
type span struct{ start, end int }

// quotes are the straight one and what word processors turn it into.
const quotes = `"“”„`

func (l *line) text(s span) string { return string(l.chars[s.start:s.end]) }

func (l *line) isBlank() bool { return l.endsAt(0) }

// endsAt reports whether only spaces and a remark stand from i on.
func (l *line) endsAt(i int) bool {
	i = l.skipSpace(i)
	return i == len(l.chars) || l.chars[i] == ';'
}

func (l *line) skipSpace(i int) int {
	for i < len(l.chars) && unicode.IsSpace(l.chars[i]) {
		i++
	}
	return i
}

func (l *line) trim(start, end int) span {
	start = min(l.skipSpace(start), end)
	for end > start && unicode.IsSpace(l.chars[end-1]) {
		end--
	}
	return span{start, end}
}

// remark returns where a remark starts from i on, or else the line's end.
func (l *line) remark(i int) int {
	if n := slices.Index(l.chars[i:], ';'); n >= 0 {
		return i + n
	}
	return len(l.chars)
}

func (l *line) parse() *diag.Diagnostic {
	equals := slices.Index(l.chars[:l.remark(0)], '=')
	if equals <= l.skipSpace(0) {
		return l.malformed(l.trim(0, l.remark(0)), "expected key = value", "start a remark with ;")
	}
	l.key = l.trim(0, equals)
	open := l.skipSpace(equals + 1)
	if open == len(l.chars) || !strings.ContainsRune(quotes, l.chars[open]) {
		l.value = l.trim(open, l.remark(open))
		return nil
	}
	end := l.closingQuote(open)
	if end < 0 {
		return l.malformed(span{open, open + 1}, "the quote is never closed", `end the value with "`)
	}
	if !l.endsAt(end + 1) {
		return l.malformed(l.trim(end+1, len(l.chars)), "text after the closing quote",
			`write \" for a quote inside a value, and start a remark with ;`)
	}
	l.value, l.quoted = span{open + 1, end}, true
	return nil
}

// closingQuote returns the end of the string that opens at open, or -1. Curly
// quotes may stand inside a value, so one closes it only at the end of the line
// or before a remark, and only if no straight pair does.
func (l *line) closingQuote(open int) int {
	straight, last := -1, -1
	for i := open + 1; i < len(l.chars) && straight < 0; i++ {
		c := l.chars[i]
		if c == '\\' {
			i++
			continue
		}
		if c == '"' && l.chars[open] == '"' {
			straight = i
		} else if last < 0 && strings.ContainsRune(quotes, c) && l.endsAt(i+1) {
			last = i
		}
	}
	if straight >= 0 && (last < 0 || l.endsAt(straight+1)) {
		return straight
	}
	return last
}

func (l *line) malformed(at span, message, hint string) *diag.Diagnostic {
	return l.locate(diag.Diagnostic{Severity: diag.Error, Code: "malformed-setting", Message: message, Hint: hint}, at)
}

// locate gives a diagnostic its place and excerpt.
func (l *line) locate(d diag.Diagnostic, at span) *diag.Diagnostic {
	const context = 100 // characters on either side
	from, to := max(0, at.start-context), min(len(l.chars), at.start+context)
	d.Place = l.place
	d.Place.Column, d.Place.Length = at.start+1, at.end-at.start
	d.Excerpt = diag.Excerpt{Text: l.text(span{from, to}), Offset: at.start - from}
	return &d
}
