package compose

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/settings"
)

// field is the value of a place-marker. Without text it is unknown.
type field struct {
	text  string
	kind  document.RunKind
	style document.CharStyle
}

func words(s string) field { return field{text: s} }
func signs(s string) field { return field{text: s, kind: document.Notation} }

// fields holds the values of a format's markers, by their letter.
type fields map[byte]field

// get returns a marker's value. A capital without a value of its own asks for capitals.
func (f fields) get(marker byte) field {
	value, ok := f[marker]
	if !ok {
		value = f[marker|0x20]
		if strings.ContainsFunc(value.text, func(r rune) bool { return r >= 'a' }) {
			value.text = cases.Upper(language.Und).String(value.text)
		}
	}
	return value
}

// fill appends a format with its markers replaced.
func (t *text) fill(parts []settings.Part, values fields) { t.fillAs(look{}, parts, values) }

func (t *text) fillAs(base look, parts []settings.Part, values fields) {
	for _, part := range withoutUnknown(parts, values) {
		l, s := base, part.Text
		l.format |= part.Format
		if part.Kind == settings.MarkerPart {
			value := values.get(part.Marker)
			s, l.kind = value.text, max(l.kind, value.kind)
			l.style = cmp.Or(value.style, l.style)
		}
		t.add(t.clean(s), l)
	}
}

// fillAfter is fill with a separator, which prints only between two texts.
func (t *text) fillAfter(separator string, format settings.Format, values fields) {
	start := len(t.buf)
	if start > 0 {
		t.add(separator, look{})
	}
	before := len(t.buf)
	if t.fill(format.Parts, values); len(t.buf) == before {
		t.cut(start)
	}
}

// divide splits a format at its dividers.
func divide(parts []settings.Part) [][]settings.Part {
	var pieces [][]settings.Part
	for {
		i := slices.IndexFunc(parts, func(p settings.Part) bool { return p.Kind == settings.DividerPart })
		if i < 0 {
			return append(pieces, parts)
		}
		pieces, parts = append(pieces, parts[:i]), parts[i+1:]
	}
}

func isMarker(p settings.Part) bool { return p.Kind == settings.MarkerPart }

func hasMarker(format settings.Format, marker byte) bool {
	return slices.ContainsFunc(format.Parts, func(p settings.Part) bool { return isMarker(p) && p.Marker == marker })
}

// withoutUnknown removes each unknown marker with its separator, and
// everything if no marker is known.
func withoutUnknown(parts []settings.Part, values fields) []settings.Part {
	unknown := func(p settings.Part) bool { return isMarker(p) && values.get(p.Marker).text == "" }
	if !slices.ContainsFunc(parts, unknown) {
		return parts
	}
	if !slices.ContainsFunc(parts, func(p settings.Part) bool { return isMarker(p) && !unknown(p) }) {
		return nil
	}
	parts = spellOut(parts)
	for i := slices.IndexFunc(parts, unknown); i >= 0; i = slices.IndexFunc(parts, unknown) {
		from, to := separated(parts, i)
		parts = slices.Delete(parts, from, to)
	}
	return parts
}

// spellOut returns a copy with one character to each literal.
func spellOut(parts []settings.Part) []settings.Part {
	out := make([]settings.Part, 0, 2*len(parts))
	for _, part := range parts {
		if isMarker(part) {
			out = append(out, part)
			continue
		}
		for char := range strings.SplitSeq(part.Text, "") {
			out = append(out, settings.Part{Text: char, Format: part.Format})
		}
	}
	return out
}

// separated returns the stretch that goes with the marker at i. A marker
// takes the text before it, back to the previous marker; the first in its
// brackets takes the text after it too, and brackets left empty go as well.
func separated(parts []settings.Part, i int) (from, to int) {
	const opening, closing = "([“«", ")]”»"
	is := func(j int, set string) bool {
		return j >= 0 && j < len(parts) && !isMarker(parts[j]) && strings.Contains(set, parts[j].Text)
	}
	plain := func(j int) bool { return j >= 0 && j < len(parts) && !isMarker(parts[j]) && !is(j, opening+closing) }
	for from, to = i, i+1; ; from, to = from-1, to+1 {
		end := to
		for plain(from - 1) {
			from--
		}
		for plain(end) {
			end++
		}
		switch first := from == 0 || is(from-1, opening); {
		case is(from-1, opening) && is(end, closing):
			to = end
		case first || end == len(parts) || is(end, closing):
			return from, end
		case parts[i].Marker|0x20 == 'i' && is(to, "."):
			return from, to + 1
		default:
			return from, to
		}
	}
}
