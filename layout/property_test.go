package layout

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/document"
)

// randomDoc gives each paragraph a link of its own, by which its lines are found again.
type randomDoc struct {
	writer
	*document.Document
	paragraphs []*document.Paragraph
}

func newRandomDoc(seed uint64) *randomDoc {
	d := &randomDoc{writer: newWriter(seed), Document: newDoc()}
	width, height := length(300+d.IntN(300))*pt, length(350+d.IntN(500))*pt
	for range 1 + d.IntN(4) {
		section := a4(1 + d.IntN(3))
		section.Page.Width, section.Page.Height, section.Start = width, height, document.Start(d.IntN(3))
		for range d.IntN(160) {
			section.Blocks = append(section.Blocks, d.block())
		}
		d.Sections = append(d.Sections, section)
	}
	return d
}

func (d *randomDoc) note(p *document.Paragraph) *document.Paragraph {
	p.Runs[0].Link = &document.Link{URL: strconv.Itoa(len(d.paragraphs))}
	d.paragraphs = append(d.paragraphs, p)
	return p
}

func (d *randomDoc) block() document.Block {
	text := func(style document.Style, words int) *document.Paragraph {
		return d.note(para(style, d.prose(1+d.IntN(words))))
	}
	switch d.IntN(16) {
	case 0:
		return text(document.Heading1, 3)
	case 1:
		return &document.Box{Paragraphs: []*document.Paragraph{text(document.InfoHead, 1+d.IntN(8)/7*900)}}
	case 2, 3:
		return &document.Figure{
			Size: length(60+d.IntN(300)) * pt, Floats: d.IntN(2) == 0, Narrow: d.IntN(2) == 0,
			Below: []*document.Paragraph{text(document.Caption, 6)},
		}
	case 4:
		table := &document.Table{Columns: []document.Share{document.Whole}, Rules: document.Rules(d.IntN(3)), PadX: pt, PadY: pt}
		for range d.IntN(9) {
			cell := document.Cell{Blocks: []document.Block{text(document.InfoDetails, 3+d.IntN(30)/29*900)}}
			table.Rows = append(table.Rows, document.Row{Cells: []document.Cell{cell}})
		}
		return table
	case 5:
		return d.note(para(document.ClassicalRow, "\t"+d.prose(1)+"\t"+d.prose(1+d.IntN(4))+"\t"+d.prose(1+d.IntN(4))))
	case 6:
		return d.note(para(document.CompactGame, d.prose(1+d.IntN(15))+"\t"+d.prose(1+d.IntN(2)*d.IntN(15))))
	case 7:
		return d.note(para(document.Branch1, "a)\t"+strings.Repeat("www.long", d.IntN(30))+" "+d.prose(20)))
	case 8, 9, 10:
		return d.note(d.moves(1, 1+d.IntN(30)))
	}
	return text(document.Body, 90)
}

// foundLine is a line of the book, with the column that it is in.
type foundLine struct {
	text   string
	column [2]int // page and left edge
}

// lines reads the book back, paragraph by paragraph.
func (d *randomDoc) lines(t *testing.T, book *Book) [][]foundLine {
	t.Helper()
	found := make([][]foundLine, len(d.paragraphs))
	latest := -1
	for n := range book.Pages {
		page := &book.Pages[n]
		for _, link := range page.Links {
			id, _ := strconv.Atoi(link.Target.URL)
			if d.paragraphs[id].Style != document.Caption { // its figure may float
				if id < latest {
					t.Fatalf("page %d: paragraph %d comes after %d", n, id, latest)
				}
				latest = id
			}
			section := d.sectionOf(id)
			pitch := section.ColumnWidth() + gutter
			left := margin + (link.X-margin)/pitch*pitch
			line := foundLine{column: [2]int{n, int(left)}}
			for i := range page.Texts {
				text := &page.Texts[i]
				if text.Y <= link.Y || text.Y > link.Y+link.Height || text.X < link.X || text.X >= link.X+link.Width {
					continue
				}
				if text.X < margin || text.end() > left+section.ColumnWidth()+pt/10 || text.Y < margin || text.Y > page.Height-margin {
					t.Fatalf("page %d: %q is outside its column", n, text.string())
				}
				if strings.Trim(text.string(), ".") != "" || text.LetterSpace == 0 {
					line.text += text.string()
				}
			}
			found[id] = append(found[id], line)
		}
	}
	return found
}

func (d *randomDoc) sectionOf(id int) *document.Section {
	holds := func(b document.Block) bool { return slices.Contains(paragraphsOf(b), d.paragraphs[id]) }
	i := slices.IndexFunc(d.Sections, func(s document.Section) bool { return slices.ContainsFunc(s.Blocks, holds) })
	return &d.Sections[i]
}

