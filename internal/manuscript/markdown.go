package manuscript

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/chessdoc/chessdoc/internal/lazy"
)

// newParser returns a parser of CommonMark with tables and heading labels.
func newParser(passed passedLimit) parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(container{parser.NewListParser()}, 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(container{parser.NewBlockquoteParser()}, 800),
			util.Prioritized(parser.NewHTMLBlockParser(), 900),
			util.Prioritized(container{footnoteInPlace{extension.NewFootnoteBlockParser()}}, 999),
			util.Prioritized(parser.NewParagraphParser(), 1000),
		),
		parser.WithInlineParsers(util.Prioritized(&markupBudget{passed: passed}, 0)),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(util.Prioritized(fewDefinitions{}, 100)),
		parser.WithParagraphTransformers(util.Prioritized(narrowTables{passed}, 200)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
		parser.WithAttribute(),
	)
}

// container opens a list, quotation or footnote, unless the line is better left as text.
type container struct{ parser.BlockParser }

// Every line costs time for each block around it, so deeper markers stay text.
const maxNesting = 32

// numberedMove is a line such as "1. e4 e5", which Markdown takes for a list.
var numberedMove = lazy.Regexp(`^\s*\d{1,3}\. +[*_]*(\.\.|…|[O0][-–][O0]|(\p{Lu}|Кр|[♔-♟])?[a-h]?[1-8]?[-x:×]?[a-h][1-8])`)

func (c container) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for n := parent; n != nil; n = n.Parent() {
		depth++
	}
	// The list parser must see each item of an open list, since it keeps state between them.
	if line, _ := reader.PeekLine(); parent.Kind() != ast.KindList && (depth > maxNesting || numberedMove().Match(line)) {
		return nil, parser.NoChildren
	}
	return c.BlockParser.Open(parent, reader, pc)
}

// footnoteInPlace leaves a footnote where it was typed. Without any parser for
// them, one of a single word would vanish as the definition of a link.
type footnoteInPlace struct{ parser.BlockParser }

func (footnoteInPlace) Close(ast.Node, text.Reader, parser.Context) {}
