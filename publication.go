package chessdoc

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/compose"
	"github.com/chessdoc/chessdoc/pgn"
)

// Publication is a composed document, ready to be written in any format.
type Publication struct {
	Games    int
	Diagrams int
	// Encodings names the encodings other than UTF-8 that the sources were read in.
	Encodings []string

	document *document.Document
	opts     Options
}

// Compose reads the sources and arranges their games as the settings ask. A game
// with an error is reported and printed all the same, with its fault marked.
// Errors that concern the input are of type [diag.Diagnostic].
func Compose(ctx context.Context, sources []Source, opts Options) (*Publication, error) {
	if len(sources) == 0 {
		return nil, noGames("")
	}
	p := &Publication{opts: opts.withDefaults()}
	var games []*pgn.Game
	for game, err := range Games(ctx, sources, p.opts) {
		if err != nil {
			return nil, err
		}
		games = append(games, game)
		if game.Encoding != "" && !slices.Contains(p.Encodings, game.Encoding) {
			p.Encodings = append(p.Encodings, game.Encoding)
		}
	}

	composed := compose.Games(games, p.opts.Settings)
	p.opts.reportAll(composed.Diagnostics)
	p.Games, p.Diagrams, p.document = composed.Games, composed.Diagrams, composed.Document
	p.document.Created = opts.Created
	if p.document.Title == "" {
		p.document.Title = stem(sources[0].Name)
	}
	return p, nil
}

// stem returns a file's name without its folder and extension.
func stem(path string) string {
	_, name := filepath.Split(path)
	return strings.ToValidUTF8(strings.TrimSuffix(name, filepath.Ext(name)), "\ufffd")
}
