package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/pgn"
)

// record is one line of check --json. Scripts rely on its field names.
type record struct {
	File        string            `json:"file"`
	Line        int               `json:"line"`
	Tags        map[string]string `json:"tags"`
	Moves       []string          `json:"moves"`
	FEN         string            `json:"fen"`
	Result      string            `json:"result"`
	Diagnostics []finding         `json:"diagnostics"`
}

type finding struct {
	Severity string    `json:"severity"`
	Code     diag.Code `json:"code"`
	Line     int       `json:"line"`
	Column   int       `json:"column"`
	Message  string    `json:"message"`
	Hint     string    `json:"hint"`
}

func recordOf(game *pgn.Game) record {
	r := record{
		File:        game.Place.File,
		Line:        game.Place.Line,
		Tags:        map[string]string{},
		Moves:       make([]string, len(game.Main.Plies)),
		Result:      game.Result.String(),
		Diagnostics: make([]finding, len(game.Diagnostics)),
	}
	for _, tag := range game.Tags {
		r.Tags[tag.Name] = game.Tags.Get(tag.Name)
	}
	for i, ply := range game.Main.Plies {
		r.Moves[i] = ply.SAN.String()
	}
	final := game.Final()
	r.FEN = final.FEN()
	for i, d := range game.Diagnostics {
		r.Diagnostics[i] = finding{d.Severity.String(), d.Code, d.Place.Line, d.Place.Column, d.Message, d.Hint}
	}
	return r
}

// writeRecord writes a game as one line of JSON.
func writeRecord(w io.Writer, game *pgn.Game) error {
	line, err := json.Marshal(recordOf(game))
	if err != nil {
		return err
	}
	_, err = w.Write(append(escapeControls(line), '\n'))
	return err
}

// escapeControls escapes what JSON permits in a string but would steer a terminal.
func escapeControls(line []byte) []byte {
	var escaped []byte
	for {
		i := bytes.IndexFunc(line, steersTerminal)
		if i < 0 {
			return append(escaped, line...)
		}
		c, size := utf8.DecodeRune(line[i:])
		escaped = fmt.Appendf(append(escaped, line[:i]...), `\u%04x`, c)
		line = line[i+size:]
	}
}
