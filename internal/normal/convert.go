package normal

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/input"
	"github.com/chessdoc/chessdoc/pgn"
)

// Summary is what a conversion did.
type Summary struct {
	Games     int
	Encodings []string // of the input, other than UTF-8
	LeftOut   []string // the first few tags that NTR has no place for
}

// flushSize is how many bytes of whole games are gathered for one write.
const flushSize = 128 << 10

// Convert streams the games of r to w and reports their diagnostics. Of reading, it
// uses the file name, the encoding and the letters. An input without games is an error.
func (c *Config) Convert(w io.Writer, r io.Reader, reading pgn.Options, report func(diag.Diagnostic)) (Summary, error) {
	reading.Format, reading.Brackets, reading.RawHeaders = c.FmtIn, c.BracketIn, !c.ConvertHdrs
	reading.ReuseGames = true
	v := conversion{Config: c, report: report, writing: pgn.WriteOptions{
		Tight: !c.VerboseOut, BraceVariations: c.BraceTrans && c.scans('('), RawHeaders: !c.ConvertHdrs,
	}}
	if !c.BraceTrans {
		v.writing.Brackets = c.BracketIn
	}
	for game, err := range pgn.Games(r, reading) {
		if err == nil && len(v.text) >= flushSize {
			_, err = w.Write(v.text)
			v.text = v.text[:0]
		}
		if err != nil {
			return v.Summary, err
		}
		v.add(game)
	}
	if v.Games == 0 {
		return v.Summary, input.NoGames(reading.File)
	}
	_, err := w.Write(v.text)
	return v.Summary, err
}

// conversion is the state of one call of Convert.
type conversion struct {
	*Config
	Summary
	writing pgn.WriteOptions
	report  func(diag.Diagnostic)
	text    []byte // not yet written
}

func (v *conversion) add(game *pgn.Game) {
	v.Games++
	if game.Encoding != "" && !slices.Contains(v.Encodings, game.Encoding) {
		v.Encodings = append(v.Encodings, game.Encoding)
	}
	for _, d := range game.Diagnostics {
		if d.Code != "text-between-games" { // it is carried over
			v.report(d)
		}
	}
	if !v.BracketOut || !v.ComLevelOut || v.BraceTrans {
		v.editLine(&game.Main)
	}
	start := len(v.text)
	if v.FmtOut != pgn.NTR || !v.addNTR(game) {
		v.editTags(game)
		v.text = game.AppendPGN(v.text, v.writing)
	}
	if bytes.Contains(v.text[start:], []byte("｝")) {
		v.reportBraces(game, &game.Main)
	}
}

// reportBraces warns of each comment in a line whose braces the writer had to change.
func (v *conversion) reportBraces(game *pgn.Game, line *pgn.Line) {
	notes := slices.Clone(line.Intro)
	for _, ply := range line.Plies {
		notes = append(notes, ply.Notes...)
	}
	if line.Fault != nil {
		notes = append(notes, line.Fault.Rest...)
	}
	for _, note := range notes {
		if note.Kind == pgn.Variation {
			v.reportBraces(game, note.Line)
		} else if note.Kind == pgn.Comment && strings.Contains(note.Text, "}") {
			v.report(diag.Diagnostic{
				Severity: diag.Warning, Code: "brace-in-comment", Place: game.PlaceOf(note),
				Message: fmt.Sprintf("a comment cannot hold }, so it is written as ｝ (game %d)", game.Number),
			})
		}
	}
}

// addNTR reports whether NTR could hold the game.
func (v *conversion) addNTR(game *pgn.Game) bool {
	var err error
	if v.text, err = game.AppendNTR(v.text, v.writing); err != nil {
		v.report(diag.Diagnostic{
			Severity: diag.Error, Code: "not-ntr", Place: game.Place,
			Message: fmt.Sprintf("%v (game %d)", err, game.Number), Hint: "this game is written as PGN instead",
		})
		return false
	}
	const maxLeftOut = 8
	for _, tag := range game.Tags {
		if name := lostInNTR(tag, game); name != "" && len(v.LeftOut) < maxLeftOut && !slices.Contains(v.LeftOut, name) {
			v.LeftOut = append(v.LeftOut, name)
		}
	}
	return true
}

// lostInNTR names what an NTR header leaves out of a tag, or returns "".
func lostInNTR(tag pgn.Tag, game *pgn.Game) string {
	switch tag.Name {
	case "Event", "Site", "Round", "White", "Black", "Result", "WhiteElo", "BlackElo", "ECO":
		return ""
	case "Date":
		if date := game.Tags.Date(); date == (pgn.Date{Year: date.Year}) {
			return ""
		}
		return "day and month"
	}
	return tag.Name
}
