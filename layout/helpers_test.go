package layout

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/fonts"
)

const (
	pt     = document.Point
	margin = 50 * pt
	gutter = 18 * pt
)

func testStyles() document.StyleSheet {
	sheet := document.NewStyleSheet()
	p := sheet.Paragraphs
	for i := range p {
		p[i] = document.ParagraphStyle{Size: 10 * pt, Leading: 12 * pt}
	}
	for _, style := range []document.Style{document.Body, document.MainLine, document.Branch1} {
		p[style].Align, p[style].Hyphenate, p[style].SpaceAfter = document.Justify, true, 3*pt
	}
	p[document.MainLine].Format = document.Bold
	p[document.Branch1].Indent, p[document.Branch1].FirstIndent = 24*pt, -14*pt
	p[document.Heading1] = document.ParagraphStyle{
		Typeface: document.Sans, Size: 14 * pt, Leading: 17 * pt, Align: document.Center, KeepWithNext: true,
		SpaceBefore: 12 * pt, SpaceAfter: 5 * pt, RuleBelow: pt / 2, RuleGap: 2 * pt,
	}
	p[document.ClassicalRow].Tabs = []document.Tab{
		{At: 25 * document.Percent, Align: document.Right}, {At: 30 * document.Percent}, {At: 70 * document.Percent},
	}
	p[document.CompactGame].Tabs = []document.Tab{{At: document.Whole, Align: document.Right, Leader: document.Dots}}
	p[document.Header].Tabs = []document.Tab{
		{At: 50 * document.Percent, Align: document.Center}, {At: document.Whole, Align: document.Right},
	}
	p[document.Caption].Align = document.Center
	p[document.Diagram].SpaceBefore, p[document.Diagram].SpaceAfter = 4*pt, 6*pt
	sheet.Frame = document.Frame{
		Fill: document.Color{R: 235, G: 235, B: 235}, Border: pt / 2, Padding: 4 * pt, SpaceBefore: 12 * pt, SpaceAfter: 5 * pt,
	}
	return sheet
}

func a4(columns int, blocks ...document.Block) document.Section {
	return document.Section{
		Page: document.Page{
			Width: 595 * pt, Height: 842 * pt,
			Margins: document.Margins{Top: margin, Right: margin, Bottom: margin, Left: margin},
		},
		Columns: columns, Gap: gutter, Blocks: blocks,
	}
}

func newDoc(sections ...document.Section) *document.Document {
	return &document.Document{Styles: testStyles(), Sections: sections}
}

func para(style document.Style, text string) *document.Paragraph {
	return &document.Paragraph{Style: style, Runs: []document.Run{{Text: text}}}
}

func repeated(n int, style document.Style, text string) (blocks []document.Block) {
	for range n {
		blocks = append(blocks, para(style, text))
	}
	return blocks
}

func everyThird(word string) (offsets []int) {
	for i := 3; i <= len(word)-3; i += 3 {
		offsets = append(offsets, i)
	}
	return offsets
}

func testFonts(tb testing.TB) *fonts.Set {
	tb.Helper()
	set, err := fonts.NewSet(fonts.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return set
}

func typeset(tb testing.TB, doc *document.Document) *Book {
	tb.Helper()
	book, err := Pages(tb.Context(), doc, testFonts(tb), Options{Hyphenate: everyThird})
	if err != nil {
		tb.Fatal(err)
	}
	return book
}

func (t *Text) string() string {
	var b strings.Builder
	for _, w := range t.Words {
		for _, g := range w.Glyphs {
			b.WriteRune(g.Rune)
		}
	}
	return b.String()
}

// end returns where the last glyph ends, worked out as a renderer would.
func (t *Text) end() length {
	x, advance := t.X-t.LetterSpace, 0
	for _, w := range t.Words {
		advance += int(w.Advance)
		x += t.LetterSpace * length(len(w.Glyphs))
		if w.Space {
			x += t.WordSpace
		}
	}
	return x + t.Size.Scale(advance, fonts.Em)
}

func near(a, b length) bool { return max(a-b, b-a) <= pt/10 }

func pageText(p *Page) string {
	var texts []string
	for i := range p.Texts {
		texts = append(texts, p.Texts[i].string())
	}
	return strings.Join(texts, "|")
}

// writer makes up text.
type writer struct{ *rand.Rand }

func newWriter(seed uint64) writer { return writer{rand.New(rand.NewPCG(seed, 1))} }

func (w writer) prose(words int) string {
	vocabulary := strings.Fields("the a of and is to in White Black pawn bishop position, advantage nevertheless " +
		"compensation. attack with for better would have been counterplay threatens now but after queenside and/or")
	out := make([]string, words)
	for i := range out {
		out[i] = vocabulary[w.IntN(len(vocabulary))]
	}
	return strings.Join(out, " ")
}

func (w writer) moves(from, n int) *document.Paragraph {
	pieces := []string{"", "", "♘", "♗", "♖", "♕x", "♔"}
	out := make([]string, 2*n)
	for i := range out {
		out[i] = fmt.Sprintf("%s%c%d", pieces[w.IntN(len(pieces))], 'a'+w.IntN(8), 1+w.IntN(8))
		if i%2 == 0 {
			out[i] = fmt.Sprintf("%d.%s", from+i/2, out[i])
		}
	}
	return &document.Paragraph{Style: document.MainLine, Runs: []document.Run{{Text: strings.Join(out, " "), Kind: document.Notation}}}
}

// games returns n games of some forty moves, with a figure after every ten.
func (w writer) games(n int, floats bool) (blocks []document.Block) {
	for range n {
		blocks = append(blocks, &document.Box{Paragraphs: []*document.Paragraph{
			para(document.InfoHead, w.prose(3)), para(document.InfoPlayer, w.prose(2)), para(document.InfoPlayer, w.prose(2)),
		}})
		figures := 2 + w.IntN(5)
		for i := range figures {
			blocks = append(blocks, w.moves(1+10*i, 10), &document.Figure{
				Size: 170 * pt, Floats: floats, Below: []*document.Paragraph{para(document.Caption, "Position")},
			})
		}
		blocks = append(blocks, w.moves(1+10*figures, 1+w.IntN(9)))
	}
	return blocks
}
