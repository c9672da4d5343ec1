package docx_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/testenv"
)

// top returns how far down its page a word first stands, in points.
func top(tb testing.TB, pdf, word string) float64 {
	tb.Helper()
	boxes, _ := testenv.Run(tb, "pdftotext", "-bbox", pdf, "-")
	m := regexp.MustCompile(`yMin="([\d.]+)"[^>]*>` + regexp.QuoteMeta(word) + `<`).FindStringSubmatch(boxes)
	if m == nil {
		tb.Fatalf("%q is not in %s", word, pdf)
	}
	y, err := strconv.ParseFloat(m[1], 64)
	check(tb, err)
	return y
}

// numberedGames are those of White1 against Black1, and so on.
func numberedGames(count int) string {
	var games strings.Builder
	for i := 1; i <= count; i++ {
		fmt.Fprintf(&games, "[Event \"Cup\"]\n[Round \"1\"]\n[White \"White%d\"]\n[Black \"Black%[1]d\"]\n[WhiteElo \"2345\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n", i)
	}
	return games.String()
}

func balancedPages(t *testing.T) []rendering {
	lastPage, err := tryBuild(t, chessdoc.ODT, numberedGames(6), nil)
	check(t, err)
	return slices.Concat(
		[]rendering{{"balanced", lastPage, func(t *testing.T, pdf string) {
			near(t, "the fourth game", top(t, pdf, "White4"), top(t, pdf, "White1"), 15)
		}}},
		inBothFormats(t, "boxes", numberedGames(6), []string{"game-index=on"}, func(t *testing.T, pdf string) {
			near(t, "the second player", top(t, pdf, "Black2"), top(t, pdf, "White2")+13, 1)
		}),
		inBothFormats(t, "short", numberedGames(1), nil, func(t *testing.T, pdf string) {
			if left, _ := edges(t, pdf, "1.e4"); left > 100 {
				t.Errorf("the moves start at %.1f pt, away from their header", left)
			}
		}))
}

// longAnnouncement has a paragraph that leads to branches and is too long for the rest of its page.
func longAnnouncement(t *testing.T) []rendering {
	note := strings.Repeat("word ", 350)
	game := fmt.Sprintf("1. e4 {%[1]s} e5 (1... c5 {Opening %[1]s} 2. Nf3 (2. Nc3 {%[1]s} d6) (2. c3 {%[1]s} d6) d6 {%[1]s}) *", note)
	return inBothFormats(t, "announcing", game, []string{"columns=1", "page=A5"}, func(t *testing.T, pdf string) {
		first, _, _ := strings.Cut(pdfText(t, pdf), "\f")
		contains(t, first, "Opening")
	})
}

// resultsInColumns has a table at the end of two columns, above the standings.
func resultsInColumns(t *testing.T) []rendering {
	var games strings.Builder
	for round, black := range strings.Fields("Birch Cedar Elm Fir Gum Hazel Ivy Juniper Larch") {
		fmt.Fprintf(&games, "[Event \"Cup\"]\n[Round \"%d\"]\n[White \"Alder\"]\n[Black %q]\n[Result \"1-0\"]\n\n1. e4 1-0\n\n", round+1, black)
	}
	return inBothFormats(t, "results", games.String(), []string{"crosstable=on", "title=Cup"}, func(t *testing.T, pdf string) {
		const middle = 595.3 / 2
		if _, right := edges(t, pdf, "Birch"); right > middle {
			t.Errorf("the first row ends at %.1f pt, outside the first column", right)
		}
	})
}

func rightHandChapters(t *testing.T) rendering {
	doc := composed(t, shortGame)
	first, second := doc.Sections[0], doc.Sections[0]
	first.Blocks = []document.Block{text(document.Heading1, "First")}
	second.Blocks, second.Start = []document.Block{text(document.Heading1, "Second")}, document.RightPage
	second.Page.Header.Odd, second.Page.FirstNumber = text(document.Header, "Recto"), 0
	doc.Sections = []document.Section{first, second}
	return rendering{"chapters", write(t, doc), func(t *testing.T, pdf string) {
		near(t, "the second heading", top(t, pdf, "Second"), top(t, pdf, "First"), 1)
	}}
}

// byWriter starts the names of files that have Writer's own departures from the schemas.
const byWriter = "writer-"

const flatLetterhead = `<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0" xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"
 office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text">
<office:automatic-styles><style:page-layout style:name="L">
<style:page-layout-properties fo:page-width="260pt" fo:page-height="700pt" fo:margin="50pt"/></style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="L">
<style:header><text:p>Club: {title}</text:p></style:header></style:master-page></office:master-styles>
<office:body><office:text><text:p>Before</text:p><text:p>{games}</text:p><text:p>After</text:p></office:text></office:body></office:document>`

// writersLetterheads fills documents that Writer saved, with less room than the crosstable was made for.
func writersLetterheads(t *testing.T) (both []rendering) {
	flat := save(t, "letterhead.fodt", []byte(flatLetterhead))
	for _, format := range []chessdoc.Format{chessdoc.DOCX, chessdoc.ODT} {
		own, err := os.ReadFile(testenv.Convert(t, string(format), flat)[0])
		check(t, err)
		file, err := tryBuild(t, format, numberedGames(2), own, "title=Spring", "crosstable=on", "columns=1")
		check(t, err)
		both = append(both, rendering{byWriter + string(format), file, func(t *testing.T, pdf string) {
			contains(t, pdfText(t, pdf), "Club: Spring", "Before", "Standings", " 2345 ", "1.e4 e5", "After")
			left, _ := edges(t, pdf, "1.e4")
			near(t, "the first move", left, 50, 1)
		}})
	}
	return both
}

func TestSpaceThatWouldStayAtTheTopIsLeftOut(t *testing.T) {
	doc := composed(t, shortGame)
	heading := text(document.Heading1, "Heading")
	doc.Styles.Paragraphs[document.Heading1].SpaceBefore = 10 * document.Point
	doc.Sections[0].Blocks = []document.Block{heading, heading, heading, &document.Table{
		Columns: []document.Share{document.Whole}, Rows: []document.Row{{}}, Space: 5 * document.Point,
	}, heading}
	const opening = `<w:p><w:pPr><w:pStyle w:val="Heading1"/><w:spacing w:before=`
	contains(t, parts(t, write(t, doc))["word/document.xml"], `<w:body>`+opening+`"0"/>`, `</w:tbl>`+opening+`"300"/>`)
}
