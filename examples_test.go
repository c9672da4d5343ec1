package chessdoc_test

import (
	"os"
	"slices"
	"testing"

	"github.com/chessdoc/chessdoc"
	"github.com/chessdoc/chessdoc/chess"
)

// matingMoves returns the moves that force mate in so many moves or fewer.
func matingMoves(p chess.Position, moves int) []chess.Move {
	return slices.DeleteFunc(p.AppendLegal(nil), func(m chess.Move) bool {
		after := p
		after.Play(m)
		replies := after.AppendLegal(nil)
		if len(replies) == 0 || moves == 1 {
			return !after.IsCheckmate()
		}
		return slices.ContainsFunc(replies, func(reply chess.Move) bool {
			next := after
			next.Play(reply)
			return len(matingMoves(next, moves-1)) == 0
		})
	})
}

func TestEveryExerciseHasOneMateInTwo(t *testing.T) {
	for _, name := range []string{
		"examples/book/exercises.pgn", "templates/starters/book/exercises.pgn", "templates/starters/quiz/positions.pgn",
	} {
		file, err := os.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = file.Close() })
		for game, err := range chessdoc.Games(t.Context(), []chessdoc.Source{{Name: name, Reader: file}}, chessdoc.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			keys, final := matingMoves(game.Start, 2), game.Final()
			if !slices.Equal(keys, []chess.Move{game.Main.Plies[0].Move}) || len(game.Main.Plies) != 3 || !final.IsCheckmate() {
				t.Errorf("%s: %s is solved by %v", name, game.Start.FEN(), keys)
			}
		}
	}
}
