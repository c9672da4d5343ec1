package compose

import (
	"slices"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

func gameOf(t *testing.T, source string) *pgn.Game {
	t.Helper()
	for game, err := range pgn.Games(strings.NewReader(source), pgn.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		return game
	}
	t.Fatal("no game")
	return nil
}

// blocksOf sets a game, and returns what follows its box.
func blocksOf(t *testing.T, style settings.GameStyle, source string) []document.Block {
	t.Helper()
	s := settings.Default()
	s.GameStyle = style
	return newHouse(s).newGameSetter().set(gameOf(t, source), 1).blocks[1:]
}

func textOf(block document.Block) string { return runsText(block.(*document.Paragraph).Runs) }

func TestDiagramsStayInsideTheirGame(t *testing.T) {
	blocks := blocksOf(t, settings.BookStyle, "1. e4 {[#]} e5 {A draw was agreed.} *")
	if !blocks[1].(*document.Figure).Floats || !blocks[2].(*document.Paragraph).Closes {
		t.Error("a diagram should float, but not past the game's last move")
	}
	if blocksOf(t, settings.BookStyle, "1. e4 {[#]} *")[1].(*document.Figure).Floats {
		t.Error("the diagram that ends a game floats")
	}
}

func TestResultWithoutMovesStandsInTheRows(t *testing.T) {
	row := blocksOf(t, settings.ClassicalStyle, "[White \"Alder\"]\n\n1-0")[0].(*document.Paragraph)
	if row.Style != document.ClassicalRow || textOf(row) != "\t\t1:0" {
		t.Errorf("got %q in %v", textOf(row), row.Style)
	}
}

func TestForkKeepsWithItsFirstBranch(t *testing.T) {
	const long = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"
	trunk := blocksOf(t, settings.BookStyle, "1. e4 (1. d4 d5 (1... e6 "+long+") (1... c6 "+long+")) *")[1].(*document.Paragraph)
	if !trunk.KeepWithNext || textOf(trunk) != "1.d4 and"+nbsp+"now:" {
		t.Errorf("got %q, kept %v", textOf(trunk), trunk.KeepWithNext)
	}
}

func TestSentenceWithoutAFullStopLeadsIntoNoVariation(t *testing.T) {
	for source, want := range map[string]string{
		"1. f3 {This is a mistake} (1. e4 {That is the move}) *": "This is a mistake",
		"1. f3 {Theory prefers} (1. e4 {with a plus}) *":         "Theory prefers 1.e4 with a plus",
		"1. f3 {Better is} (1. e4 {White is well}) *":            "Better is 1.e4 White is well",
	} {
		if got := textOf(blocksOf(t, settings.BookStyle, source)[1]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSolutionNamesNoAnnotator(t *testing.T) {
	game := gameOf(t, "[Annotator \"Alder\"]\n\n1. e4 *")
	if got := textOf(newHouse(settings.Default()).newKeySetter().answer(puzzle{Game: game, number: 1}).blocks[0]); got != "1)\t1.e4" {
		t.Errorf("got %q", got)
	}
}

func TestLastIndexEntryIsNotLeftAlone(t *testing.T) {
	var head text
	head.add("Alder", look{})
	var kept []bool
	h := newHouse(settings.Default())
	for _, block := range h.appendGroup(nil, &head, make([]indexEntry, 3), h.entryWrapper())[1:] {
		kept = append(kept, block.(*document.Paragraph).KeepWithNext)
	}
	if want := []bool{false, true, false}; !slices.Equal(kept, want) {
		t.Errorf("kept %v, want %v", kept, want)
	}
}

func TestIntroductionSpansWithAWideBlock(t *testing.T) {
	moves, heading := plainLine(document.MainLine, "1.e4"), plainLine(document.Heading2, "Puzzles")
	short, long := plainLine(document.Body, "Find the mate."), plainLine(document.Body, strings.Repeat("word ", 200))
	for _, c := range []struct {
		before   []document.Block
		spanning int
	}{
		{[]document.Block{short}, 1},
		{[]document.Block{moves, short}, 0},
		{[]document.Block{moves, heading, short}, 2},
		{[]document.Block{long, heading, heading}, 2},
		{[]document.Block{heading, long}, 0},
	} {
		p := newPublication(Design{Settings: settings.Default()})
		p.add(c.before...)
		p.addWide(&document.Table{})
		if got := len(p.doc.Sections[len(p.doc.Sections)-1].Blocks) - 1; got != c.spanning {
			t.Errorf("%d of %d blocks span the columns, want %d", got, len(c.before), c.spanning)
		}
	}
}

func TestHeadingUnderAGridSharesASectionWithItsText(t *testing.T) {
	p := newPublication(Design{Settings: settings.Default()})
	p.addWide(&document.Table{})
	var title text
	title.add("Solutions", look{})
	p.heading(document.MainPart, 1, &title)
	p.add(plainLine(document.Solution, "1)"))
	if n := len(p.doc.Sections[1].Blocks); n != 2 {
		t.Errorf("the heading's section has %d blocks", n)
	}
}

func TestNegativeScoresGetAMinus(t *testing.T) {
	if got, want := textOf(blocksOf(t, settings.BookStyle, "1. e4 {About -1.36 (-0.2), not 0.4-0.5} *")[1]), "About −1.36 (−0.2), not 0.4-0.5"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestResultsKeepWithTheirNote(t *testing.T) {
	p := newPublication(Design{Settings: settings.Default()})
	p.addLists(resultLine{}, []resultList{{lines: []resultLine{{result: "1–0"}}}}, true)
	if rows := p.doc.Sections[0].Blocks[0].(*document.Table).Rows; !rows[1].KeepWithNext {
		t.Error("a column may end between the table and its note")
	}
}

func TestAnnotatorIsNotHyphenated(t *testing.T) {
	for _, run := range blocksOf(t, settings.BookStyle, "[Annotator \"Alderman\"]\n\n1. e4 1-0")[0].(*document.Paragraph).Runs {
		if strings.Contains(run.Text, "Alderman") && run.Kind == document.Notation {
			return
		}
	}
	t.Error("the annotator is set as prose")
}
