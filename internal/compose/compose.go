// Package compose makes every chess and house-style decision. It turns games
// and settings into a document that a renderer only has to draw.
package compose

import (
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Result is a document and what went into it.
type Result struct {
	Document    *document.Document
	Games       int
	Diagrams    int
	Puzzles     int
	Unsolved    int // puzzles without a solution
	Diagnostics []diag.Diagnostic
}

// Games composes a publication that consists of games.
func Games(games []*pgn.Game, s *settings.Settings) Result {
	h := newHouse(s)
	p := newPublication(h)
	if p.doc.Title == "" {
		p.doc.Title = commonEvent(games)
	}
	p.masthead()
	p.addGames(h, games)
	p.indexes()
	return p.finish()
}

// commonEvent returns the event of the games, if they all have the same.
func commonEvent(games []*pgn.Game) string {
	event := ""
	for i, game := range games {
		if i == 0 {
			event = game.Tags.Get("Event")
		} else if game.Tags.Get("Event") != event {
			return ""
		}
	}
	event, _ = printable(known(event))
	return event
}
