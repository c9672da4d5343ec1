package compose

import (
	"slices"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/manuscript"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// block inserts chess, in the block's own house style.
func (m *scriptSetter) block(b *manuscript.Block) {
	insert, h := m.Inserts[b], m.house
	if insert.Settings != h.Settings {
		h = newHouse(insert.Settings)
	}
	_, m.headed = m.previous.(*manuscript.Heading)
	switch b.Kind {
	case manuscript.Games, manuscript.PGN:
		m.headed = false
		m.usualTables()
		m.games(b, h)
	case manuscript.Diagram:
		m.diagram(b, h)
	case manuscript.Quiz:
		m.quiz(b, h)
	case manuscript.Solutions:
		m.key(b, h)
	case manuscript.Results:
		m.addResults(h, insert.Games)
	case manuscript.Crosstable:
		m.addCrosstable(h, insert.Games)
	case manuscript.Contents:
		m.contents()
		m.headed = false
		m.usualSymbols()
	case manuscript.Symbols:
		m.symbols()
	case manuscript.GameIndex:
		m.index(document.GameIndex, h.GameIndexTitle, h.gameIndex)
	case manuscript.OpeningIndex:
		m.index(document.OpeningIndex, h.OpeningIndexTitle, h.openingIndex)
	}
	m.headed = false
}

// usualTables adds the results and standings that the settings ask for and no block places.
func (m *scriptSetter) usualTables() {
	if !m.Crosstable || m.typed[manuscript.Crosstable] {
		return
	}
	m.typed[manuscript.Crosstable] = true
	if !m.typed[manuscript.Results] {
		var games []*pgn.Game
		seen := map[*pgn.Game]bool{}
		for _, node := range m.Nodes {
			if !isGames(kindOf(node)) {
				continue
			}
			for _, game := range m.Inserts[node.(*manuscript.Block)].Games {
				if !seen[game] {
					seen[game], games = true, append(games, game)
				}
			}
		}
		m.addResults(m.house, games)
	}
	m.addCrosstable(m.house, m.Event)
}

func isGames(kind manuscript.Kind) bool { return kind == manuscript.Games || kind == manuscript.PGN }

// games adds a block's games. Its label names the first.
func (m *scriptSetter) games(b *manuscript.Block, h *house) {
	first := len(m.printed)
	m.addGames(h, m.Inserts[b].Games)
	if first < len(m.printed) {
		game := m.printed[first]
		m.label(b.Label, numberedTarget(gameAnchor(game.number), game.number, h.GameNumberFormat, 'g'))
	}
}

func (m *scriptSetter) diagram(b *manuscript.Block, h *house) {
	position := m.Inserts[b].Position
	f := h.newFigure(&position, &notes{})
	m.numberFigure(h, f)
	m.result.Diagrams++
	var t text
	h.prose(&t, b.Caption, look{})
	f.Below = t.appendParagraph(nil, document.Caption)
	if b.Label.Text != "" {
		if len(f.Above)+len(f.Below) == 0 { // only a paragraph can be a destination
			f.Below = []*document.Paragraph{{Style: document.Caption, Runs: []document.Run{{Text: nbsp}}}}
		}
		anchor := diagramAnchor(m.numbered)
		slices.Concat(f.Above, f.Below)[0].Mark = &document.Mark{Anchor: anchor}
		m.label(b.Label, numberedTarget(anchor, m.numbered, h.DiagramNumberFormat, 'd'))
	}
	m.add(f)
}

// isWorksheet reports whether each quiz fills pages of its own.
func (m *scriptSetter) isWorksheet() bool { return m.Template == "quiz" && m.typed[manuscript.Quiz] }

func (m *scriptSetter) quiz(b *manuscript.Block, h *house) {
	puzzles := m.numberPuzzles(h, m.Inserts[b].Games)
	switch {
	case h.Solutions == settings.SolutionsOnly || len(puzzles) == 0:
	case m.isWorksheet():
		m.sheet(h, puzzles)
	default:
		// The boards are small enough for a page of them under a chapter's heading.
		const headEms = 12
		table := m.grid(h, puzzles, min(headEms*h.FontSize, h.textHeight()/4))
		table.PadY, table.Space = h.FontSize/4, h.FontSize
		for i := range table.Rows {
			table.Rows[i].Height = 0
		}
		m.addWide(table)
	}
}

// sheet fills the rest of the page with puzzles, or the next page if little is left.
func (m *scriptSetter) sheet(h *house, puzzles []puzzle) {
	head, known := m.heightOnPage()
	if !known {
		m.breakTo(document.NewPage)
		head = 0
	}
	space := h.FontSize / 2
	table := m.grid(h, puzzles, head+2*space)
	table.Space = space
	m.addWide(table)
	m.breakTo(document.NewPage)
}

// heightOnPage estimates what stands on the open page, as long as that is a little text.
func (m *scriptSetter) heightOnPage() (height document.Length, known bool) {
	if m.pageBreak {
		return 0, true
	}
	for _, section := range slices.Backward(m.doc.Sections) {
		for _, block := range section.Blocks {
			switch b := block.(type) {
			case *document.Paragraph:
				height += m.height(b, m.textWidth()) // columns only shorten the last lines
			case *document.Picture:
				_, h := b.Fit(section.ColumnWidth())
				height += h + m.doc.Styles.Paragraphs[b.Style].SpaceBefore + m.doc.Styles.Paragraphs[b.Style].SpaceAfter
			default:
				return 0, false
			}
			if height > m.textHeight()/2 {
				return 0, false
			}
		}
		if section.Start != document.SamePage {
			break
		}
	}
	return height, true
}

// key adds the solutions since the last key, under a heading that suits their place.
func (m *scriptSetter) key(b *manuscript.Block, h *house) {
	if len(m.unanswered) == 0 {
		m.warn(b.Place, "no-solutions", "no puzzle with a solution stands before this block", "put it after a quiz block whose puzzles have moves")
	}
	if h != m.house {
		for i := range m.unanswered {
			m.unanswered[i].house = h
		}
	}
	if h.Solutions == settings.SolutionsNone {
		m.unanswered = nil
	}
	m.solutionsUnder(min(m.depth+1, 2))
}

// pendingSolutions adds those that no block has printed, where their settings ask for a key.
func (m *scriptSetter) pendingSolutions() {
	m.unanswered = slices.DeleteFunc(m.unanswered, func(z puzzle) bool { return z.house.Solutions == settings.SolutionsNone })
	m.solutionsUnder(1)
}

func (m *scriptSetter) solutionsUnder(level int) {
	if len(m.unanswered) > 0 {
		var t text
		t.add(m.locale.Words.Solutions, look{})
		m.heading(document.MainPart, level, &t)
		m.solutions()
	}
}
