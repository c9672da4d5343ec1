// Package eco names openings. It goes by positions, so transpositions count.
package eco

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/pgn"
)

//go:generate go run ../../tools/ecotable

// Each line has a code, a name, the plies that lead to a position, and that position.
//
//go:embed openings.tsv
var openings string

// Opening is an ECO code and a name. The zero Opening is an unknown one.
type Opening struct{ Code, Name string }

type line struct {
	Opening
	plies int
}

type table struct {
	byPosition map[uint64]line
	shortest   map[string]line // by code
	deepest    int
}

var load = sync.OnceValue(func() *table {
	t := &table{byPosition: make(map[uint64]line, strings.Count(openings, "\n")), shortest: map[string]line{}}
	for row := range strings.Lines(openings) {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		plies, _ := strconv.Atoi(fields[2])
		position, err := chess.ParseFEN(fields[3])
		if err != nil {
			panic("eco: " + err.Error()) // the table is part of the program
		}
		l := line{Opening{fields[0], fields[1]}, plies}
		t.byPosition[position.Key()] = l
		if old, ok := t.shortest[l.Code]; !ok || plies < old.plies {
			t.shortest[l.Code] = l
		}
		t.deepest = max(t.deepest, plies)
	}
	return t
})

// Of returns a game's opening: that of its ECO tag, or else of its positions.
func Of(game *pgn.Game) Opening {
	if tagged := Tagged(game); tagged.Code != "" {
		return tagged
	}
	return load().lastReached(game, "")
}

// Tagged returns the code in a game's ECO tag, with the name of the deepest line
// of that code that the game reaches, or else of the code's shortest.
func Tagged(game *pgn.Game) Opening {
	code := strings.ToUpper(game.Tags.Get("ECO"))
	if len(code) < len("A00") || code[0]-'A' > 'E'-'A' || code[1]-'0' > 9 || code[2]-'0' > 9 {
		return Opening{}
	}
	code = code[:len("A00")] // Scid and the Informant subdivide: B35a, B35/12
	if reached := load().lastReached(game, code); reached.Code != "" {
		return reached
	}
	return Opening{code, load().shortest[code].Name}
}

// lastReached returns the last of the main line's positions that has a name,
// and the code unless that is empty.
func (t *table) lastReached(game *pgn.Game, code string) Opening {
	var found Opening
	position := game.Start
	for _, ply := range game.Main.Plies[:min(len(game.Main.Plies), t.deepest)] {
		position.Play(ply.Move)
		if l, ok := t.byPosition[position.Key()]; ok && (code == "" || l.Code == code) {
			found = l.Opening
		}
	}
	return found
}
