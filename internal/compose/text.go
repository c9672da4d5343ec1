package compose

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
)

// nbsp ties two words together.
const nbsp = "\u00a0"

// look is everything about a run but its text.
type look struct {
	link   *document.Link
	kind   document.RunKind
	style  document.CharStyle
	format document.Format
	paged  bool
}

// notation returns the look for moves and signs among text that looks like l.
func (l look) notation() look {
	l.kind = document.Notation
	return l
}

// text builds one paragraph after another. A paragraph's runs share one string.
type text struct {
	buf     []byte
	spans   []span
	dropped bool // a control character was left out
}

type span struct {
	start int
	look  look
}

// use makes what is appended to buf from now on look like l.
func (t *text) use(l look) {
	n := len(t.spans)
	if n > 0 && t.spans[n-1].start == len(t.buf) {
		n--
		t.spans = t.spans[:n]
	}
	if n == 0 || t.spans[n-1].look != l {
		t.spans = append(t.spans, span{len(t.buf), l})
	}
}

func (t *text) add(s string, l look) {
	if s != "" {
		t.use(l)
		t.buf = append(t.buf, s...)
	}
}

// clean returns a user's text as it can be printed.
func (t *text) clean(s string) string {
	s, dropped := printable(s)
	t.dropped = t.dropped || dropped
	return s
}

func (t *text) empty() bool { return len(t.buf) == 0 }

func (t *text) endsInProse() bool { return !t.empty() && t.spans[len(t.spans)-1].look == look{} }

func (t *text) last() rune {
	r, _ := utf8.DecodeLastRune(t.buf)
	return r
}

// space separates what follows, unless it is separate or opens a bracket.
func (t *text) space() {
	if t.empty() {
		return
	}
	switch t.last() {
	case ' ', '\t', '\n', '(', '[', '\u00a0':
		return
	}
	if l := t.spans[len(t.spans)-1].look; l.link != nil || l.format != 0 || l.kind >= document.PageNumber {
		t.use(look{})
	}
	t.buf = append(t.buf, ' ')
}

// tie is a space where no line may break.
func (t *text) tie() {
	t.space()
	if t.last() == ' ' {
		t.buf = append(t.buf[:len(t.buf)-1], nbsp...)
	}
}

// cut takes back everything from an offset on.
func (t *text) cut(offset int) {
	t.buf = t.buf[:offset]
	for n := len(t.spans); n > 0 && t.spans[n-1].start >= offset; n-- {
		t.spans = t.spans[:n-1]
	}
}

// trim takes back the spaces at the end.
func (t *text) trim() { t.cut(len(bytes.TrimRight(t.buf, " "+nbsp))) }

// paragraph returns what was built, or nil if that is nothing, and starts afresh.
func (t *text) paragraph(style document.Style) *document.Paragraph {
	t.cut(len(bytes.TrimRight(t.buf, " \t\n"+nbsp)))
	if t.empty() {
		return nil
	}
	all := string(t.buf)
	runs := make([]document.Run, len(t.spans))
	for i := len(runs) - 1; i >= 0; i-- {
		s := t.spans[i]
		runs[i] = document.Run{Text: all[s.start:], Link: s.look.link, Kind: s.look.kind, Style: s.look.style, Format: s.look.format, Paged: s.look.paged}
		all = all[:s.start]
	}
	t.cut(0)
	return &document.Paragraph{Runs: runs, Style: style}
}

// appendParagraph appends what was built, if anything.
func (t *text) appendParagraph(list []*document.Paragraph, style document.Style) []*document.Paragraph {
	if p := t.paragraph(style); p != nil {
		return append(list, p)
	}
	return list
}

// printable composes accents, makes every line end and tab a space, and drops
// the characters that no output format can hold.
func printable(s string) (text string, dropped bool) {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return s, false
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r' || r == '\t' || r == '\u2028' || r == '\u2029':
			return ' '
		case unicode.IsControl(r) || r == '\ufffe' || r == '\uffff':
			dropped = true
			return -1
		case r == '\ufeff':
			return -1
		}
		return r
	}, s)
	return norm.NFC.String(text), dropped
}

func controlWarning(place diag.Place, where string) diag.Diagnostic {
	return diag.Diagnostic{
		Severity: diag.Warning, Code: "control-character", Place: place,
		Message: "control characters in " + where + " cannot be printed and were left out",
	}
}
