package chessdoc

import (
	"context"
	"iter"

	"github.com/chessdoc/chessdoc/internal/input"
	"github.com/chessdoc/chessdoc/internal/locale"
	"github.com/chessdoc/chessdoc/internal/proof"
	"github.com/chessdoc/chessdoc/pgn"
)

// Games streams the games of the sources, each verified and with its diagnostics
// reported. A faulty game is still a game. An error, such as a binary source or
// one without games, ends the sequence.
func Games(ctx context.Context, sources []Source, opts Options) iter.Seq2[*pgn.Game, error] {
	return games(ctx, sources, opts.withDefaults(), nil)
}

// Check is Games with a proofreader's warnings as well: wrong results, move
// numbers and dates, the same game twice, and one player spelled two ways.
// A game is valid only until the next one; see [pgn.Options.ReuseGames].
func Check(ctx context.Context, sources []Source, opts Options) iter.Seq2[*pgn.Game, error] {
	return games(ctx, sources, opts.withDefaults(), new(proof.Reader))
}

func games(ctx context.Context, sources []Source, opts Options, proofreader *proof.Reader) iter.Seq2[*pgn.Game, error] {
	return func(yield func(*pgn.Game, error) bool) {
		reading := pgn.Options{
			Encoding:   opts.Settings.Encoding,
			Letters:    &locale.Get(opts.Settings.InputLanguage).Letters,
			Proofread:  proofreader != nil,
			ReuseGames: proofreader != nil,
		}
		for _, source := range sources {
			reading.File = source.Name
			empty := true
			for game, err := range pgn.Games(source.Reader, reading) {
				if err == nil {
					err = ctx.Err()
				}
				if err != nil {
					yield(nil, err)
					return
				}
				empty = false
				if proofreader != nil {
					proofreader.Read(game)
				}
				opts.reportAll(game.Diagnostics)
				if !yield(game, nil) {
					return
				}
			}
			if empty {
				yield(nil, input.NoGames(source.Name))
				return
			}
		}
	}
}
