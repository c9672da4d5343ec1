// Bench times chessdoc beside the peers that are installed, on any PGN file:
//
//	go run ./tools/bench [-games 1000] [-runs 5] FILE.pgn
//
// It builds chessdoc from the module that it is run in. The peers are Typst and
// pgn-extract, from the PATH or from the variables TYPST and PGN_EXTRACT.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
)

// bench is one run of the benchmark. A peer that is not installed is "".
type bench struct {
	input             string
	games, runs       int
	folder            string // where the contenders work
	chessdoc          string
	typst, pgnExtract string
}

func main() {
	b := bench{typst: findPeer("TYPST", "typst"), pgnExtract: findPeer("PGN_EXTRACT", "pgn-extract")}
	flag.IntVar(&b.games, "games", 1000, "typeset the first `n` games")
	flag.IntVar(&b.runs, "runs", 5, "run each program `n` times")
	flag.Parse()
	if flag.NArg() != 1 || b.games < 1 || b.runs < 1 {
		fmt.Fprintln(os.Stderr, "usage: go run ./tools/bench [flags] FILE.pgn")
		flag.PrintDefaults()
		os.Exit(2)
	}
	b.input = flag.Arg(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.buildAndRun(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// findPeer returns the absolute path of a program, or says that there is none.
func findPeer(variable, name string) string {
	path, err := exec.LookPath(cmp.Or(os.Getenv(variable), name))
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "bench: running without %s; put it on the PATH or name it in %s\n", name, variable)
		return ""
	}
	return path
}

func (b *bench) buildAndRun(ctx context.Context) (err error) {
	if b.folder, err = os.MkdirTemp("", "chessdoc-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.folder)) }()
	b.chessdoc = filepath.Join(b.folder, "chessdoc.exe") // Windows needs the ending, and the others allow it
	build := exec.CommandContext(ctx, "go", "build", "-o", b.chessdoc, "github.com/chessdoc/chessdoc/cmd/chessdoc")
	if messages, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building chessdoc: %w\n%s", err, messages)
	}
	return b.run(ctx, os.Stdout)
}

// run prints a row of the table as each job is measured.
func (b *bench) run(ctx context.Context, w io.Writer) error {
	jobs, err := b.prepare()
	if err != nil {
		return err
	}
	if _, err := io.WriteString(w, tableHead); err != nil {
		return err
	}
	for _, j := range jobs {
		costs, err := b.race(ctx, j.contenders)
		if err != nil {
			return fmt.Errorf("%s: %w", j.title, err)
		}
		if _, err := io.WriteString(w, tableRow(j, costs)); err != nil {
			return err
		}
	}
	return nil
}
