package compose

import (
	"slices"
	"strconv"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/parallel"
	"github.com/chessdoc/chessdoc/pgn"
)

// publication gathers a document's parts in order, and numbers them.
type publication struct {
	*house
	doc         *document.Document
	games       int
	diagrams    int
	diagnostics []diag.Diagnostic
}

func newPublication(h *house) *publication {
	p := &publication{house: h}
	p.doc = &document.Document{
		Title:    p.printable(h.Title),
		Subtitle: p.printable(h.Subtitle),
		Author:   p.printable(h.Author),
		Language: h.Language,
		Styles:   h.styleSheet(),
	}
	return p
}

func (p *publication) printable(setting string) string {
	text, dropped := printable(setting)
	if dropped {
		p.diagnostics = append(p.diagnostics, controlWarning(diag.Place{}, "a setting"))
	}
	return text
}

// section returns the open section, or starts one if that is another part or has other columns.
func (p *publication) section(part document.Part, columns int) *document.Section {
	sections := p.doc.Sections
	if n := len(sections); n == 0 || sections[n-1].Columns != columns || sections[n-1].Part != part {
		next := p.textSection()
		next.Part, next.Columns = part, columns
		if n == 0 {
			p.addRunning(&next.Page)
		} else {
			next.Page, next.Start = sections[n-1].Page, document.SamePage
		}
		p.doc.Sections = append(sections, next)
	}
	return &p.doc.Sections[len(p.doc.Sections)-1]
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

// addGames sets games in parallel and adds them in order. Diagrams get their
// numbers here, since only now is it known how many came before.
func (p *publication) addGames(h *house, games []*pgn.Game) {
	galleys := make([]galley, len(games))
	parallel.With(len(games), h.newGameSetter, func(s *gameSetter, i int) {
		galleys[i] = s.set(games[i], p.games+i+1)
	})
	p.games += len(games)

	total := 0
	for i := range galleys {
		total += len(galleys[i].blocks)
	}
	section := p.section(document.MainPart, p.Columns)
	section.Blocks = slices.Grow(section.Blocks, total)
	var t text
	for _, g := range galleys {
		for _, figure := range g.figures {
			p.diagrams++
			t.fill(h.DiagramNumberFormat.Parts, fields{'d': words(strconv.Itoa(p.diagrams))})
			figure.Above = t.appendParagraph(figure.Above, document.DiagramNumber)
		}
		p.add(g.blocks...)
		p.diagnostics = append(p.diagnostics, g.diagnostics...)
	}
}

func (p *publication) finish() Result {
	return Result{Document: p.doc, Games: p.games, Diagrams: p.diagrams, Diagnostics: p.diagnostics}
}
