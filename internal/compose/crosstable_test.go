package compose

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/internal/testenv"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

func TestStandingsOfRealEvents(t *testing.T) {
	for _, c := range []struct {
		file   string
		rounds settings.Ranges
		kind   settings.TableKind
		want   string
	}{
		{"tournament/tata-steel-2022.pgn", nil, settings.RoundRobinTable, "9½ Carlsen"},
		{"tournament/candidates-2024.pgn", nil, settings.RoundRobinTable, "9 Gukesh"},
		{"annotated/new-york-1924.pgn", nil, settings.RoundRobinTable, "16 Lasker, Em"},
		{"tournament/world-rapid-women-2023.pgn", settings.Ranges{{Least: 1, Most: 11}}, settings.SwissTable, "8½ 8½ 8½ "},
		{"tournament/euro-club-cup-2018-r1-5.pgn", nil, settings.TeamTable, "9 9 9 9 AVE Novy Bor"},
	} {
		data, err := os.ReadFile(testenv.Corpus(t, c.file)[0])
		if err != nil {
			t.Fatal(err)
		}
		var games []*pgn.Game
		for game, err := range pgn.Games(bytes.NewReader(data), pgn.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			games = append(games, game)
		}
		s := settings.Default()
		s.TableRounds = c.rounds
		p := newPublication(Design{Settings: s})
		all, _ := p.standings(p.house, games)
		var got strings.Builder // the score of each who shares the lead, then the winner
		leader := all[0].Competitors[0]
		for _, x := range all[0].Competitors {
			if x.Points == leader.Points {
				fmt.Fprint(&got, p.points(x.Points), " ")
			}
		}
		got.WriteString(leader.Name)
		if len(all) != 1 || all[0].Kind != c.kind || !strings.HasPrefix(got.String(), c.want) {
			t.Errorf("%s: %d events, kind %d, led by %s", c.file, len(all), all[0].Kind, &got)
		}
	}
}
