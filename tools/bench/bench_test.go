package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chessdoc/chessdoc/internal/testenv"
)

const games = `[White "A \"B\" #C"]
[Black "D"]

1. e4 e5 2. Nf3 {A *quiet* move} (2. f4 exf4) Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6
8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 11. c4 1/2-1/2

[White "E"]

1. d4 Ke7 *

[White "F"]

1. c4 *
`

func newBench(t *testing.T) *bench {
	b := &bench{folder: t.TempDir(), games: 2, runs: 1}
	b.input = filepath.Join(b.folder, "input.pgn")
	if err := os.WriteFile(b.input, []byte(games), 0o600); err != nil {
		t.Fatal(err)
	}
	return b
}

func mustContain(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestRun(t *testing.T) {
	b := newBench(t)
	b.pgnExtract, b.chessdoc = testenv.Program(t, "pgn-extract"), filepath.Join(b.folder, "chessdoc.exe")
	testenv.Run(t, "go", "build", "-o", b.chessdoc, "../../cmd/chessdoc")
	var table strings.Builder
	if err := b.run(t.Context(), &table); err != nil {
		t.Fatal(err)
	}
	mustContain(t, table.String(), "| 2 games and 1 diagram to PDF |", "| verify and rewrite it |", "| pgn-extract |")
	if strings.Contains(table.String(), "Typst") {
		t.Errorf("a peer that is not installed has a row:\n%s", &table)
	}
	text, _ := testenv.Run(t, "pdftotext", filepath.Join(b.folder, "book.pdf"), "-")
	mustContain(t, text, "quiet", "Game 2")

	b.typst = b.chessdoc // which knows no command "compile"
	if err := b.run(t.Context(), &table); err == nil {
		t.Error("a peer that fails is timed")
	}
}

func TestTypstGetsTheWholeGame(t *testing.T) {
	b := newBench(t)
	if got, err := b.sample("book", 1); err != nil || got != (tally{games: 1, diagrams: 1}) {
		t.Fatalf("got %+v, %v", got, err)
	}
	source, err := os.ReadFile(filepath.Join(b.folder, "book.typ"))
	if err != nil {
		t.Fatal(err)
	}
	mustContain(t, strings.ReplaceAll(string(source), "\u00a0", "."),
		`#head("A \"B\" #C – D"`, `#strong("1.e4 e5 2.♘f3")`, `#("A *quiet* move 2.f4 exf4")`,
		`#board("♜.♝♛.♜♚.\n..♟♞♝♟♟♟\n♟..♟.♞..\n.♟..♟...\n...♙♙...\n.♗♙..♘.♙\n♙♙...♙♙.\n♖♘♗♕♖.♔.")`, `#strong("11.c4 1/2-1/2")`)
}

func TestTableRow(t *testing.T) {
	const ms, mib = time.Millisecond, 1 << 20
	ours := median([]cost{{900 * ms, 40 * mib}, {100 * ms, 70 * mib}, {200 * ms, 50 * mib}})
	j := job{"job", []contender{{name: "chessdoc"}, {name: "peer"}}}
	for want, costs := range map[string][]cost{
		"| job | 0.200 s | 50 MiB | peer | 2.500 s | 400 MiB | 12.5 | 12% |\n": {ours, {2500 * ms, 400 * mib}},
		"| job | 0.200 s | 50 MiB | – | – | – | – | – |\n":                     {ours},
		"| job | 0.000 s | – | peer | 0.001 s | – | – | – |\n":                 {{}, {cpu: ms}},
	} {
		if got := tableRow(j, costs); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
