package layout

import (
	"errors"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
)

// onePerPage is a section whose pages hold one line each.
func onePerPage(blocks ...document.Block) document.Section {
	section := a4(1, blocks...)
	section.Page.Height = 2*margin + 13*pt
	return section
}

func TestPageLimitIsExact(t *testing.T) {
	book, err := Pages(t.Context(), newDoc(onePerPage(repeated(maxPages, document.Caption, "a")...)), testFonts(t), Options{})
	if err != nil || len(book.Pages) != maxPages {
		t.Fatalf("a document at the limit: %v", err)
	}
}

func TestPageLimitStopsTheSetting(t *testing.T) {
	const lines = 8 * maxPages
	for name, blocks := range map[string][]document.Block{
		"paragraphs": repeated(lines, document.Caption, "a"),
		"newlines":   {para(document.Caption, strings.Repeat("a\n", lines))},
		"words":      {para(document.Caption, strings.Repeat(strings.Repeat("m", 40)+" ", lines))},
	} {
		doc := newDoc(onePerPage(blocks...))
		galleys, err := newGalleys(doc)
		if err != nil {
			t.Fatal(err)
		}
		j := &job{styles: &doc.Styles, fonts: testFonts(t)}
		err = j.setGalleys(t.Context(), galleys)
		if d, ok := errors.AsType[diag.Diagnostic](err); !ok || d.Code != "limit" {
			t.Errorf("%s: got %v, want the limit", name, err)
		}
		set := 0
		for _, b := range galleys[0].batches {
			set += len(b.strips)
		}
		if set > 2*maxPages {
			t.Errorf("%s: %d lines were set before the refusal", name, set)
		}
	}
}

func TestBlocksTallerThanALength(t *testing.T) {
	const lines = 200_000 // of 12 pt, where a Length ends at two million
	long := para(document.Caption, strings.Repeat("a\n", lines-1)+"a")
	for name, block := range map[string]document.Block{
		"box":    &document.Box{Paragraphs: []*document.Paragraph{long}},
		"figure": &document.Figure{Below: []*document.Paragraph{long}, Size: 100 * pt},
		"row": &document.Table{
			Columns: []document.Share{document.Whole}, Rules: document.GridRules,
			Rows: []document.Row{{Cells: []document.Cell{{Blocks: []document.Block{long}}}}},
		},
	} {
		book, err := Pages(t.Context(), newDoc(a4(1, block)), testFonts(t), Options{})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		found := 0
		for i, page := range book.Pages {
			above := margin
			for _, text := range page.Texts {
				if text.Y <= above || text.Y > page.Height-margin {
					t.Fatalf("%s: page %d has a line at %v after one at %v", name, i+1, text.Y, above)
				}
				above = text.Y
				found++
			}
		}
		if found != lines {
			t.Errorf("%s: %d of %d lines are on the pages", name, found, lines)
		}
	}
}
