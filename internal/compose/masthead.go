package compose

import (
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/settings"
)

// masthead opens the first page with the title, across the columns.
func (p *publication) masthead() {
	var t text
	var lines []*document.Paragraph
	p.phrase(&t, p.Title)
	lines = t.appendParagraph(lines, document.Title)
	p.phrase(&t, p.Subtitle)
	lines = t.appendParagraph(lines, document.Subtitle)
	p.phrase(&t, p.Author)
	if !t.empty() {
		t.add("\t", look{})
	}
	p.phrase(&t, p.printable(p.Date))
	for _, line := range t.appendParagraph(lines, document.Dateline) {
		p.addAcross(document.Masthead, line)
	}
}

// addRunning gives a page its header and footer.
func (p *publication) addRunning(page *document.Page) {
	header, footer := p.running(p.Header, document.Header), p.running(p.Footer, document.Footer)
	page.Header = document.Running{First: header, Odd: header, Even: header}
	page.Footer = document.Running{First: footer, Odd: footer, Even: footer}
	if p.Title != "" && !p.IsSet("header") {
		page.Header.First = nil // the masthead says the same
	}
}

// running sets a header or footer: one part is centred, two go left and right.
func (p *publication) running(format settings.Format, style document.Style) *document.Paragraph {
	values := fields{
		't': words(p.curl(p.Title)),
		's': words(p.curl(p.Subtitle)),
		'a': words(p.Author),
		'd': words(p.Date),
		'p': {text: "0", kind: document.PageNumber},
	}
	parts := divide(format.Parts)
	switch len(parts) {
	case 1:
		parts = [][]settings.Part{nil, parts[0]}
	case 2:
		parts = [][]settings.Part{parts[0], nil, parts[1]}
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