func paragraphsOf(b document.Block) (all []*document.Paragraph) {
	switch b := b.(type) {
	case *document.Paragraph:
		return append(all, b)
	case *document.Box:
		return b.Paragraphs
	case *document.Figure:
		return b.Below
	case *document.Table:
		for _, row := range b.Rows {
			all = append(all, paragraphsOf(row.Cells[0].Blocks[0])...)
		}
	}
	return all
}

func TestRandomDocuments(t *testing.T) {
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			d := newRandomDoc(seed)
			book := typeset(t, d.Document)
			found := d.lines(t, book)
			for id, lines := range found {
				checkParagraph(t, d.paragraphs[id], lines)
			}
			d.checkKeeps(t, found)
			for n, page := range book.Pages {
				for _, board := range page.Boards {
					if board.Y < margin || board.Y+board.Height > page.Height-margin {
						t.Errorf("page %d: a board is outside the text area", n)
					}
				}
			}
		})
	}
}

const seeds = 30

func checkParagraph(t *testing.T, p *document.Paragraph, lines []foundLine) {
	t.Helper()
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.text)
	}
	bare := strings.NewReplacer(" ", "", "\t", "", "-", "")
	if got := strings.Join(texts, " "); bare.Replace(got) != bare.Replace(p.Runs[0].Text) {
		t.Fatalf("%q became %q", p.Runs[0].Text, texts)
	} else if p.Runs[0].Kind == document.Notation && got != p.Runs[0].Text {
		t.Errorf("a move is split: %q", texts)
	}
	if n := len(lines); n > 1 && (p.Style == document.Body || p.Style == document.MainLine) &&
		(lines[0].column != lines[1].column || lines[n-1].column != lines[n-2].column) {
		t.Errorf("widow or orphan in %q", texts)
	}
}

func (d *randomDoc) checkKeeps(t *testing.T, found [][]foundLine) {
	t.Helper()
	for id := 1; id+1 < len(found); id++ {
		before, p, next := d.paragraphs[id-1], d.paragraphs[id], d.paragraphs[id+1]
		// After a box, the chain of keeps may be taller than a column.
		if p.Style != document.Heading1 || next.Style != document.Body || before.Style == document.InfoHead ||
			before.Style == document.Heading1 || len(found[id+1]) < 2 || d.sectionOf(id) != d.sectionOf(id+1) {
			continue
		}
		if found[id][0].column != found[id+1][1].column {
			t.Errorf("heading %d is parted from its text", id)
		}
	}
}

func TestCoreCountChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	doc := newRandomDoc(3).Document
	doc.Sections = append(doc.Sections, a4(2, newWriter(1).games(60, true)...))
	one := typeset(t, doc)
	runtime.GOMAXPROCS(2)
	if !reflect.DeepEqual(one, typeset(t, doc)) {
		t.Error("one core and two give different books")
	}
}

func TestPageReferencesAreExact(t *testing.T) {
	for seed := range uint64(10) {
		w := newWriter(seed)
		var index, body []document.Block
		for i := range 200 {
			anchor := document.Anchor(fmt.Sprint("g", i))
			target := para(document.Body, fmt.Sprintf("<%s> %s", anchor, w.prose(w.IntN(90))))
			target.Mark = &document.Mark{Anchor: anchor, Title: string(anchor), Level: 1}
			entry := para(document.Body, w.prose(w.IntN(12))+fmt.Sprintf(" %s=", anchor))
			entry.Runs = append(entry.Runs, document.Run{Kind: document.PageOf, Link: &document.Link{Anchor: anchor}}, document.Run{Text: ";"})
			index, body = append(index, entry), append(body, target)
		}
		section := a4(2, slices.Concat(index, body, index)...)
		section.Page.Height = 200 * pt
		book := typeset(t, newDoc(section))
		var all string
		for i := range book.Pages {
			all += pageText(&book.Pages[i])
		}
		if len(book.Outline) != len(body) {
			t.Fatalf("the outline has %d entries", len(book.Outline))
		}
		for _, entry := range book.Outline {
			page := &book.Pages[entry.Page]
			if !strings.Contains(pageText(page), "<"+entry.Title+">") {
				t.Fatalf("%s is not on its page", entry.Title)
			}
			if want := fmt.Sprintf("%s=%d;", entry.Title, page.Number); strings.Count(strings.ReplaceAll(all, "|", ""), want) != 2 {
				t.Fatalf("seed %d: %s is not there twice", seed, want)
			}
		}
	}
}
