package docx_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/chessdoc/chessdoc"
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/testenv"
)

func TestIntoKeepsTheUsersText(t *testing.T) {
	const (
		equation = `<w:p><m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"><m:r><m:t>{x}</m:t></m:r></m:oMath></w:p>`
		// The InfoBox has one 110 twips inside the column.
		rightTab = `<w:tab w:val="right" w:leader="none" w:pos="`
	)
	var files []string
	for name, c := range map[string]struct{ body, start, end, markup, styles string }{
		"alone":  {body: paragraph("{games}"), start: "Game 1", end: "c6|", styles: rightTab + "3890"},
		"split":  {body: paragraph("{ti", "t", "le}{", "author} x") + paragraph("{", "gam", "es", "}"), start: "T {author}&lt;A&gt; x|Game 1", end: "c6|"},
		"shared": {body: paragraph("Before {ga", "mes} after {title}"), start: "Before |Game 1", end: "| after T {author}|"},
		"braces": {body: paragraph("} {{title}} {", "{other} }{") + equation + paragraph("{games}"), start: "} {T {author}} {{other} }{|{x}|Game 1", markup: equation},
		"bookmark": {
			body:  `<w:p><w:bookmarkStart w:id="7" w:name="here"/>` + runs("{games}") + `<w:bookmarkEnd w:id="7"/></w:p>`,
			start: "Game 1", markup: `</w:p><w:bookmarkEnd w:id="7"/>`,
		},
		"link": {body: `<w:p><w:hyperlink w:anchor="a">` + runs("a{games}b{game_index}c") + `</w:hyperlink></w:p>`, start: "a|Game 1", end: "|c|", markup: "Game Index"},
		"section": {
			body:  `<w:p><w:pPr><w:sectPr><w:pgSz w:w="8880" w:h="9000"/></w:sectPr></w:pPr>` + runs("a{games}") + `</w:p>` + paragraph("b"),
			start: "a|Game 1", end: "c6||b|", styles: rightTab + "5890",
		},
		"cell": {
			body:  `<w:tbl><w:tblPr/><w:tblGrid><w:gridCol w:w="3216"/></w:tblGrid><w:tr><w:tc>` + paragraph("{games}") + `</w:tc></w:tr></w:tbl><w:p/>`,
			start: "Game 1", markup: `</w:p></w:tc>`, styles: rightTab + "2890",
		},
	} {
		data := build(t, shortGame, letterhead(t, c.body, "{author}: {title}", ""), "title=T {author}", "author=<A>")
		files = append(files, save(t, name+".docx", data))
		got := parts(t, data)
		if text := plain(got["word/document.xml"]); !strings.HasPrefix(text, c.start) || !strings.HasSuffix(text, c.end) {
			t.Errorf("%s: got %s", name, text)
		}
		contains(t, got["word/document.xml"], c.markup)
		contains(t, got["word/styles.xml"], c.styles)
		contains(t, plain(got["word/header1.xml"]), "&lt;A&gt;: T {author}|")
	}
	testenv.ValidateDOCX(t, files...)
}

func TestIntoFindsPlaceholdersHoweverTheyAreSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	words := []string{"{title}", "{author}", "{", "}", "{title", "é", " "}
	for range 100 {
		var text string
		for range 8 {
			text += words[random.IntN(len(words))]
		}
		texts := []string{""}
		for _, r := range text {
			if random.IntN(3) == 0 {
				texts = append(texts, "")
			}
			texts[len(texts)-1] += string(r)
		}
		into := letterhead(t, paragraph("a")+paragraph(texts...)+paragraph("{games}"), "", "")
		got := plain(parts(t, build(t, "1. e4 *", into, "title=T", "author=A"))["word/document.xml"])
		contains(t, got, "a|"+strings.NewReplacer("{title}", "T", "{author}", "A").Replace(text)+"|")
	}
}

func TestIntoPrefersTheUsersStyle(t *testing.T) {
	const own = `<w:style w:type="paragraph" w:styleId="Kommentar"><w:name w:val="Chess Comment"/></w:style>` +
		`<w:style w:type="paragraph" w:styleId="ChessMainLine"><w:name w:val="Something Else"/></w:style>`
	got := parts(t, build(t, shortGame, letterhead(t, paragraph("{games}"), "", own)))
	contains(t, got["word/document.xml"], `<w:pStyle w:val="Kommentar"/>`, `<w:pStyle w:val="ChessMainLine0"/>`)
	if styles := got["word/styles.xml"]; !strings.Contains(styles, own) || strings.Count(styles, `"Chess Comment"`) != 1 {
		t.Errorf("got %s", styles)
	}
}

func TestIntoRefuses(t *testing.T) {
	good := letterhead(t, paragraph("{games}"), "", "")
	for want, into := range map[string][]byte{
		"has no {games}":  letterhead(t, paragraph("{game}"), "", ""),
		"more than once":  letterhead(t, paragraph("{games}{games}"), "", ""),
		"in a header":     letterhead(t, paragraph("{games}"), "{games}", ""),
		"not a valid zip": good[:len(good)/2],
		"syntax error":    letterhead(t, "<w:p>", "", ""),
		"nested elements": letterhead(t, strings.Repeat("<w:p>", 600), "", ""),
	} {
		data, err := tryBuild(t, chessdoc.DOCX, shortGame, into)
		if d, _ := errors.AsType[diag.Diagnostic](err); !strings.Contains(d.Message, want) || d.Place.File != "own.docx" || len(data) > 0 {
			t.Errorf("%s: got %v and %d bytes", want, err, len(data))
		}
	}
}

func TestFilesAreFilledAtOnce(t *testing.T) {
	into := letterhead(t, paragraph("{ti", "tle}{games}"), "{title}", "")
	want := build(t, shortGame, into)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			if got, err := tryBuild(t, chessdoc.DOCX, shortGame, into); err != nil || !bytes.Equal(got, want) {
				t.Errorf("the file differs from the first: %v", err)
			}
		})
	}
	wg.Wait()
}
