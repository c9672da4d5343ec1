package chess_test

import (
	"fmt"

	"github.com/chessdoc/chessdoc/chess"
)

func Example() {
	letters := chess.English()
	long := chess.Notation{Letters: chess.Figurines(), Long: true}
	p := chess.Start()
	for _, text := range []string{"d2d4", "d5", "Ngf3", "Nf6", "Sc3", "Nd2"} {
		w, ok := chess.ParseMove(text, &letters)
		if !ok {
			fmt.Println(text, "is not a move")
			continue
		}
		_, standard, err := p.Apply(w)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(standard, string(long.Append(nil, standard)))
	}
	fmt.Println(p.FEN())
	// Output:
	// d4 d2-d4
	// d5 d7-d5
	// Nf3 ♘g1-f3
	// Nf6 ♘g8-f6
	// Sc3 is not a move
	// ambiguous move: b1d2 or f3d2
	// rnbqkb1r/ppp1pppp/5n2/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R w KQkq - 2 3
}
