package manuscript

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// passedLimit hears of markup that stays text, because it would cost out of all proportion.
type passedLimit func(offset int, message string)

// The time for unmatched brackets and stars grows with the square of their number in a paragraph.
const maxMarkup = 2000

// markupBudget sees each sign of inline markup first, and makes text of those that pass maxMarkup.
type markupBudget struct {
	passed passedLimit
	block  ast.Node
	used   int // in block
}

func (*markupBudget) Trigger() []byte { return []byte("![]*_<`") }

func (b *markupBudget) Parse(block ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	if block != b.block {
		b.block, b.used = block, 0
	}
	if b.used++; b.used <= maxMarkup {
		return nil
	}
	_, rest := reader.PeekLine()
	if b.used == maxMarkup+1 {
		b.passed(rest.Start, "the paragraph passes the limit of 2,000 signs of markup, so the rest print as typed")
	}
	reader.Advance(1)
	return ast.NewTextSegment(rest.WithStop(rest.Start + 1))
}

// fewDefinitions reads the definitions of links, except in a paragraph of so many
// lines that they would pass maxMarkup. Each definition costs time for every line after it.
type fewDefinitions struct{}

func (fewDefinitions) Transform(p *ast.Paragraph, reader text.Reader, pc parser.Context) {
	if p.Lines().Len() <= maxMarkup {
		parser.LinkReferenceParagraphTransformer.Transform(p, reader, pc)
	}
}

// Short rows are filled up, so a wide head would turn a small file into millions of cells.
const maxColumns = 63

// narrowTables reads the tables of up to maxColumns.
type narrowTables struct{ passed passedLimit }

func (n narrowTables) Transform(p *ast.Paragraph, reader text.Reader, pc parser.Context) {
	for i := range p.Lines().Len() {
		segment := p.Lines().At(i)
		line := bytes.Trim(segment.Value(reader.Source()), "| \t\n")
		if bytes.Count(line, []byte("|")) >= maxColumns && len(bytes.Trim(line, "|-: \t")) == 0 {
			n.passed(segment.Start, "the table passes the limit of 63 columns, so it prints as text")
			return
		}
	}
	extension.NewTableParagraphTransformer().Transform(p, reader, pc)
}
