package compose

import (
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Finder finds the positions of games that the annotator or the settings mark.
// It is not safe for concurrent use.
type Finder struct{ setter *gameSetter }

// NewFinder returns a Finder that follows the diagram settings.
func NewFinder(s *settings.Settings) *Finder { return &Finder{newHouse(s).newGameSetter()} }

// Board returns the diagram of one position.
func (f *Finder) Board(position *chess.Position) diagram.Diagram {
	return f.setter.board(position, &notes{})
}

// Diagrams returns the diagrams that a game prints with, in their order.
func (f *Finder) Diagrams(game *pgn.Game) []diagram.Diagram {
	var diagrams []diagram.Diagram
	for _, figure := range f.setter.set(game, game.Number).figures {
		diagrams = append(diagrams, figure.Diagram)
	}
	return diagrams
}

// A FEN with these ranks, as in Chess960, begins a full game.
const unmovedPawns = "/pppppppp/8/8/8/8/PPPPPPPP/"

// Puzzles returns a game that starts from a FEN as it is. Of a full game it
// returns each marked position of the main line, with what was played next;
// such a puzzle is not SetUp.
func (f *Finder) Puzzles(game *pgn.Game) []*pgn.Game {
	if game.SetUp && !strings.Contains(game.Start.FEN(), unmovedPawns) {
		return []*pgn.Game{game}
	}
	f.setter.begin(game, game.Number)
	var puzzles []*pgn.Game
	position, plies := game.Start, game.Main.Plies
	for i := range plies {
		position.Play(plies[i].Move)
		n := f.setter.readNotes(plies[i].Notes)
		if every := f.setter.DiagramEvery; !n.diagram && (every == 0 || (i+1)%every != 0) {
			continue
		}
		z := *game
		z.Start, z.SetUp, z.Diagnostics = position, false, nil
		z.Main = pgn.Line{Intro: remarks(plies[i].Notes), Plies: plies[i+1:], Fault: game.Main.Fault}
		puzzles = append(puzzles, &z)
	}
	return puzzles
}

// remarks returns the comments among a move's notes. Its signs and
// alternatives concern the move, not the position after it.
func remarks(all []pgn.Note) []pgn.Note {
	return slices.DeleteFunc(slices.Clone(all), func(n pgn.Note) bool { return n.Kind != pgn.Comment })
}
