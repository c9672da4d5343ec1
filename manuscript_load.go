package chessdoc

import (
	"context"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/compose"
	"github.com/chessdoc/chessdoc/internal/locale"
	"github.com/chessdoc/chessdoc/internal/manuscript"
	"github.com/chessdoc/chessdoc/internal/picture"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// loader fetches what a manuscript's blocks and pictures name. It reads a file
// once, however many blocks take games from it.
type loader struct {
	*Publication
	script   compose.Script
	files    map[gameFile][]*pgn.Game
	pictures map[string]*document.Picture
	inEvent  map[gameFile]bool
	reported map[*pgn.Game]bool
}

// gameFile is a file and the settings that decide how it is read.
type gameFile struct{ name, encoding, language string }

func (p *Publication) load(ctx context.Context, name string, nodes []manuscript.Node) (compose.Script, error) {
	l := loader{
		Publication: p,
		script: compose.Script{
			Name: name, Nodes: nodes,
			Inserts:  map[*manuscript.Block]compose.Insert{},
			Pictures: map[*manuscript.Picture]*document.Picture{},
		},
		files: map[gameFile][]*pgn.Game{}, pictures: map[string]*document.Picture{},
		inEvent: map[gameFile]bool{}, reported: map[*pgn.Game]bool{},
	}
	var tables []*manuscript.Block // they may concern the games of later blocks
	for _, node := range nodes {
		var err error
		switch n := node.(type) {
		case *manuscript.Picture:
			l.script.Pictures[n], err = l.picture(n.File)
		case *manuscript.Block:
			if isTable(n) {
				tables = append(tables, n)
			} else {
				l.script.Inserts[n], err = l.insert(ctx, n)
			}
		}
		if err != nil {
			return l.script, err
		}
	}
	for _, block := range tables {
		var err error
		if l.script.Inserts[block], err = l.insert(ctx, block); err != nil {
			return l.script, err
		}
	}
	return l.script, nil
}

func isTable(b *manuscript.Block) bool {
	return b.Kind == manuscript.Results || b.Kind == manuscript.Crosstable
}

func (l *loader) picture(file manuscript.Value) (*document.Picture, error) {
	if l.pictures[file.Text] == nil {
		data, err := l.opts.readFile(file.Text, picture.MaxFileSize)
		if err == nil {
			l.pictures[file.Text], err = picture.Read(file.Text, data, l.opts.Settings.Print)
		}
		if err != nil {
			return nil, unreadable(file, err)
		}
	}
	return l.pictures[file.Text], nil
}

func (l *loader) insert(ctx context.Context, b *manuscript.Block) (insert compose.Insert, err error) {
	if err := ctx.Err(); err != nil {
		return insert, err
	}
	s := l.opts.Settings
	if len(b.Keys) > 0 {
		s = s.Clone()
		if err := l.opts.reportUntilFatal(s.Apply(b.Settings)); err != nil {
			return insert, err
		}
	}
	insert.Settings = s
	switch b.Kind {
	case manuscript.Diagram:
		insert.Position, err = parseFEN(b.FENs[0].Text, b.FENs[0].Place)
	case manuscript.Quiz:
		insert.Games, err = l.puzzles(ctx, b, s)
	case manuscript.Games, manuscript.PGN, manuscript.Results, manuscript.Crosstable:
		insert.Games, err = l.games(ctx, b, s)
	}
	if d, ok := err.(diag.Diagnostic); ok && d.Place.File == "" { //nolint:errorlint // a wrapped one has its own words
		d.Place = b.Place
		err = d
	}
	return insert, err
}

// games returns the games that a block selects. Only their faults are reported,
// since the others are no part of the document.
func (l *loader) games(ctx context.Context, b *manuscript.Block, s *settings.Settings) ([]*pgn.Game, error) {
	games, err := l.candidates(ctx, b, s)
	if err != nil {
		return nil, err
	}
	// The document's select chooses among the games of files, and leaves standings whole.
	if slices.Contains(b.Keys, "select") || b.Kind == manuscript.Games || b.Kind == manuscript.Results || b.Kind == manuscript.PGN && slices.Contains(b.Keys, "sort") {
		if games, err = compose.Select(games, s); err != nil {
			return nil, err
		}
	}
	for _, game := range games {
		if !l.reported[game] {
			l.reported[game] = true
			l.opts.reportAll(game.Diagnostics)
		}
	}
	return games, nil
}

func (l *loader) candidates(ctx context.Context, b *manuscript.Block, s *settings.Settings) (games []*pgn.Game, err error) {
	switch {
	case b.Kind == manuscript.PGN:
		games, err = typedGames(b, s)
		l.script.Event = append(l.script.Event, games...)
		return games, err
	case len(b.Files) == 0 && len(l.script.Event) == 0:
		return nil, diag.Diagnostic{
			Severity: diag.Error, Code: "bad-block", Hint: `add a line file = "NAME"`,
			Message: "the " + string(b.Kind) + " block names no file, and the manuscript has no games",
		}
	case len(b.Files) == 0:
		return slices.Clone(l.script.Event), nil
	}
	for _, file := range b.Files {
		key := gameFile{file.Text, s.Encoding, s.InputLanguage}
		if l.files[key] == nil {
			if l.files[key], err = l.readGames(ctx, file, s); err != nil {
				return nil, err
			}
		}
		games = append(games, l.files[key]...)
		if !isTable(b) && !l.inEvent[key] {
			l.inEvent[key], l.script.Event = true, append(l.script.Event, l.files[key]...)
		}
	}
	return games, nil
}

func (l *loader) readGames(ctx context.Context, file manuscript.Value, s *settings.Settings) (games []*pgn.Game, err error) {
	f, err := l.opts.openNamed(file)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // it is only read
	err = l.read(ctx, []Source{{file.Text, f}}, Options{Settings: s}, func(game *pgn.Game) { games = append(games, game) })
	return games, err
}

func typedGames(b *manuscript.Block, s *settings.Settings) (games []*pgn.Game, err error) {
	reading := pgn.Options{File: b.Place.File, FirstLine: b.Game.Place.Line, Letters: &locale.Get(s.InputLanguage).Letters}
	for game, err := range pgn.Games(strings.NewReader(b.Game.Text), reading) {
		if err != nil {
			return nil, err
		}
		games = append(games, game)
	}
	if len(games) == 0 {
		return nil, diag.Diagnostic{Severity: diag.Error, Code: "no-games", Message: "the pgn block has no game"}
	}
	return games, nil
}

func (l *loader) puzzles(ctx context.Context, b *manuscript.Block, s *settings.Settings) ([]*pgn.Game, error) {
	var sources []Source
	for _, file := range b.Files {
		f, err := l.opts.openNamed(file)
		if err != nil {
			return nil, err
		}
		defer f.Close() //nolint:errcheck // it is only read
		sources = append(sources, Source{file.Text, f})
	}
	var list strings.Builder
	for _, fen := range b.FENs {
		if placement, _, _ := strings.Cut(fen.Text, " "); strings.Count(placement, "/") != 7 {
			_, err := parseFEN(fen.Text, fen.Place) // such a list would be taken for games
			return nil, err
		}
		list.WriteString(fen.Text + "\n")
	}
	if len(b.FENs) > 0 {
		sources = append(sources, Source{b.Place.File, strings.NewReader(list.String())})
	}
	report := l.opts.Report
	defer func() { l.opts.Report = report }()
	l.opts.Report = func(d diag.Diagnostic) {
		if line := d.Place.Line; d.Place.File == b.Place.File && line >= 1 && line <= len(b.FENs) {
			d.Place = b.FENs[line-1].Place
		} else if d.Place.File == "" {
			d.Place = b.Place
		}
		report(d)
	}
	puzzles, err := l.sample(ctx, sources, s, compose.NewFinder(s).Puzzles)
	if err != nil || !slices.Contains(b.Keys, "select") {
		return puzzles, err
	}
	return compose.Select(puzzles, s)
}
