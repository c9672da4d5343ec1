package pgn_test

import (
	"fmt"
	"strings"

	"github.com/chessdoc/chessdoc/pgn"
)

func ExampleGames() {
	const text = `[White "Alder, Ann"] [Black "Birch, Ben"]
1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *

[White "Cedar, Cy"] [Black "Damson, Di"]
1. f2-f3 e7-e5 2. g2-g4 Qd8-h4# 0-1`

	for game, err := range pgn.Games(strings.NewReader(text), pgn.Options{File: "club.pgn"}) {
		if err != nil {
			fmt.Println(err)
			return
		}
		last := game.Main.Plies[len(game.Main.Plies)-1]
		fmt.Println(game.Tags.Get("White"), last.SAN, game.Result)
		for _, d := range game.Diagnostics {
			fmt.Println(d)
		}
	}
	// Output:
	// Alder, Ann Nf6 *
	// club.pgn:2:24: 3.Nd2 is ambiguous (game 1, Alder – Birch) (write Nbd2 or Nfd2)
	// Cedar, Cy Qh4# 0-1
}
