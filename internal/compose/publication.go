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
	logo   *document.Picture
	doc    *document.Document
	result Result
	flow

	printed    []printedGame
	numbered   int      // the number of the last diagram
	unanswered []puzzle // since the last key
	headings   []heading
	chapters   int // headings that are the author's own
	depth      int // the level of the last of those
}

func newPublication(design Design) *publication {
	h := newHouse(design.Settings)
	p := &publication{house: h, logo: design.Logo, numbered: h.FirstDiagram - 1}
	p.doc = &document.Document{
		Title:    p.printable(h.Title),
		Subtitle: p.printable(h.Subtitle),
		Author:   p.printable(h.Author),
		Language: h.Language,
		Styles:   h.styleSheet(),
	}
	p.result.Document = p.doc
	return p
}

func (p *publication) printable(setting string) string {
	text, dropped := printable(setting)
	if dropped {
		p.report(controlWarning(diag.Place{}, "a setting"))
	}
	return text
}

func (p *publication) report(diagnostics ...diag.Diagnostic) {
	p.result.Diagnostics = append(p.result.Diagnostics, diagnostics...)
}

// addGames sets games in parallel and adds them in order. Diagrams get their
// numbers here, since only now is it known how many came before.
func (p *publication) addGames(h *house, games []*pgn.Game) {
	galleys := make([]galley, len(games))
	first := len(p.printed) + p.FirstGame
	parallel.With(len(games), h.newGameSetter, func(s *gameSetter, i int) {
		s.heading = p.chapter
		galleys[i] = s.set(games[i], first+i)
	})

	total := 0
	for i := range galleys {
		total += len(galleys[i].blocks)
	}
	section := p.section(document.MainPart, p.Columns)
	section.Blocks = slices.Grow(section.Blocks, total)
	for i, g := range galleys {
		game := printedGame{games[i], first + i}
		p.printed = append(p.printed, game)
		g.opening.Mark = &document.Mark{Anchor: gameAnchor(game.number), Title: h.outlineTitle(game), Level: p.depth + 1}
		for i, figure := range g.figures {
			if i > 0 || !h.captionsItself(game.Game) {
				p.numberFigure(h, figure)
			}
		}
		p.result.Diagrams += len(g.figures)
		p.add(g.blocks...)
		p.report(g.diagnostics...)
	}
}

func (p *publication) numberFigure(h *house, figure *document.Figure) {
	p.numbered++
	var t text
	t.fill(h.DiagramNumberFormat.Parts, fields{'d': words(strconv.Itoa(p.numbered))})
	figure.Above = t.appendParagraph(figure.Above, document.DiagramNumber)
}

func (p *publication) finish() Result {
	p.fillReserved()
	if p.Into != "" {
		p.spareIndexes()
	}
	p.result.Games = len(p.printed)
	return p.result
}
