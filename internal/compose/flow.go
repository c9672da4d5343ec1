package compose

import (
	"slices"

	"github.com/chessdoc/chessdoc/document"
)

// flow decides where one section ends and the next begins.
type flow struct {
	pageBreak bool           // the next block opens a page
	start     document.Start // which one
	front     bool           // the pages are front matter
	restart   bool           // the next page is page 1
	chapter   string         // the title for running heads
	closed    bool           // the last section takes no more blocks
	headed    bool           // the author has given the next part its heading
	spanning  bool           // the next heading spans the columns, whatever its level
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
		next.Start = p.start
		p.addRunning(&next.Page)
		if p.front {
			next.Page.Numerals = document.Roman
		} else if p.restart {
			next.Page.FirstNumber = 1
		}
	} else {
		next.Page, next.Start = sections[n-1].Page, document.SamePage
		next.Page.FirstNumber = 0
	}
	p.pageBreak, p.start, p.restart, p.closed = false, document.NewPage, false, false
	p.doc.Sections = append(sections, next)
	return &p.doc.Sections[n]
}

// breakTo makes the next block open a page. A right-hand page, once asked for, stands.
func (p *publication) breakTo(start document.Start) {
	if p.pageBreak = true; p.start != document.RightPage {
		p.start = start
	}
}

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

// addWide appends blocks that span all columns, and lets what introduces them do the same.
func (p *publication) addWide(blocks ...document.Block) {
	if n := len(p.doc.Sections); n > 0 && !p.pageBreak && !p.closed && p.doc.Sections[n-1].Columns > 1 {
		s := &p.doc.Sections[n-1]
		if from := p.introduction(s.Blocks); from > 0 {
			s.Blocks, blocks = s.Blocks[:from], slices.Concat(s.Blocks[from:], blocks)
		} else {
			s.Columns = 1
		}
	}
	p.addAcross(document.MainPart, blocks...)
}

// introduction returns where the last heading among blocks stands, if only a few
// lines of prose follow it, or 0 if such lines are all there is.
func (p *publication) introduction(blocks []document.Block) (from int) {
	const mostLines = 4
	from, room := len(blocks), p.textWidth().Scale(mostLines, 1)
	for i, block := range slices.Backward(blocks) {
		line, ok := block.(*document.Paragraph)
		switch {
		case ok && p.doc.Styles.Paragraphs[line.Style].HeadingLevel > 0:
			if from == len(blocks) || from == i+1 {
				from = i
			}
		case ok && (line.Style == document.Body || line.Style == document.BodyIndented):
			if room -= estimateWidth(runsText(line.Runs), p.FontSize); room < 0 {
				return from
			}
		default:
			return from
		}
	}
	return 0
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
