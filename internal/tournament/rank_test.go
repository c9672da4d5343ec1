package tournament

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Round 1: A beats B, C draws with D. Round 2: C beats A, B beats D.
// Round 3: A beats D, B beats C. So A and B have 2, C has 1½ and D ½.
//
//	   Sonneborn-Berger  Buchholz        Cut 1  wins
//	A  2 + ½ = 2.5       2 + 1½ + ½ = 4  3.5    2
//	B  1½ + ½ = 2        2 + 1½ + ½ = 4  3.5    2
//	C  2 + ¼ = 2.25      2 + 2 + ½ = 4.5 4      1
//	D  ¾ = 0.75          2 + 2 + 1½ = 5.5 4     0
func TestTieBreaks(t *testing.T) {
	var e Event
	for i, g := range []string{"AB", "C=D", "CA", "BD", "AD", "BC"} {
		game := Game{Round: pgn.Round{Number: i/2 + 1}, Players: [2]Player{{Name: g[:1]}, {Name: g[len(g)-1:]}}, Result: pgn.WhiteWins}
		if strings.Contains(g, "=") {
			game.Result = pgn.Draw
		}
		e.Games = append(e.Games, game)
	}
	for tieBreak, want := range map[settings.TieBreak]string{
		settings.SonnebornBerger: "1A 2.5;2B 2;3C 2.25;4D 0.75;",
		settings.Buchholz:        "1A 4;1B 4;3C 4.5;4D 5.5;",
		settings.BuchholzCut1:    "1A 3.5;1B 3.5;3C 4;4D 4;",
		settings.Wins:            "1A 2;1B 2;3C 1;4D 0;",
		settings.DirectEncounter: "1A 1;2B 0;3C;4D;",
	} {
		s := Tally(e, e.Kind())
		s.Rank([]settings.TieBreak{tieBreak})
		var got strings.Builder
		for _, c := range s.Competitors {
			fmt.Fprintf(&got, "%d%s", c.Rank, c.Name)
			if c.TieBreaks[0] != NoValue {
				fmt.Fprintf(&got, " %g", float64(c.TieBreaks[0])/float64(Unit))
			}
			got.WriteString(";")
		}
		if got.String() != want {
			t.Errorf("tie-break %d: got %s, want %s", tieBreak, &got, want)
		}
	}
}
