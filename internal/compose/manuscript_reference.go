package compose

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/manuscript"
	"github.com/chessdoc/chessdoc/settings"
)

// references are a manuscript's labels, and the paragraphs that wait for them.
type references struct {
	labels   map[string]target
	slugs    map[string]target // headings by their text; a label of the same name wins
	repeats  map[string]int    // of each slug
	waiting  []func()
	complete bool // every label is known
	unknown  map[*manuscript.Link]bool
}

func newReferences() references {
	return references{labels: map[string]target{}, slugs: map[string]target{}, repeats: map[string]int{}, unknown: map[*manuscript.Link]bool{}}
}

// target is what a label names.
type target struct {
	anchor document.Anchor
	name   string // "Game 3", or a heading's text
	number string
	place  diag.Place
}

func diagramAnchor(number int) document.Anchor {
	return document.Anchor("diagram_" + strconv.Itoa(number))
}

// numberedTarget names a game or a diagram as the line above it does.
func numberedTarget(anchor document.Anchor, number int, format settings.Format, marker byte) target {
	var t text
	digits := strconv.Itoa(number)
	if hasMarker(format, marker) {
		t.fill(format.Parts, fields{marker: words(digits)})
	}
	name := strings.Join(strings.Fields(string(t.buf)), nbsp)
	return target{anchor: anchor, name: cmp.Or(name, digits), number: digits}
}

func (m *scriptSetter) label(label manuscript.Value, to target) {
	if label.Text == "" {
		return
	}
	if first, taken := m.labels[label.Text]; taken {
		m.report(diag.Diagnostic{
			Severity: diag.Error, Code: "duplicate-label", Place: label.Place,
			Message: fmt.Sprintf("the label %.60q is already used at %s", label.Text, first.place),
			Hint:    "give one of them another name",
		})
		return
	}
	to.place = label.Place
	m.labels[label.Text] = to
}

// labelHeading labels the heading that was just added. Headings have no number but their text.
func (m *scriptSetter) labelHeading(h *manuscript.Heading, anchor document.Anchor) {
	title := m.headings[len(m.headings)-1].Mark.Title
	to := target{anchor: anchor, name: title, number: title}
	m.label(h.Label, to)
	slug := h.Slug
	if n := m.repeats[h.Slug]; n > 0 {
		slug += "-" + strconv.Itoa(n)
	}
	m.repeats[h.Slug]++
	m.slugs[slug] = to
}

// resolveReferences sets the paragraphs with references anew, now that all labels are known.
func (m *scriptSetter) resolveReferences() {
	m.complete = true
	for _, set := range m.waiting {
		set()
	}
}

func (m *scriptSetter) target(link *manuscript.Link) (target, bool) {
	to := cmp.Or(m.labels[link.Label.Text], m.slugs[link.Label.Text])
	if to.anchor == "" && m.complete && !m.unknown[link] {
		m.unknown[link] = true
		m.report(diag.Diagnostic{
			Severity: diag.Error, Code: "unknown-label", Place: link.Label.Place,
			Message: fmt.Sprintf("nothing has the label %.60q", link.Label.Text),
			Hint:    `write label = "NAME" in a games, pgn or diagram block, or {#NAME} after a heading`,
		})
	}
	return to, to.anchor != ""
}

// reference appends a span that links to a label: its own text with %n and %p
// filled in, or else the target's name and page.
func (m *scriptSetter) reference(prose *proseSetter, span manuscript.Span, l look) {
	const missing = "??"
	t := prose.out
	to, known := m.target(span.Link)
	page := l
	if known {
		l.link = &document.Link{Anchor: to.anchor}
		page.link, page.kind = l.link, document.PageOf
	} else {
		to.name, to.number = missing, missing
	}
	if span.Text == "" {
		if t.add(to.name, l); known {
			l.paged, page.paged = true, true
			t.add(" ("+m.locale.Words.Page+nbsp, l)
			t.add(unknownPage, page)
			t.add(")", l)
		}
		return
	}
	rest := span.Text
	for at := 0; at+1 < len(rest); at++ {
		if rest[at] != '%' || !strings.Contains("np%", rest[at+1:at+2]) {
			continue
		}
		prose.resume(rest[:at], l)
		switch rest[at+1] {
		case 'n':
			t.add(to.number, l)
		case 'p':
			t.add(unknownPage, page)
		default:
			t.add("%", l)
		}
		rest, at = rest[at+2:], -1
	}
	prose.resume(rest, l)
}

// unknownPage is what plain text prints for a page's number.
const unknownPage = "?"
