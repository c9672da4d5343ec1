package pgn_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/pgn"
)

const randomGames = 150

// grower makes random legal games.
type grower struct{ *rand.Rand }

func growerOf(seed int) grower { return grower{rand.New(rand.NewPCG(uint64(seed), 0))} }

func (g grower) pick(from ...string) string { return from[g.IntN(len(from))] }

func (g grower) game(t *testing.T, setUp bool) *pgn.Game {
	game := &pgn.Game{Start: chess.Start(), Result: pgn.Result(g.IntN(int(pgn.DoubleForfeit) + 1))}
	game.Tags = pgn.Tags{
		{Name: "White", Value: g.pick("Alder-Ash,Ann", "Ålder, A.")}, {Name: "Black", Value: "Birch,Ben"},
		{Name: "Odd", Value: g.pick(`a "b" c`, `C:\games\`, "[x]", "{", "")}, {Name: "Odd", Value: "again"},
	}
	if setUp {
		var err error
		game.Start, err = chess.ParseFEN(g.pick(
			"bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1",
			"rk2r3/pppppppp/8/8/8/8/PPPPPPPP/RK2R3 b AEae - 0 9",
			"4k3/PP4PP/8/3pP3/8/8/pp4pp/4K3 w - d6 0 40"))
		if game.SetUp = true; err != nil {
			t.Fatal(err)
		}
	}
	game.Main = g.line(game.Start, g.IntN(140), 0)
	return game
}

func (g grower) line(position chess.Position, length, depth int) (line pgn.Line) {
	if g.IntN(5) == 0 {
		line.Intro = []pgn.Note{g.comment()}
	}
	for range length {
		legal := position.AppendLegal(nil)
		if len(legal) == 0 {
			break
		}
		move := legal[g.IntN(len(legal))]
		if g.IntN(40) == 0 && !position.InCheck() && len(line.Plies) > 0 {
			move = 0
		}
		ply := pgn.Ply{Move: move, SAN: position.Describe(move)}
		for g.IntN(5) == 0 {
			switch kind := g.IntN(3); {
			case kind == 0:
				ply.Notes = append(ply.Notes, pgn.Note{Kind: pgn.Sign, NAG: pgn.NAG(g.IntN(1 + g.IntN(256)))})
			case kind == 1 || depth == 3:
				ply.Notes = append(ply.Notes, g.comment())
			default:
				ply.Notes = append(ply.Notes, pgn.Note{Kind: pgn.Variation, Line: new(g.line(position, 1+g.IntN(6), depth+1))})
			}
		}
		line.Plies = append(line.Plies, ply)
		position.Play(move)
	}
	return line
}

func (g grower) comment() pgn.Note {
	words := make([]string, 1+g.IntN(20))
	for i := range words {
		words[i] = g.pick("good", "1-0", "12.Nf3", "(so", "far)", "100", "%", ";", "½", "$1", `"x"`, "[%clk 0:01:02]", "[%cal Ge2e4]", "[sic]", "one\n\ntwo")
	}
	return pgn.Note{Kind: pgn.Comment, Text: strings.Join(words, " ")}
}

// outline shows all of a line but where its comments are wrapped.
func outline(line *pgn.Line) string {
	var b strings.Builder
	notes := func(notes []pgn.Note) {
		for _, note := range notes {
			fmt.Fprintf(&b, "<%d %d %q", note.Kind, note.NAG, strings.NewReplacer("\n\n", "¶", "\n", " ").Replace(note.Text))
			if note.Line != nil {
				b.WriteString(outline(note.Line))
			}
			b.WriteString(">")
		}
	}
	notes(line.Intro)
	for _, ply := range line.Plies {
		fmt.Fprint(&b, " ", ply.Move)
		notes(ply.Notes)
	}
	return b.String()
}

func readBack(t *testing.T, text []byte) *pgn.Game {
	var games []*pgn.Game
	for game, err := range pgn.Games(strings.NewReader(string(text)), pgn.Options{}) {
		if err != nil || game.HasErrors() {
			t.Fatalf("%v %v in\n%s", err, game, text)
		}
		games = append(games, game)
	}
	if len(games) != 1 {
		t.Fatalf("%d games in\n%s", len(games), text)
	}
	return games[0]
}

func sameMoves(a, b *pgn.Game) bool {
	return slices.EqualFunc(a.Main.Plies, b.Main.Plies, func(a, b pgn.Ply) bool { return a.Move == b.Move })
}

func TestTreeSurvivesPGN(t *testing.T) {
	for seed := range randomGames {
		game, options := growerOf(seed).game(t, seed%2 == 0), pgn.WriteOptions{Tight: seed%3 == 0}
		text := game.AppendPGN(nil, options)
		read := readBack(t, text)
		others := slices.DeleteFunc(slices.Clone(read.Tags), func(tag pgn.Tag) bool { return !slices.Contains(game.Tags, tag) })
		if outline(&read.Main) != outline(&game.Main) || read.Start != game.Start || read.Result != game.Result || !slices.Equal(others, game.Tags) {
			t.Fatalf("seed %d: the game changed in\n%s", seed, text)
		}
		if again := read.AppendPGN(nil, options); string(again) != string(text) {
			t.Fatalf("seed %d: written as\n%s\nand then as\n%s", seed, text, again)
		}
		for line := range strings.Lines(string(text)) {
			if len(line) > 80 || line[0] == '%' {
				t.Fatalf("seed %d: export format has no line like %q", seed, line)
			}
		}
	}
}

func TestMainLineSurvivesNTR(t *testing.T) {
	for seed := range randomGames {
		game := growerOf(seed).game(t, false)
		text, err := game.AppendNTR(nil, pgn.WriteOptions{Tight: true})
		if err != nil {
			t.Fatal(err)
		}
		if read := readBack(t, text); !sameMoves(read, game) || read.Result != game.Result || read.Tags.Get("White") != game.Tags.Get("White") {
			t.Fatalf("seed %d: the game changed in\n%s", seed, text)
		}
	}
}

// compact leaves out all that it can: "ed" for exd5, "Nd5" for Nxd5+.
func compact(before *chess.Position, ply pgn.Ply) string {
	text := strings.NewReplacer("x", "", "+", "", "#", "", "=", "").Replace(ply.SAN.String())
	if ply.SAN.Role() == chess.Pawn && len(text) == len("ed5") && ply.Move.Promotion() == chess.NoRole {
		if files, ok := chess.ParseMove(text[:2], new(chess.English())); ok {
			if _, err := files.Resolve(before); err == nil {
				return text[:2]
			}
		}
	}
	return text
}

func TestMainLineSurvivesEveryNotation(t *testing.T) {
	printed := func(n chess.Notation) func(*chess.Position, pgn.Ply) string {
		return func(_ *chess.Position, ply pgn.Ply) string { return string(n.Append(nil, ply.SAN)) }
	}
	for name, spell := range map[string]func(*chess.Position, pgn.Ply) string{
		"short":   printed(chess.Notation{Promotion: "="}),
		"long":    printed(chess.Notation{Long: true}),
		"USCF":    printed(chess.Notation{Castling: "0-0", Mate: "++", Promotion: "/"}),
		"compact": compact,
		"coordinate": func(_ *chess.Position, ply pgn.Ply) string {
			if ply.Move.IsNull() {
				return "--"
			}
			return ply.Move.String()
		},
	} {
		for seed := range randomGames {
			game := growerOf(seed).game(t, false)
			text, position := []byte("Alder,A - Birch,B\nRiverside 1994\n"), game.Start
			for i, ply := range game.Main.Plies {
				if i == 0 || i%2 == 0 && seed%2 == 0 {
					text = fmt.Appendf(text, "%d.", position.MoveNumber())
				}
				text = append(text, spell(&position, ply)+" "...)
				position.Play(ply.Move)
			}
			if !sameMoves(readBack(t, append(text, "1/2"...)), game) {
				t.Fatalf("%s, seed %d: the moves changed in\n%s", name, seed, text)
			}
		}
	}
}

func TestWritingAllocatesNothingPerMove(t *testing.T) {
	game := growerOf(1).game(t, false)
	game.Main = growerOf(1).line(game.Start, 200, 0)
	text := game.AppendPGN(nil, pgn.WriteOptions{})
	if n := testing.AllocsPerRun(5, func() { game.AppendPGN(text[:0], pgn.WriteOptions{}) }); n > 4 {
		t.Errorf("%v allocations for %d plies", n, len(game.Main.Plies))
	}
}
