// Chessdoc typesets chess games. Run chessdoc --help for its commands.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
)

// commandLine declares the commands. Each lives in the file of its name.
type commandLine struct {
	Build     buildCommand     `cmd:"" help:"Typeset games or a manuscript as PDF, DOCX, ODT or plain text."`
	Quiz      quizCommand      `cmd:"" help:"Make quiz sheets of positions, with their solutions."`
	Diagram   diagramCommand   `cmd:"" help:"Draw a FEN, or every marked position of a file, as PNG, SVG or PDF."`
	Check     checkCommand     `cmd:"" help:"Verify every move, and write nothing."`
	Normalize normalizeCommand `cmd:"" help:"Verify games and rewrite them as standard PGN or NTR."`
	ASCII     asciiCommand     `cmd:"" name:"ascii" help:"Turn the signs of a ChessBase text export into plain ASCII."`
	Init      initCommand      `cmd:"" help:"Start a book, a bulletin or a quiz from a small project that builds as it is."`
	Settings  settingsCommand  `cmd:"" help:"Print every setting with its meaning, as a settings file."`

	Quiet   bool             `short:"q" xor:"volume" help:"Print only errors and warnings."`
	Verbose bool             `short:"v" xor:"volume" help:"Also list corrections, and every repeat of a message."`
	Version kong.VersionFlag `help:"Print the version."`
}

const description = `Typeset chess games, with every move verified.

Examples:

	chessdoc build games.pgn
	chessdoc build round*.pgn --title "Club Championship" -o bulletin.pdf
	chessdoc init book my-book
	chessdoc build my-book/book.md -o book.pdf -o book.docx
	chessdoc quiz tactics.pgn --per-page 4
	chessdoc check games.pgn
	chessdoc settings > house.txt

The exit status is 0 when done, 1 when some games have errors, and 2 when nothing was done.`

// The exit statuses.
const (
	statusDone        = 0
	statusFaultyGames = 1
	statusNothingDone = 2
)

// errReported ends a command whose reasons are already on the console.
var errReported = errors.New("already reported")

func main() {
	// A closed pipe is then a failed write like any other.
	signal.Ignore(syscall.SIGPIPE)
	paceCollector()
	os.Exit(run(context.Background(), os.Args[1:]))
}

func run(ctx context.Context, args []string) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	var line commandLine
	parser := kong.Must(&line,
		kong.Name("chessdoc"),
		kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Vars{"version": "chessdoc " + version(), "templates": templateNames(), "formats": formatNames()},
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(flagsLast(parser.Model.Node, args))
	con := newConsole(os.Stderr, line.Quiet, line.Verbose)
	if err != nil {
		con.fail(usageError(err.Error(), "run chessdoc --help"))
		return statusNothingDone
	}

	err = command.Run(con)
	con.flush()
	switch {
	case errors.Is(err, errReported), errors.Is(err, syscall.EPIPE):
		return statusNothingDone
	case err != nil:
		con.fail(err)
		return statusNothingDone
	case con.hasErrors():
		return statusFaultyGames
	}
	return statusDone
}

// release is set by the linker when release archives are built.
var release string

// version returns the release, or what the Go toolchain recorded: a tag, or a commit and its date.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
