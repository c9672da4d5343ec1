package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/chessdoc/chessdoc"
)

type buildCommand struct {
	Inputs []string      `arg:"" name:"input" help:"PGN files; - is standard input."`
	Output outputFlags   `embed:""`
	Flags  settingsFlags `embed:""`
	Strict bool          `help:"Write nothing if a game has an error."`
}

// Help is the longer text of build --help.
func (*buildCommand) Help() string {
	return `A game with an error is printed all the same, with the fault marked.

Examples:

	chessdoc build games.pgn
	chessdoc build round1.pgn round2.pgn --title "Club Championship" -o bulletin.pdf
	chessdoc build games.pgn -t classical --language de --set diagram-every=20
	chessdoc build - -o - --format pdf < games.pgn > games.pdf`
}

// Run typesets the inputs.
func (c *buildCommand) Run(ctx context.Context, con *console) error {
	job, err := openJob(c.Inputs, &c.Flags, con)
	if err != nil {
		return err
	}
	defer job.close()
	outputs, err := c.Output.plan(c.Inputs[0], job.filesRead())
	if err != nil {
		return err
	}
	if err := checkInto(job.options.Settings.Into, outputs); err != nil {
		return err
	}
	if job.options.Created, err = sourceDate(); err != nil {
		return err
	}

	publication, err := chessdoc.Compose(ctx, job.sources, job.options)
	if err != nil {
		return err
	}
	if c.Strict && con.hasErrors() {
		con.summarize("nothing written (--strict)", con.tally(), nil)
		return nil
	}
	if err := render(ctx, publication, outputs); err != nil {
		return err
	}
	if err := save(ctx, outputs); err != nil {
		return err
	}
	for _, out := range outputs {
		counts := []string{count(publication.Games, "game"), count(publication.Diagrams, "diagram")}
		if out.written.Pages > 0 {
			counts = append(counts, count(out.written.Pages, "page"))
		}
		con.summarize(out.name(), append(counts, con.tally()...), job.remarksOn(out.format, publication.Encodings))
	}
	return nil
}

// render fills the outputs. Each format is made once, so that it warns once.
func render(ctx context.Context, publication *chessdoc.Publication, outputs []*output) error {
	for i, out := range outputs {
		if same := slices.IndexFunc(outputs[:i], func(o *output) bool { return o.format == out.format }); same >= 0 {
			out.data, out.written = outputs[same].data, outputs[same].written
			continue
		}
		var data bytes.Buffer
		written, err := publication.Write(ctx, &data, out.format)
		if err != nil {
			return err
		}
		out.data, out.written = data.Bytes(), written
	}
	return nil
}

// sourceDate returns the date that reproducible builds ask for, or else zero.
func sourceDate() (time.Time, error) {
	const endOfYear9999 = 253402300799 // documents hold years of four digits
	text := os.Getenv("SOURCE_DATE_EPOCH")
	if text == "" {
		return time.Time{}, nil
	}
	seconds, err := strconv.ParseInt(text, 10, 64)
	if err != nil || seconds < 0 || seconds > endOfYear9999 {
		return time.Time{}, usageError(fmt.Sprintf("SOURCE_DATE_EPOCH is %q", text), "set it to the seconds since 1970, or unset it")
	}
	return time.Unix(seconds, 0).UTC(), nil
}
