package main

import (
	"fmt"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/pgn"
)

// Typst gets a page like the bulletin template's, made as cheaply as it can be:
// a board is one tiled block with eight lines of text, and no word is markup.
const typstPreamble = `#set page("a4", columns: 2, margin: 2cm, numbering: "1")
#set text(10pt, font: ("Libertinus Serif", "DejaVu Sans Mono"))
#set par(justify: true, leading: 0.55em, spacing: 0.55em)
#let chequer = tiling(size: (36pt, 36pt), {
  place(dx: 18pt, square(size: 18pt, fill: silver))
  place(dy: 18pt, square(size: 18pt, fill: silver))
})
#let head(names, event) = block(sticky: true, above: 1.4em)[#strong(names) \ #event]
#let board(ranks) = pad(x: 50% - 72pt, y: 4pt, block(width: 144pt, breakable: false, fill: chequer, stroke: black, {
  set par(justify: false, leading: 0pt)
  text(29.8pt, font: "DejaVu Sans Mono", top-edge: 17pt, bottom-edge: -1pt, ranks)
}))
`

// typstGame returns a game as Typst source, with all the chess work done.
func typstGame(game *pgn.Game) (source string, diagrams int) {
	tags := game.Tags
	t := typstWriter{}
	fmt.Fprintf(&t.source, "#head(%s, %s)\n", literal(tags.Get("White")+" – "+tags.Get("Black")),
		literal(tags.Get("Event")+", "+tags.Get("Site")+" "+tags.Get("Date")))
	position := game.Start
	t.notes(position, game.Main.Intro)
	t.flush("")
	for i, ply := range game.Main.Plies {
		before := position
		t.move(&position, ply)
		due := (i+1)%diagramEvery == 0
		if len(ply.Notes) > 0 || due {
			t.flush("strong")
			t.notes(before, ply.Notes)
			t.flush("")
		}
		if due {
			fmt.Fprintf(&t.source, "\n#board(%s)\n", literal(ranks(&position)))
			diagrams++
		}
	}
	t.words = append(t.words, game.Result.String())
	t.flush("strong")
	return t.source.String() + "\n", diagrams
}

type typstWriter struct {
	source strings.Builder
	words  []string // not yet in the source
}

// flush writes the words as one string, handed to a function unless that is "".
func (t *typstWriter) flush(function string) {
	if len(t.words) > 0 {
		fmt.Fprintf(&t.source, "#%s(%s)\n", function, literal(strings.Join(t.words, " ")))
		t.words = t.words[:0]
	}
}

var figurines = strings.NewReplacer("K", "♔", "Q", "♕", "R", "♖", "B", "♗", "N", "♘")

func (t *typstWriter) move(position *chess.Position, ply pgn.Ply) {
	move := figurines.Replace(ply.SAN.String())
	if position.Turn() == chess.White {
		move = fmt.Sprintf("%d.%s", position.MoveNumber(), move)
	}
	t.words = append(t.words, move)
	position.Play(ply.Move)
}

// notes adds the comments and variations of a move, given the position before it.
func (t *typstWriter) notes(before chess.Position, notes []pgn.Note) {
	for _, note := range notes {
		t.words = append(t.words, strings.Fields(note.Text)...)
		if note.Line == nil {
			continue
		}
		position := before
		t.notes(position, note.Line.Intro)
		for _, ply := range note.Line.Plies {
			start := position
			t.move(&position, ply)
			t.notes(start, ply.Notes)
		}
	}
}

var men = strings.NewReplacer("/", "\n",
	"K", "♔", "Q", "♕", "R", "♖", "B", "♗", "N", "♘", "P", "♙",
	"k", "♚", "q", "♛", "r", "♜", "b", "♝", "n", "♞", "p", "♟")

// ranks draws a position as eight lines of eight characters.
func ranks(position *chess.Position) string {
	placement, _, _ := strings.Cut(position.FEN(), " ")
	var b strings.Builder
	for _, r := range placement {
		if '1' <= r && r <= '8' {
			b.WriteString(strings.Repeat("\u00a0", int(r-'0')))
		} else {
			b.WriteRune(r)
		}
	}
	return men.Replace(b.String())
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func literal(text string) string { return `"` + escapes.Replace(text) + `"` }
