package compose

import (
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/manuscript"
)

// listLevels is how many levels of a list are indented; deeper ones stand with the last.
const listLevels = 3

var bullets = [listLevels]string{"•", "–", "·"}

func (m *scriptSetter) paragraph(p *manuscript.Paragraph) {
	style, marker := document.Body, p.Marker
	switch {
	case p.Lists > 0:
		level := min(p.Lists+min(p.Quotes, 1), listLevels) - 1
		if style = document.List1 + document.Style(level); marker == "" {
			style = document.ListContinued1 + document.Style(level)
		}
		if marker == manuscript.Bullet {
			marker = bullets[min(p.Lists, listLevels)-1]
		}
		if marker != "" {
			marker += "\t"
		}
	case marker != "":
		style, marker = document.Note, marker+" "
	case p.Quotes > 1:
		style = document.InnerQuotation
	case p.Quotes == 1:
		style = document.Quotation
	default:
		// Only a paragraph that follows another needs an indent to tell it from that.
		if before, ok := m.previous.(*manuscript.Paragraph); ok && before.Lists+before.Quotes == 0 {
			style = document.BodyIndented
		}
	}
	line := m.line(style, marker, p.Text)
	if m.isWorksheet() { // its instructions span the page, as its boards do
		m.addAcross(document.MainPart, line)
	} else {
		m.add(line)
	}
}

// line sets a paragraph. One with references is set again when their labels are known.
func (m *scriptSetter) line(style document.Style, marker string, content manuscript.Text) *document.Paragraph {
	line := &document.Paragraph{Style: style}
	set := func() {
		var t text
		t.add(t.clean(strings.TrimSuffix(marker, "\t")), look{})
		if strings.HasSuffix(marker, "\t") {
			t.add("\t", look{})
		}
		m.spans(&t, content)
		if p := t.paragraph(style); p != nil {
			line.Runs = p.Runs
		}
	}
	set()
	if slices.ContainsFunc(content, func(s manuscript.Span) bool { return s.Link != nil && s.Link.URL == "" }) {
		m.waiting = append(m.waiting, set)
	}
	return line
}

// spans appends an author's text. One setter reads it all, so that quotes pair up across emphasis.
func (m *scriptSetter) spans(t *text, content manuscript.Text) {
	prose := &proseSetter{house: m.house, out: t, chess: true}
	for _, span := range content {
		l := spanLook(span.Look)
		switch {
		case span.Link != nil && span.Link.URL == "":
			m.reference(prose, span, l)
		case span.Code:
			t.add(t.clean(span.Text), l)
		default:
			prose.resume(span.Text, l)
		}
	}
	m.noteDropped(t)
}

func (m *scriptSetter) noteDropped(t *text) {
	if t.dropped && !m.complete {
		m.report(controlWarning(diag.Place{File: m.Name}, "the manuscript"))
	}
}

// resume goes on with more text, in which a newline is a hard break.
func (p *proseSetter) resume(src string, l look) {
	for i, line := range strings.Split(src, "\n") {
		if i > 0 {
			p.out.trim()
			p.out.add("\n", look{})
		}
		p.src, p.at, p.look = p.out.clean(line), 0, l
		p.out.use(l) // a space after emphasis is no part of it
		p.run()
	}
}

func spanLook(markup manuscript.Look) look {
	var l look
	switch {
	case markup.Strong && markup.Emphasis:
		l.style, l.format = document.Strong, document.Italic
	case markup.Strong:
		l.style = document.Strong
	case markup.Emphasis:
		l.style = document.Emphasis
	case markup.Code:
		l.style = document.Code
	}
	if markup.Link != nil && markup.Link.URL != "" {
		l.link = &document.Link{URL: markup.Link.URL}
	}
	return l
}

// verbatim keeps lines and their indents, and reads no chess into them.
func (m *scriptSetter) verbatim(v *manuscript.Verbatim) {
	var t text
	for _, line := range v.Lines {
		line = t.clean(strings.ReplaceAll(line, "\t", "    "))
		words := strings.TrimLeft(line, " ")
		t.add(strings.Repeat(nbsp, len(line)-len(words))+words+"\n", look{})
	}
	m.noteDropped(&t)
	if p := t.paragraph(document.Verbatim); p != nil {
		m.add(p)
	}
}

// picture adds a picture no higher than leaves room for its caption.
func (m *scriptSetter) picture(n *manuscript.Picture) {
	picture := *m.Pictures[n]
	if highest := m.textHeight() * 3 / 4; picture.Height > highest {
		picture.Width, picture.Height = max(1, picture.Width.Scale(int(highest), int(picture.Height))), highest
	}
	picture.Description, _ = printable(n.Description)
	picture.Style = document.Illustration
	if len(n.Caption) == 0 {
		m.add(&picture)
		return
	}
	picture.Style = document.CaptionedIllustration
	m.add(&picture, m.line(document.IllustrationCaption, "", n.Caption))
}
