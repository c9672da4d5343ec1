package compose

import (
	"cmp"
	"slices"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/settings"
)

var centredPageNumber = settings.Format{Parts: []settings.Part{{Kind: settings.MarkerPart, Marker: 'p'}}}

// addRunning gives a page its header and footer.
func (p *publication) addRunning(page *document.Page) {
	page.Header = p.runningOn(p.Header, document.Header)
	page.Footer = p.runningOn(p.Footer, document.Footer)
	// A template's even header suits only its own odd one.
	if len(p.EvenHeader.Parts) > 0 && (p.IsSet("even-header") || !p.IsSet("header")) {
		page.Header.Even = p.running(p.EvenHeader, document.Header, false)
	}
	switch opensChapter := p.ChapterStart != settings.ChapterRunsOn && p.chapter != ""; {
	case opensChapter && page.Footer.First == nil && hasMarker(p.Header, 'p'):
		page.Header.First, page.Footer.First = nil, p.running(centredPageNumber, document.Footer, false)
	case opensChapter, len(p.doc.Sections) == 0 && p.Title != "" && !p.IsSet("header"):
		page.Header.First = nil // the heading or the masthead says the same
	}
}

func (p *publication) runningOn(format settings.Format, style document.Style) document.Running {
	odd := p.running(format, style, false)
	if !p.Mirror {
		return document.Running{First: odd, Odd: odd, Even: odd}
	}
	return document.Running{First: odd, Odd: odd, Even: p.running(format, style, true)}
}

// running sets a header or footer: one part is centred, two go left and right.
func (p *publication) running(format settings.Format, style document.Style, mirrored bool) *document.Paragraph {
	title := p.Title
	if p.TitlePage {
		title = p.doc.Title
	}
	values := fields{
		't': words(p.shortened(title)),
		'c': words(p.shortened(cmp.Or(p.chapter, title))),
		's': words(p.shortened(p.Subtitle)),
		'a': words(p.Author),
		'd': words(p.Date),
		'p': {text: "0", kind: document.PageNumber},
	}
	parts := divide(format.Parts)
	switch len(parts) {
	case 1:
		parts = [][]settings.Part{nil, parts[0], nil}
	case 2:
		parts = [][]settings.Part{parts[0], nil, parts[1]}
	}
	if mirrored {
		slices.Reverse(parts)
	}
	var t text
	for i, part := range parts {
		if i > 0 {
			t.add("\t", look{})
		}
		t.fill(part, values)
	}
	return t.paragraph(style)
}

// shortened cuts a title at a word, so that it leaves room on a header's one line.
func (h *house) shortened(title string) string {
	title = h.curl(title)
	for i, r := range title {
		if r == ' ' && estimateWidth(title[:i], h.FontSize) > h.textWidth()*3/4 {
			return title[:i] + "…"
		}
	}
	return title
}
