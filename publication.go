package chessdoc

import (
	"context"
	"fmt"
	"slices"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/compose"
	"github.com/chessdoc/chessdoc/internal/input"
	"github.com/chessdoc/chessdoc/internal/picture"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Publication is a composed document, ready to be written in any format.
type Publication struct {
	Games    int
	Diagrams int
	Puzzles  int
	Unsolved int // puzzles without a solution, which the key leaves out
	// Encodings names the encodings other than UTF-8 that the sources were read in.
	Encodings []string
	// Remarks tell the user of choices that were made for them.
	Remarks []string

	document *document.Document
	opts     Options
}

// Compose reads the sources and arranges their games as the settings ask. A game
// with an error is reported and printed all the same, with its fault marked.
// A source named *.md or *.markdown is a manuscript, whose blocks name the games.
// Errors that concern the input are of type [diag.Diagnostic].
func Compose(ctx context.Context, sources []Source, opts Options) (*Publication, error) {
	if len(sources) == 0 {
		return nil, input.NoGames("")
	}
	p := &Publication{opts: opts.withDefaults()}
	if hasManuscript(sources) {
		if err := p.composeManuscript(ctx, sources); err != nil {
			return nil, err
		}
		return p, nil
	}
	design, err := p.opts.design()
	if err != nil {
		return nil, err
	}
	var games []*pgn.Game
	if err := p.read(ctx, sources, p.opts, func(game *pgn.Game) { games = append(games, game) }); err != nil {
		return nil, err
	}
	chosen, err := compose.Select(games, p.opts.Settings)
	if err != nil {
		return nil, err
	}
	p.take(compose.Games(chosen, games, design))
	return p, nil
}

// Settings returns the settings that shaped the publication, a manuscript's own included.
func (p *Publication) Settings() *settings.Settings { return p.opts.Settings }

// read hands each game of the sources to use, and notes its encoding.
func (p *Publication) read(ctx context.Context, sources []Source, opts Options, use func(*pgn.Game)) error {
	for game, err := range Games(ctx, sources, opts) {
		if err != nil {
			return err
		}
		use(game)
		if game.Encoding != "" && !slices.Contains(p.Encodings, game.Encoding) {
			p.Encodings = append(p.Encodings, game.Encoding)
		}
	}
	return nil
}

func (p *Publication) take(composed compose.Result) {
	p.opts.reportAll(composed.Diagnostics)
	p.Games, p.Diagrams, p.Puzzles, p.Unsolved = composed.Games, composed.Diagrams, composed.Puzzles, composed.Unsolved
	p.document = composed.Document
	p.document.Created = p.opts.Created
}

// design returns the settings together with the logo that they name.
func (o Options) design() (compose.Design, error) {
	design, name := compose.Design{Settings: o.Settings}, o.Settings.Logo
	if name == "" {
		return design, nil
	}
	data, err := o.readFile(name, picture.MaxFileSize)
	if err != nil {
		return design, fmt.Errorf("logo: %w", err)
	}
	design.Logo, err = picture.Read(name, data, o.Settings.Print)
	return design, err
}
