package odt_test

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/testenv"
	"github.com/chessdoc/chessdoc/render/odt"
)

const pt = document.Point

// sample returns a document of pages 400 pt square, with 60 pt inside and 40 pt outside.
func sample(sections ...document.Section) *document.Document {
	sheet := document.NewStyleSheet()
	for i := range sheet.Paragraphs {
		sheet.Paragraphs[i] = document.ParagraphStyle{Size: 10 * pt, Leading: 12 * pt}
	}
	for _, style := range []document.Style{document.Caption, document.InfoHead, document.ClassicalRow, document.Header} {
		sheet.Paragraphs[style].Tabs = []document.Tab{{At: document.Whole, Align: document.Right}}
	}
	sheet.Paragraphs[document.InfoHead].Boxed = true
	sheet.Paragraphs[document.Diagram].Align = document.Center
	sheet.Paragraphs[document.Heading1].HeadingLevel = 1
	sheet.Frame = document.Frame{Fill: document.Color{R: 255, G: 255, B: 200}, Border: pt, Padding: 9 * pt, SpaceBefore: 6 * pt}
	for i := range sections {
		s := &sections[i]
		s.Page.Width, s.Page.Height, s.Page.Mirrored = 400*pt, 400*pt, true
		s.Page.Margins = document.Margins{Top: 50 * pt, Right: 40 * pt, Bottom: 50 * pt, Left: 60 * pt}
		s.Columns, s.Gap = max(s.Columns, 1), 20*pt
	}
	return &document.Document{Title: "A  <&> {games}", Author: "Ann", Language: "en", Styles: sheet, Sections: sections}
}

func line(style document.Style, text string, more ...document.Run) *document.Paragraph {
	return &document.Paragraph{Style: style, Runs: append([]document.Run{{Text: text}}, more...)}
}

func figure(caption string) *document.Figure {
	start := chess.Start()
	return &document.Figure{Diagram: diagram.New(&start), Size: 100 * pt, Narrow: true, Below: []*document.Paragraph{line(document.Caption, caption)}}
}

func picture(t *testing.T) *document.Picture {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 4, 2))); err != nil {
		t.Fatal(err)
	}
	return &document.Picture{Data: file.Bytes(), Width: 80 * pt, Height: 40 * pt, Description: `a "black" bar`}
}

func table(rows int) *document.Table {
	t := &document.Table{Columns: []document.Share{2000, 3000}, HeadRows: 1, Rules: document.OpenRules, PadX: 5 * pt, PadY: pt, Space: 6 * pt, FontSize: 8 * pt}
	for i := range rows {
		t.Rows = append(t.Rows, document.Row{Cells: []document.Cell{
			{Fill: &document.Color{R: 200, G: 200, B: 200}}, {Blocks: []document.Block{line(document.Body, "row"+strconv.Itoa(i))}},
		}})
	}
	return t
}

func write(t *testing.T, name string, doc *document.Document, into []byte) string {
	t.Helper()
	var file bytes.Buffer
	if err := odt.Write(t.Context(), &file, doc, odt.Options{Into: into}); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), name+".odt")
	if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func entry(t *testing.T, path, name string) string {
	t.Helper()
	data := read(t, path)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err == nil {
		data, err = fs.ReadFile(archive, name)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type word struct {
	Text  string  `xml:",chardata"`
	Left  float64 `xml:"xMin,attr"`
	Right float64 `xml:"xMax,attr"`
	Top   float64 `xml:"yMin,attr"`
}

// printed is a PDF's words.
type printed struct {
	t     *testing.T
	Pages []struct {
		Words []word `xml:"word"`
	} `xml:"body>doc>page"`
}

func wordsOf(t *testing.T, pdf string) printed {
	t.Helper()
	out, _ := testenv.Run(t, "pdftotext", "-bbox", pdf, "-")
	p := printed{t: t}
	if err := xml.Unmarshal([]byte(out), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

// find returns the first such word and its page, from 0.
func (p printed) find(text string) (word, int) {
	p.t.Helper()
	for i, page := range p.Pages {
		for _, w := range page.Words {
			if w.Text == text {
				return w, i
			}
		}
	}
	p.t.Fatalf("%q is not printed", text)
	return word{}, 0
}

// edges checks where one word starts and another ends.
func (p printed) edges(first, last string, left, right float64) {
	p.t.Helper()
	a, _ := p.find(first)
	b, _ := p.find(last)
	if math.Abs(a.Left-left) > 1 || math.Abs(b.Right-right) > 1 {
		p.t.Errorf("%s to %s runs from %.1f to %.1f, want %.1f to %.1f", first, last, a.Left, b.Right, left, right)
	}
}

// beside checks that the page of one word has others.
func (p printed) beside(text string, others ...string) {
	p.t.Helper()
	_, page := p.find(text)
	var all strings.Builder
	for _, w := range p.Pages[page].Words {
		all.WriteString(" " + w.Text + " ")
	}
	for _, other := range others {
		if !strings.Contains(all.String(), " "+other+" ") {
			p.t.Errorf("the page of %q lacks %q:%s", text, other, &all)
		}
	}
}
