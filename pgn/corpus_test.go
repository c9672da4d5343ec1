package pgn_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/internal/testenv"
	"github.com/chessdoc/chessdoc/pgn"
)

// CHESSDOC_COMPARE may name other files of the corpus, such as "*/*.pgn".
func TestAgreesWithPGNExtract(t *testing.T) {
	pattern := os.Getenv("CHESSDOC_COMPARE")
	if pattern == "" {
		pattern = "annotated/chessbase-*.pgn"
	}
	compared := 0
	for _, path := range testenv.Corpus(t, pattern) {
		theirs, complaints := testenv.Run(t, "pgn-extract", "-s", "-C", "-N", "--notags", "--nomovenumbers", "--noresults", path)
		if complaints != "" {
			continue
		}
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, game := range mustRead(t, string(text), pgn.Options{}) {
			got = appendMoves(got, &game.Main)
		}
		want := strings.Fields(strings.NewReplacer("(", " ( ", ")", " ) ").Replace(theirs))
		// Some results remain despite --noresults.
		want = slices.DeleteFunc(want, func(word string) bool { return slices.Contains([]string{"1-0", "0-1", "1/2-1/2", "*"}, word) })
		if compared++; !slices.Equal(got, want) {
			i := 0
			for i < min(len(got), len(want)) && got[i] == want[i] {
				i++
			}
			t.Errorf("%s, word %d: got %v, want %v", filepath.Base(path), i, got[i:min(len(got), i+6)], want[i:min(len(want), i+6)])
		}
	}
	if t.Logf("compared %d files", compared); compared == 0 {
		t.Error("pgn-extract complained of every file")
	}
}

func appendMoves(words []string, line *pgn.Line) []string {
	for _, ply := range line.Plies {
		words = append(words, ply.SAN.String())
		for _, note := range ply.Notes {
			if note.Kind == pgn.Variation {
				words = append(appendMoves(append(words, "("), note.Line), ")")
			}
		}
	}
	return words
}
