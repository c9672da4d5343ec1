package puzzle

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/lazy"
	"github.com/chessdoc/chessdoc/pgn"
)

// columns says where a row has the fields that matter. Rating and themes are -1 if they were deleted.
type columns struct{ fen, moves, rating, themes int }

// lichessColumns is the order of a file without a header.
var lichessColumns = columns{fen: 1, moves: 2, rating: 3, themes: 7}

var separators = []rune{',', ';', '\t'}

// table reads the rows of one file, whichever separator a spreadsheet gave it.
type table struct {
	columns
	line    strings.Reader
	records *csv.Reader // of line, so that a stray quote spoils only its own row
}

// ReadLichess offers each row of a lichess puzzle file to the sample. Only the
// rows that the sample takes are played through.
func (in Input) ReadLichess(ctx context.Context, sample *Sample) error {
	var t *table
	return in.eachLine(func(l line) error {
		if t == nil {
			if !isLichess(l.text) {
				in.Report(l.problem(diag.Note, "text-before-rows", "the line above the table is left out", ""))
				return nil
			}
			t = newTable(l.text)
		}
		row, err := t.split(l.text)
		if err == nil && t.takeHeader(row) {
			return nil
		}
		rating, err := t.check(row, err)
		if err != nil {
			in.Report(l.problem(diag.Error, "bad-row", err.Error()+"; the row is left out", ""))
		} else {
			sample.offer(rating, cell(row, t.themes), func() *pgn.Game { return in.lichessPuzzle(l, t.columns, row, rating) })
		}
		return ctx.Err()
	})
}

func newTable(firstRow string) *table {
	t := &table{columns: lichessColumns}
	t.records = csv.NewReader(&t.line)
	t.records.FieldsPerRecord, t.records.ReuseRecord, t.records.LazyQuotes = -1, true, true
	t.records.Comma = slices.MaxFunc(separators, func(a, b rune) int {
		return strings.Count(firstRow, string(a)) - strings.Count(firstRow, string(b))
	})
	t.records.TrimLeadingSpace = t.records.Comma != '\t'
	return t
}

func (t *table) split(text string) ([]string, error) {
	t.line.Reset(text)
	return t.records.Read()
}

// takeHeader learns the columns from a row that names them. Joined files have several.
func (t *table) takeHeader(row []string) bool {
	named, ok := header(row)
	if ok {
		t.columns = named
	}
	return ok
}

// header finds the columns by their names. FEN and Moves alone could head anybody's
// table, in which the first move is not the opponent's.
func header(row []string) (columns, bool) {
	find := func(name string) int {
		return slices.IndexFunc(row, func(cell string) bool { return strings.EqualFold(strings.Trim(cell, `" `), name) })
	}
	fen := find("FEN")
	if fen < 0 {
		return columns{}, false
	}
	named := columns{fen, find("Moves"), find("Rating"), find("Themes")}
	return named, named.moves >= 0 && max(named.rating, named.themes, find("PuzzleId")) >= 0
}

// isLichess says whether a line is the header or a row of a lichess file.
func isLichess(text string) bool {
	_, named := header(strings.FieldsFunc(text, func(r rune) bool { return slices.Contains(separators, r) }))
	return named || lichessRow().MatchString(text)
}

// cell returns the text in a column that the file may lack.
func cell(row []string, column int) string {
	if column < 0 {
		return ""
	}
	return strings.TrimSpace(row[column])
}

// A rating is below 10,000, so "1.807" can only be a spreadsheet's thousands, and "1807,00" its decimals.
var formattedRating = lazy.Regexp(`^(\d?)[.,'’ \x{202f}]?(\d{3})(?:[.,]0+)?$`)

// check returns the rating of a row that has all its fields.
func (t *table) check(row []string, err error) (rating int, _ error) {
	if err != nil {
		return 0, err
	}
	if needed := max(t.fen, t.moves, t.rating, t.themes) + 1; len(row) < needed {
		return 0, fmt.Errorf("a puzzle needs %d columns, not %d", needed, len(row))
	}
	text := cmp.Or(cell(row, t.rating), "0") // unrated
	if rating, err = strconv.Atoi(text); err != nil {
		rating, err = strconv.Atoi(formattedRating().ReplaceAllString(text, "$1$2"))
	}
	if err != nil {
		return 0, fmt.Errorf("the rating %.20q is no number", text)
	}
	return rating, nil
}

// lichessPuzzle plays the opponent's move, which a row has before the puzzle begins.
func (in Input) lichessPuzzle(l line, at columns, row []string, rating int) *pgn.Game {
	game := in.start(l, cell(row, at.fen))
	if game == nil {
		return nil
	}
	game.Main = in.play(l, game.Start, strings.Fields(row[at.moves]))
	if len(game.Main.Plies) == 0 {
		in.Report(l.problem(diag.Error, "bad-row", "without its first move the puzzle has no position; the row is left out", ""))
		return nil
	}
	game.Start.Play(game.Main.Plies[0].Move)
	game.Main.Plies = game.Main.Plies[1:]
	game.Tags = pgn.Tags{{Name: "Rating", Value: strconv.Itoa(rating)}, {Name: "Themes", Value: cell(row, at.themes)}}
	return game
}
