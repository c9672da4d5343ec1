package proof

import (
	"hash/fnv"
	"io"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/pgn"
)

// The same two players may well repeat a game as short as this on another day.
const repeatablePlies = 40

// archive knows games by a 64-bit hash, so that a million of them fit in little memory.
type archive struct {
	first map[uint64]origin
	files []string
}

type origin struct{ file, line uint32 }

func (a *archive) add(game *pgn.Game, white, black *spelling) {
	if len(game.Main.Plies) == 0 && !game.SetUp && game.Tags.Round().Number == 0 {
		return // nothing tells two such records apart, or shows them to be one
	}
	if n := len(a.files); n == 0 || a.files[n-1] != game.Place.File {
		a.files = append(a.files, game.Place.File)
	}
	key := fingerprint(game, white, black)
	if o, seen := a.first[key]; seen {
		first := diag.Place{File: a.files[o.file], Line: int(o.line)}
		warn(game, "duplicate-game", "delete one of the two", "the same game stands at %s", first)
		return
	}
	if a.first == nil {
		a.first = map[uint64]origin{}
	}
	a.first[key] = origin{uint32(len(a.files) - 1), uint32(game.Place.Line)}
}

func fingerprint(game *pgn.Game, white, black *spelling) uint64 {
	const prime = 0x9e3779b97f4a7c15
	key := game.Start.Key()
	mix := func(n uint64) { key = (key ^ key>>32 ^ n) * prime }
	mix(white.surnameHash)
	mix(black.surnameHash)
	for i := range game.Main.Plies {
		mix(uint64(game.Main.Plies[i].Move))
	}
	if len(game.Main.Plies) < repeatablePlies {
		for _, tag := range [...]string{"Event", "Date", "Round"} {
			mix(hashOf(game.Tags.Get(tag)))
		}
	}
	return key
}

func hashOf(text string) uint64 {
	h := fnv.New64a()
	_, _ = io.WriteString(h, text) // a hash never fails
	return h.Sum64()
}
