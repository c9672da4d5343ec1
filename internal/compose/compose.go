// Package compose makes every chess and house-style decision. It turns games
// and settings into a document that a renderer only has to draw.
package compose

import (
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Design is what shapes a whole document.
type Design struct {
	Settings *settings.Settings
	Logo     *document.Picture // the picture that the setting names, or nil
}

// Result is a document and what went into it.
type Result struct {
	Document    *document.Document
	Games       int
	Diagrams    int
	Puzzles     int
	Unsolved    int // puzzles without a solution
	Diagnostics []diag.Diagnostic
}

// Games composes a publication that consists of games, which Select chose
// from all. Standings count all.
func Games(games, all []*pgn.Game, design Design) Result {
	p := newPublication(design)
	if p.doc.Title == "" {
		p.doc.Title = p.fallbackTitle(games)
	}
	p.opening()
	if p.Contents {
		p.contents()
	}
	if p.Symbols {
		p.symbols()
	}
	p.beginMain()
	if p.Crosstable {
		p.addResults(p.house, games)
		p.addCrosstable(p.house, all)
	}
	chapters := []chapter{{games: games}}
	if p.Chapters {
		chapters = findChapters(games)
	}
	for _, c := range chapters {
		var t text
		p.phrase(&t, c.title)
		p.ownHeading(1, &t)
		p.addGames(p.house, c.games)
	}
	p.indexes(p.GameIndex, p.OpeningIndex)
	return p.finish()
}
