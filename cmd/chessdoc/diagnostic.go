package main

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/chessdoc/chessdoc/diag"
)

// palette colours text for a terminal. The zero palette leaves it plain.
type palette struct{ enabled bool }

// ink is the parameter of an ANSI "select graphic rendition" sequence.
type ink string

const (
	bold   ink = "1"
	faint  ink = "2"
	red    ink = "1;31"
	yellow ink = "1;33"
	cyan   ink = "1;36"
)

var severityInks = [...]ink{diag.Note: cyan, diag.Warning: yellow, diag.Error: red}

func (p palette) paint(i ink, text string) string {
	if !p.enabled {
		return text
	}
	return "\x1b[" + string(i) + "m" + text + "\x1b[0m"
}

// diagnostic returns the lines that show d: its message, excerpt, carets and hint.
func (p palette) diagnostic(d diag.Diagnostic) string {
	var b strings.Builder
	place := printable(cmp.Or(d.Place.String(), "chessdoc"))
	severity := p.paint(severityInks[d.Severity], d.Severity.String()+":")
	fmt.Fprintf(&b, "%s %s %s\n", p.paint(bold, place+":"), severity, printable(d.Message))
	if d.Excerpt.Text != "" {
		before, marked, after := splitExcerpt(d)
		number := fmt.Sprintf("%5d", d.Place.Line)
		carets := strings.Repeat("^", max(1, uniseg.StringWidth(marked)))
		fmt.Fprintf(&b, "%s %s%s%s\n", p.paint(faint, number+" |"), before, marked, after)
		fmt.Fprintf(&b, "%s %*s%s\n", p.paint(faint, strings.Repeat(" ", len(number))+" |"),
			uniseg.StringWidth(before), "", p.paint(severityInks[d.Severity], carets))
	}
	if d.Hint != "" {
		fmt.Fprintf(&b, "   %s %s\n", p.paint(cyan, "hint:"), printable(d.Hint))
	}
	return b.String()
}

// splitExcerpt divides the source line at the place, and shortens it to suit a terminal.
func splitExcerpt(d diag.Diagnostic) (before, marked, after string) {
	const lead, width = 60, 90 // characters before the place, and in all
	chars := []rune(printable(d.Excerpt.Text))
	start := min(max(d.Excerpt.Offset, 0), len(chars))
	from := 0
	if len(chars) > width {
		from = max(0, start-lead)
	}
	to := min(len(chars), from+width)
	end := min(start+max(d.Place.Length, 0), to)
	before, marked, after = string(chars[from:start]), string(chars[start:end]), string(chars[end:to])
	if from > 0 {
		before = "…" + before
	}
	if to < len(chars) {
		after += "…"
	}
	return before, marked, after
}

// printable replaces, one for one, the characters that would steer a terminal.
func printable(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == '\t':
			return ' '
		case steersTerminal(c):
			return unicode.ReplacementChar
		}
		return c
	}, text)
}

func steersTerminal(c rune) bool {
	return unicode.IsControl(c) || c > unicode.MaxLatin1 && unicode.In(c, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
