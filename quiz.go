package chessdoc

import (
	"context"
	"fmt"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/compose"
	"github.com/chessdoc/chessdoc/internal/puzzle"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Quiz arranges positions as quiz sheets with their solutions. A source may hold
// games, whose set-up and marked positions are taken, or EPD, a list of FENs or
// lichess puzzles. The template "quiz" suits the result.
func Quiz(ctx context.Context, sources []Source, opts Options) (*Publication, error) {
	p := &Publication{opts: opts.withDefaults()}
	design, err := p.opts.design()
	if err != nil {
		return nil, err
	}
	puzzles, err := p.sample(ctx, sources, p.opts.Settings, compose.NewFinder(p.opts.Settings).Puzzles)
	if err != nil {
		return nil, err
	}
	p.take(compose.Quiz(puzzles, design))
	return p, nil
}

// A lichess file has millions of puzzles, so without a count it gives this many pages.
const lichessPages = 2

// sample reads sources of any kind and samples them. Of each game, pick makes the puzzles.
func (p *Publication) sample(ctx context.Context, sources []Source, s *settings.Settings, pick func(*pgn.Game) []*pgn.Game) ([]*pgn.Game, error) {
	wanted := puzzle.Wanted{Count: s.Count, Seed: uint64(s.Seed), Easiest: s.Rating.Least, Hardest: s.Rating.Most, Themes: s.Themes}
	kinds, opened := make([]puzzle.Kind, len(sources)), make([]Source, len(sources))
	for i, source := range sources {
		kind, reader, err := puzzle.Recognise(source.Reader)
		if err != nil {
			return nil, err
		}
		kinds[i], opened[i] = kind, Source{source.Name, reader}
		if kind == puzzle.Lichess && s.Count == 0 {
			wanted.Count = lichessPages * s.PerPage
		}
	}

	sample, unmarked := puzzle.NewSample(wanted), 0
	add := func(game *pgn.Game) {
		puzzles := pick(game)
		if len(puzzles) == 0 {
			unmarked++
		}
		for _, z := range puzzles {
			sample.Add(z)
		}
	}
	var held []*pgn.Game // games that cannot be chosen or ordered until all are read
	use := add
	if compose.Selects(s) {
		use = func(game *pgn.Game) { held = append(held, game) }
	}
	for i, source := range opened {
		if kinds[i] != puzzle.Games && compose.Selects(s) {
			p.Remarks = append(p.Remarks, "select and sort apply to games, not to the positions in "+source.Name)
		}
		var err error
		input := puzzle.Input{Name: source.Name, Reader: source.Reader, Encoding: s.Encoding, Report: p.opts.Report}
		switch kinds[i] {
		case puzzle.Lichess:
			err = input.ReadLichess(ctx, sample)
		case puzzle.Positions:
			err = input.ReadPositions(sample)
		case puzzle.Games:
			err = p.read(ctx, opened[i:i+1], Options{Settings: s, Report: p.opts.Report}, use)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(held) > 0 {
		chosen, err := compose.Select(held, s)
		if err != nil {
			return nil, err
		}
		for _, game := range chosen {
			add(game)
		}
	}
	if unmarked > 0 {
		p.Remarks = append(p.Remarks, fmt.Sprintf("games left out for want of a marked position: %d", unmarked))
	}
	return sample.Puzzles(), p.judgeSample(sample, s.Count, wanted.Count)
}

// judgeSample says so if there are fewer puzzles than were asked for, or more than were taken.
func (p *Publication) judgeSample(sample *puzzle.Sample, asked, taken int) error {
	d := diag.Diagnostic{Severity: diag.Warning, Code: "too-few-positions"}
	if sample.Matches < sample.Seen {
		d.Hint = "widen rating, or check themes: lichess spells them like fork, mateIn2 and backRankMate"
	}
	switch {
	case sample.Seen == 0:
		d.Severity, d.Message = diag.Error, "the input has no set-up or marked position"
		d.Hint = "in a game, mark a position with {[#]} after its move, or use diagram-every"
		return d
	case sample.Matches == 0:
		d.Severity, d.Message = diag.Error, fmt.Sprintf("0 of the %d positions match", sample.Seen)
		return d
	case sample.Matches < asked:
		d.Message = fmt.Sprintf("count is %d, but only %d of the %d positions match", asked, sample.Matches, sample.Seen)
		p.opts.Report(d)
	case asked == 0 && taken > 0 && sample.Matches > taken:
		p.Remarks = append(p.Remarks, fmt.Sprintf("count is not set, so %d of %d puzzles were drawn, enough for two pages", taken, sample.Matches))
	}
	return nil
}
