package chessdoc_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc"
	"github.com/chessdoc/chessdoc/internal/testenv"
)

var (
	// In these tests a game begins "Game#12", and its players are written "<Alder>".
	gameHead       = regexp.MustCompile(`Game#(\d+)[^<]*<([^>]*)>[^<]*<([^>]*)>`)
	indexReference = regexp.MustCompile(`(\d+)\s*p\. ?(\d+)`)
	notLetters     = regexp.MustCompile(`\PL+`)
)

func indexOptions(t *testing.T) chessdoc.Options {
	t.Helper()
	return optionsOf(t, "classical", "og=Game#%g", "op=<%l>", "game-style=compact", "header=", "footer=")
}

type gameOnPage struct {
	page, references int
	white, black     string
}

// followIndexes wants each entry's game on the page it names, with a player whom
// the entry names, and each game listed under two players and one opening.
func followIndexes(t *testing.T, path string, total int) {
	t.Helper()
	letters := func(s string) string { return notLetters.ReplaceAllString(s, "") }
	pages, games := pageTexts(t, path), map[string]*gameOnPage{}
	for i, page := range pages {
		for _, head := range gameHead.FindAllStringSubmatch(page, -1) {
			games[head[1]] = &gameOnPage{page: i + 1, white: letters(head[2]), black: letters(head[3])}
		}
	}
	_, indexes, _ := strings.Cut(strings.Join(pages, "\n"), "Game Index")
	start := 0
	for _, at := range indexReference.FindAllStringSubmatchIndex(indexes, -1) {
		entry, game := indexes[start:at[1]], games[indexes[at[2]:at[3]]]
		start = at[1]
		if game == nil || strconv.Itoa(game.page) != indexes[at[4]:at[5]] ||
			!strings.Contains(letters(entry), game.white) && !strings.Contains(letters(entry), game.black) {
			t.Fatalf("%s: the entry %q is for %+v", path, entry, game)
		}
		game.references++
	}
	if len(games) != total {
		t.Errorf("%s: found %d games of %d", path, len(games), total)
	}
	for number, game := range games {
		if game.references != 3 {
			t.Fatalf("%s: game %s is %+v", path, number, game)
		}
	}
}

func TestEveryIndexEntryLeadsToItsGame(t *testing.T) {
	t.Parallel()
	games := contentOf(t, testenv.Corpus(t, "tournament/twic1389.pgn")[0])
	followIndexes(t, publishAs(t, "a.pdf", chessdoc.Compose, games, indexOptions(t)), 3393)
}

func TestIndexesAndGridsInLibreOffice(t *testing.T) {
	t.Parallel()
	games := contentOf(t, testenv.Corpus(t, "tournament/tata-steel-2022.pgn")[0])
	docx := []string{
		publishAs(t, "index-docx.docx", chessdoc.Compose, games, indexOptions(t)),
		publishAs(t, "grid-docx.docx", chessdoc.Quiz, backRankPuzzles(36), optionsOf(t, "quiz", "per-page=12", "page=letter", "answer-lines=1")),
	}
	odt := []string{
		publishAs(t, "index-odt.odt", chessdoc.Compose, games, indexOptions(t)),
		publishAs(t, "grid-odt.odt", chessdoc.Quiz, backRankPuzzles(18), optionsOf(t, "quiz", "answer-lines=2")),
	}
	testenv.ValidateDOCX(t, docx...)
	testenv.ValidateODT(t, odt...)
	pdfs := testenv.ConvertToPDF(t, docx[0], odt[0], docx[1], odt[1])
	followIndexes(t, pdfs[0], 91)
	followIndexes(t, pdfs[1], 91)
	checkGrid(t, pdfs[2], 12)
	checkGrid(t, pdfs[3], 6)
}
