package compose

import (
	"slices"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// galley is one game, set.
type galley struct {
	blocks      []document.Block
	opening     *document.Paragraph // the first among the blocks
	figures     []*document.Figure  // those among the blocks
	diagnostics []diag.Diagnostic
}

// gameSetter sets one game after another.
type gameSetter struct {
	*house // for the game in hand
	usual  *house
	arrangement
	text
	galley
	game    *pgn.Game
	number  int
	heading string // of the chapter, which a game need not repeat

	style     document.Style // of the paragraph being built
	renumber  bool           // something stands between the last move and the next
	rowOpen   bool           // a Classical row has White's move and awaits Black's
	over      bool           // the last move is set, and no diagram may float past it
	resumes   bool           // the paragraph being built goes on after a diagram
	announces bool           // the paragraph being built leads to a list of branches
	sizes     map[*pgn.Line]lineSize
	unknown   []pgn.NAG // already reported
}

// arrangement says how the main line and its notes share paragraphs.
type arrangement struct {
	moves    document.Style // of the main line's paragraphs
	inline   bool           // notes run on in those paragraphs
	diagrams bool
}

func (a arrangement) inRows() bool { return a.moves == document.ClassicalRow }

var arrangements = [...]arrangement{
	settings.BookStyle:      {moves: document.MainLine, diagrams: true},
	settings.ClassicalStyle: {moves: document.ClassicalRow, diagrams: true},
	settings.CompactStyle:   {moves: document.CompactGame, diagrams: true, inline: true},
}

func (h *house) newGameSetter() *gameSetter {
	return &gameSetter{house: h, usual: h, arrangement: arrangements[h.GameStyle]}
}

func (s *gameSetter) set(game *pgn.Game, number int) galley {
	s.begin(game, number)
	s.header()
	s.mainLine()
	return s.end()
}

func (s *gameSetter) begin(game *pgn.Game, number int) {
	s.galley = galley{blocks: s.blocks[:0]}
	s.house = s.usual.forComments(game)
	s.game, s.number, s.over = game, number, false
	s.renumber, s.dropped, s.sizes, s.unknown = true, false, nil, nil
}

func (s *gameSetter) end() galley {
	s.flush()
	s.keepStartDiagram()
	s.keepLeads()
	s.keepLastLine()
	s.opening = s.firstParagraph()
	if s.dropped {
		s.diagnostics = append(s.diagnostics, controlWarning(s.game.Place, "this game"))
	}
	g := s.galley
	g.blocks = slices.Clone(g.blocks)
	return g
}

// open goes on with the paragraph being built if it has the style, or starts one.
func (s *gameSetter) open(style document.Style) {
	if s.style != style {
		s.start(style)
	}
}

// start begins a new paragraph.
func (s *gameSetter) start(style document.Style) {
	s.flush()
	s.style = style
}

// flush ends the paragraph being built.
func (s *gameSetter) flush() {
	if p := s.paragraph(s.style); p != nil {
		p.KeepWithNext, p.Closes = s.announces, s.over
		if s.resumes && s.style >= document.Branch1 && s.style <= document.Branch4 {
			p.Runs = slices.Insert(p.Runs, 0, document.Run{Text: "\t"}) // only a label hangs
		}
		s.blocks = append(s.blocks, p)
	}
	s.renumber, s.rowOpen, s.announces, s.resumes = true, false, false, false
}

func (s *gameSetter) endAs(style document.Style) {
	s.style = style
	s.flush()
}

// spot is a position and the move that led to it.
type spot struct {
	position chess.Position
	move     chess.Written
	played   bool // false at the start of the game
}

func (at *spot) play(ply *pgn.Ply) {
	at.position.Play(ply.Move)
	at.move, at.played = ply.SAN, true
}

// lastMove returns the number and the side of the move that led here.
func (at *spot) lastMove() (number int, side chess.Color) {
	side = at.position.Turn().Other()
	return at.position.MoveNumber() - int(side), side
}
