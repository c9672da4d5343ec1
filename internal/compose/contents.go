package compose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/document"
)

// contents adds a table of contents, which finish fills.
func (p *publication) contents() {
	var t text
	t.add(p.locale.Words.Contents, look{})
	p.heading(document.MainPart, 1, &t)
	own := len(p.headings) - 1
	p.reserve(document.MainPart, 1, func() []document.Block { return p.contentsLines(own) })
}

// contentsLines lists the headings of two levels, all but the list's own. In a
// document without chapters, the games take their place.
func (p *publication) contentsLines(own int) []document.Block {
	var lines []document.Block
	gamesListed := p.chapters > 0
	listGames := func() {
		// Indented under "Symbols", the games would seem to be its parts.
		if len(lines) > 0 && len(p.printed) > 0 && p.doc.Title != "" {
			lines = append(lines, contentsLine(document.Contents1, []document.Run{{Text: p.curl(p.doc.Title)}}, gameAnchor(p.FirstGame)))
		}
		lines, gamesListed = append(lines, p.gameLines()...), true
	}
	for i, h := range p.headings {
		if !gamesListed && h.gamesBefore > 0 {
			listGames()
		}
		if i != own && h.Mark.Level <= 2 {
			lines = append(lines, contentsLine(document.Contents1+document.Style(h.Mark.Level-1), h.Runs, h.Mark.Anchor))
		}
	}
	if !gamesListed {
		listGames()
	}
	return lines
}

// gameLines lists the games, with the ends of their numbers in line.
func (p *publication) gameLines() (lines []document.Block) {
	const figureSpace = "\u2007"
	widest := len(strconv.Itoa(p.FirstGame + len(p.printed) - 1))
	for _, game := range p.printed {
		title := strings.Repeat(figureSpace, widest-len(strconv.Itoa(game.number))) + p.outlineTitle(game)
		lines = append(lines, contentsLine(document.Contents2, []document.Run{{Text: title}}, gameAnchor(game.number)))
	}
	return lines
}

func contentsLine(style document.Style, title []document.Run, anchor document.Anchor) *document.Paragraph {
	link := &document.Link{Anchor: anchor}
	runs := slices.Clone(title)
	for i := range runs {
		runs[i].Link, runs[i].Format = link, 0
	}
	runs = append(runs, document.Run{Text: "\t", Link: link, Paged: true}, document.Run{Link: link, Kind: document.PageOf})
	return &document.Paragraph{Style: style, Runs: runs}
}
