package pgn_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/pgn"
)

// Naming further brackets turns the short cuts off, so unused ones give the general code's reading.
func TestShortCutsAndReuseChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4)) //nolint:gosec // the games must repeat
	slips := []string{"", " ", "\n", ".", "...", `"`, "]", `\`, "0", "1", "x", "+", "(", ")", "(Q)", "\t", "!", "\x01", "[", "e.p."}
	var text strings.Builder
	for range 2000 {
		i := random.IntN(len(sample) - 1)
		text.WriteString(sample[:i] + slips[random.IntN(len(slips))] + sample[i+random.IntN(2):])
	}
	want := mustRead(t, text.String(), pgn.Options{Proofread: true, Brackets: []string{"«»"}})
	n := 0
	for game, err := range pgn.Games(strings.NewReader(text.String()), pgn.Options{Proofread: true, ReuseGames: true}) {
		if err != nil || n == len(want) {
			t.Fatalf("game %d of %d: %v", n+1, len(want), err)
		}
		if !reflect.DeepEqual(game, want[n]) {
			t.Fatalf("got  %+v\nwant %+v", game, want[n])
		}
		n++
	}
	if n != len(want) {
		t.Errorf("got %d games, want %d", n, len(want))
	}
}
