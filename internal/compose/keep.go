package compose

import (
	"strings"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/document"
)

// keepLeads keeps a column from ending on a colon or on a lone line of moves,
// which look like a heading that has lost its text.
func (s *gameSetter) keepLeads() {
	for i := 1; i < len(s.blocks); i++ {
		p, ok := s.blocks[i-1].(*document.Paragraph)
		if !ok || p.KeepWithNext {
			continue
		}
		// Of a run of rows, neither the first nor the last should be parted from what follows.
		lone := p.Style == s.moves && isOneLine(p) && (!s.holdsMoves(s.blocks[i]) || i > 1 && !s.holdsMoves(s.blocks[i-2]))
		if lone || strings.HasSuffix(p.Runs[len(p.Runs)-1].Text, ":") {
			p.KeepWithNext, p.KeepYields = true, true
		}
	}
}

// keepStartDiagram holds the diagram that opens a game to its first lines, as the header would be.
func (s *gameSetter) keepStartDiagram() {
	if s.game.SetUp && len(s.figures) > 0 {
		s.figures[0].KeepWithNext = s.blocks[len(s.blocks)-1] != document.Block(s.figures[0])
	}
}

func (s *gameSetter) holdsMoves(block document.Block) bool {
	p, ok := block.(*document.Paragraph)
	return ok && p.Style == s.moves
}

func isOneLine(p *document.Paragraph) bool {
	room := 45 // characters, in a usual column
	for _, run := range p.Runs {
		if room -= utf8.RuneCountInString(run.Text); room < 0 {
			return false
		}
	}
	return true
}

// keepLastLine keeps a closing remark of one line from standing alone at the top of a column.
func (s *gameSetter) keepLastLine() {
	if n := len(s.blocks); n >= 2 {
		before, ok := s.blocks[n-2].(*document.Paragraph)
		if last, isText := s.blocks[n-1].(*document.Paragraph); ok && isText && isOneLine(last) {
			before.KeepWithNext, before.KeepYields = true, false
		}
	}
}
