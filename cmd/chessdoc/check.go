package main

import (
	"bufio"
	"cmp"
	"context"
	"os"
	"slices"

	"github.com/chessdoc/chessdoc"
)

type checkCommand struct {
	Inputs []string      `arg:"" name:"input" help:"PGN or NTR files; - is standard input."`
	JSON   bool          `name:"json" help:"Print one JSON object a line for each game."`
	Flags  settingsFlags `embed:""`
}

// Help is the longer text of check --help.
func (*checkCommand) Help() string {
	return `Games are read one after another, so a file may be of any size.

Examples:

	chessdoc check round*.pgn
	chessdoc check partien.pgn --set input-language=de -v
	chessdoc check games.pgn --json > games.jsonl`
}

// Run verifies the inputs.
func (c *checkCommand) Run(ctx context.Context, con *console) error {
	job, err := openJob(expandWildcards(c.Inputs), &c.Flags, con)
	if err != nil {
		return err
	}
	defer job.close()

	stdout := bufio.NewWriterSize(os.Stdout, 64<<10)
	var games int
	var encodings []string
	for game, err := range chessdoc.Check(ctx, job.sources, job.options) {
		if err == nil && c.JSON {
			err = writeRecord(stdout, game)
		}
		if err != nil {
			return cmp.Or(stdout.Flush(), err) // the games so far are still worth having
		}
		games++
		if game.Encoding != "" && !slices.Contains(encodings, game.Encoding) {
			encodings = append(encodings, game.Encoding)
		}
	}
	if err := stdout.Flush(); err != nil {
		return err
	}

	subject, counts := job.sources[0].Name, []string{count(games, "game")}
	if len(job.sources) > 1 {
		subject = count(len(job.sources), "file")
	}
	if !con.hasErrors() {
		counts = append(counts, "no errors")
	}
	con.summarize(subject, append(counts, con.tally()...), job.remarks(encodings))
	return nil
}
