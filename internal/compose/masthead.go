package compose

import "github.com/chessdoc/chessdoc/document"

// opening adds the title, on a page of its own or as a masthead.
func (p *publication) opening() {
	if p.TitlePage {
		p.titlePage()
	} else {
		p.masthead()
	}
}

// masthead opens the first page with the title, across the columns.
func (p *publication) masthead() {
	p.addLogo()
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

// addLogo adds the logo at a height that suits the title, whatever its pixels.
func (p *publication) addLogo() {
	if p.logo == nil {
		return
	}
	logo := *p.logo
	logo.Style, logo.Height = document.Logo, p.logoHeight()
	logo.Width = logo.Height.Scale(int(p.logo.Width), int(max(p.logo.Height, p.logo.Width/100, 1)))
	p.addAcross(document.Masthead, &logo)
}

func (h *house) logoHeight() document.Length { return h.FontSize * 9 / 2 }
