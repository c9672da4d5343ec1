package compose

import (
	"cmp"
	"slices"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/manuscript"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Script is a manuscript together with all that its files hold.
type Script struct {
	Name     string
	Nodes    []manuscript.Node // without the settings blocks
	Inserts  map[*manuscript.Block]Insert
	Pictures map[*manuscript.Picture]*document.Picture
	// Event is every game of the games and pgn blocks, selected or not, for a
	// crosstable that has no block.
	Event []*pgn.Game
}

// Insert is what one block puts into the text.
type Insert struct {
	Settings *settings.Settings
	Games    []*pgn.Game    // or puzzles
	Position chess.Position // of a diagram
}

// scriptSetter composes a manuscript, node by node.
type scriptSetter struct {
	*publication
	Script
	references
	typed map[manuscript.Kind]bool // the kinds of block that the author placed

	previous manuscript.Node // nil at the start
}

// Manuscript composes an author's text with the chess that it inserts.
func Manuscript(script Script, design Design) Result {
	m := &scriptSetter{publication: newPublication(design), Script: script, references: newReferences(), typed: map[manuscript.Kind]bool{}}
	for _, node := range script.Nodes {
		m.typed[kindOf(node)] = true
	}
	m.chooseTitle()
	m.frontMatter()
	main := mainStart(m.Nodes)
	for i, node := range m.Nodes {
		if i == main {
			m.beginMain()
		}
		m.node(node, m.Nodes[i+1:])
		m.previous = node
	}
	m.backMatter()
	m.resolveReferences()
	if len(m.doc.Sections) == 0 {
		m.add()
	}
	return m.finish()
}

// kindOf returns the kind of a block, and "" for any other node.
func kindOf(node manuscript.Node) manuscript.Kind {
	if block, ok := node.(*manuscript.Block); ok {
		return block.Kind
	}
	return ""
}

func isChapter(node manuscript.Node) bool {
	h, ok := node.(*manuscript.Heading)
	return ok && h.Level == 1
}

// chooseTitle names a document whose settings do not: by its one chapter heading, or its file.
func (m *scriptSetter) chooseTitle() {
	if len(m.Nodes) > 0 && isChapter(m.Nodes[0]) && !slices.ContainsFunc(m.Nodes[1:], isChapter) {
		heading, _ := printable(m.Nodes[0].(*manuscript.Heading).Text.String())
		m.doc.Title = cmp.Or(m.doc.Title, heading)
	}
	m.doc.Title = cmp.Or(m.doc.Title, titleFromFile(m.Name))
}

// frontMatter adds the title, and the lists that the settings ask for and no block places.
func (m *scriptSetter) frontMatter() {
	if !m.isWorksheet() || m.TitlePage {
		m.opening()
	} else if m.Title != "" || !isChapter(m.Nodes[0]) {
		m.sheetHead(cmp.Or(m.Title, m.locale.Words.Quiz))
	}
	if !m.typed[manuscript.Contents] {
		if m.Contents {
			m.contents()
		}
		m.usualSymbols()
	}
}

func (m *scriptSetter) usualSymbols() {
	if m.Symbols && !m.typed[manuscript.Symbols] {
		m.typed[manuscript.Symbols] = true
		m.symbols()
	}
}

// backMatter adds what the settings ask for and no block has placed.
func (m *scriptSetter) backMatter() {
	m.beginMain()
	m.usualSymbols()
	m.pendingSolutions()
	if len(m.printed) > 0 {
		m.indexes(m.GameIndex && !m.typed[manuscript.GameIndex], m.OpeningIndex && !m.typed[manuscript.OpeningIndex])
	}
}

// mainStart returns the node that opens the main matter: the first chapter or
// game after the contents and the key to the signs. Contents that follow games
// or end the book have no front matter before them.
func mainStart(nodes []manuscript.Node) int {
	isChess := func(node manuscript.Node) bool {
		return slices.Contains([]manuscript.Kind{manuscript.Games, manuscript.PGN, manuscript.Quiz}, kindOf(node))
	}
	contents := slices.IndexFunc(nodes, func(node manuscript.Node) bool { return kindOf(node) == manuscript.Contents })
	if slices.ContainsFunc(nodes[:contents+1], isChess) {
		contents = -1
	}
	for i := contents + 1; i < len(nodes); i++ {
		headsKey := i+1 < len(nodes) && kindOf(nodes[i+1]) == manuscript.Symbols
		opensText := i == 0 && kindOf(nodes[i]) != manuscript.Symbols && !isChapter(nodes[i])
		if isChess(nodes[i]) || isChapter(nodes[i]) && !headsKey || opensText {
			return i
		}
	}
	return 0
}

func (m *scriptSetter) node(node manuscript.Node, following []manuscript.Node) {
	switch n := node.(type) {
	case *manuscript.Heading:
		m.authorHeading(n, following)
	case *manuscript.Paragraph:
		m.paragraph(n)
	case *manuscript.Verbatim:
		m.verbatim(n)
	case *manuscript.Table:
		m.table(n)
	case *manuscript.Picture:
		m.picture(n)
	case *manuscript.Rule:
		m.add(&document.Paragraph{Style: document.Separator, Runs: []document.Run{{Text: "*" + nbsp + nbsp + "*" + nbsp + nbsp + "*"}}})
	case *manuscript.Block:
		m.block(n)
	}
}

func (m *scriptSetter) authorHeading(h *manuscript.Heading, following []manuscript.Node) {
	var t text
	m.spans(&t, h.Text)
	level := min(h.Level, 3)
	var next manuscript.Kind
	if len(following) > 0 {
		next = kindOf(following[0])
	}
	if level > 1 && isGames(next) {
		m.usualTables()
	}
	// A heading goes where its block goes, or a page could end between them.
	m.spanning = m.isWorksheet() || next == manuscript.Contents
	var anchor document.Anchor
	switch next {
	case manuscript.GameIndex:
		anchor = m.heading(document.GameIndex, level, &t)
	case manuscript.OpeningIndex:
		anchor = m.heading(document.OpeningIndex, level, &t)
	case manuscript.Contents, manuscript.Symbols:
		anchor = m.heading(document.MainPart, level, &t)
	default:
		anchor = m.ownHeading(level, &t)
	}
	m.spanning = false
	if anchor != "" {
		m.labelHeading(h, anchor)
	}
	if m.previous == nil && level == 1 && m.Title == "" && m.isWorksheet() { // it stands in for the sheet's title
		m.addAcross(document.MainPart, m.nameLine())
	}
}

func (m *scriptSetter) warn(place diag.Place, code diag.Code, message, hint string) {
	m.report(diag.Diagnostic{Severity: diag.Warning, Code: code, Place: place, Message: message, Hint: hint})
}
