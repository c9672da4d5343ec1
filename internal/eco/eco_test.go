package eco

import (
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/pgn"
)

func TestOf(t *testing.T) {
	for text, want := range map[string]Opening{
		"1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. a3": {"B90", "Sicilian Defense: Najdorf Variation"},
		"1. Nf3 d6 2. d4 c5 3. e4 cxd4 4. Nxd4 a6 5. Nc3 Nf6":       {"B90", "Sicilian Defense: Najdorf Variation"},
		`[ECO "c60a"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 Nge7`:              {"C60", "Ruy Lopez: Cozio Defense"},
		`[ECO "C60"] 1. d4`: {"C60", "Ruy Lopez"},
		`[ECO "?"] [FEN "8/8/8/3k4/8/3K4/3P4/8 w - - 0 1"] 1. Kc3 Kc5`: {},
	} {
		var got Opening
		for game, err := range pgn.Games(strings.NewReader(text), pgn.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			got = Of(game)
		}
		if got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}
