package compose

import (
	"strconv"

	"github.com/chessdoc/chessdoc/document"
)

// flow decides where one section ends and the next begins.
type flow struct {
	pageBreak bool // the next block opens a page
	closed    bool // the last section takes no more blocks
	reserved  []reservation
}

// reservation is a section whose content is known only when the document is complete.
type reservation struct {
	section int
	blocks  func() []document.Block
}

// section returns the open section, or starts one if that is another part or has other columns.
func (p *publication) section(part document.Part, columns int) *document.Section {
	sections := p.doc.Sections
	n := len(sections)
	if n > 0 && !p.pageBreak && !p.closed && sections[n-1].Columns == columns && sections[n-1].Part == part {
		return &sections[n-1]
	}
	next := p.textSection()
	next.Part, next.Columns = part, columns
	if n == 0 || p.pageBreak {
		p.addRunning(&next.Page)
	} else {
		next.Page, next.Start = sections[n-1].Page, document.SamePage
	}
	p.pageBreak, p.closed = false, false
	p.doc.Sections = append(sections, next)
	return &p.doc.Sections[n]
}

func (p *publication) newPage() { p.pageBreak = true }

// add appends blocks to the running text.
func (p *publication) add(blocks ...document.Block) {
	s := p.section(document.MainPart, p.Columns)
	s.Blocks = append(s.Blocks, blocks...)
}

// addAcross appends blocks that span all columns.
func (p *publication) addAcross(part document.Part, blocks ...document.Block) {
	s := p.section(part, 1)
	s.Blocks = append(s.Blocks, blocks...)
}

// reserve adds a section that finish will fill.
func (p *publication) reserve(part document.Part, columns int, blocks func() []document.Block) {
	p.section(part, columns)
	p.reserved, p.closed = append(p.reserved, reservation{len(p.doc.Sections) - 1, blocks}), true
}

func (p *publication) fillReserved() {
	for _, r := range p.reserved {
		s := &p.doc.Sections[r.section]
		s.Blocks = append(s.Blocks, r.blocks()...)
	}
}

// heading adds what t holds as a heading. One of the first level spans the columns.
func (p *publication) heading(part document.Part, level int, t *text) {
	heading := t.paragraph(document.Heading1 + document.Style(level-1))
	if heading == nil {
		return
	}
	p.headings = append(p.headings, heading)
	anchor := document.Anchor("heading_" + strconv.Itoa(len(p.headings)))
	heading.Mark = &document.Mark{Anchor: anchor, Title: runsText(heading.Runs), Level: level}
	if level == 1 {
		p.addAcross(part, heading)
	} else {
		p.add(heading)
	}
}
