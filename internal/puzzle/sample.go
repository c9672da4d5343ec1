package puzzle

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/pgn"
)

// Wanted says which puzzles are to be drawn.
type Wanted struct {
	Count            int // 0 for all
	Seed             uint64
	Easiest, Hardest int      // ratings; Hardest is 0 for any, unrated puzzles too
	Themes           []string // one of them must apply
}

// Sample draws puzzles evenly from a stream, and holds only those it may keep.
type Sample struct {
	Seen    int // puzzles offered
	Matches int // those of the wanted rating and themes

	wanted Wanted
	random *rand.Rand
	kept   []drawn
}

type drawn struct {
	game          *pgn.Game
	rating, order int
}

// NewSample returns an empty sample. The same seed and puzzles give the same draw.
func NewSample(w Wanted) *Sample {
	return &Sample{wanted: w, random: rand.New(rand.NewPCG(w.Seed, 0))}
}

// Add offers a puzzle, whose tags Rating and Themes count if it has them.
func (s *Sample) Add(game *pgn.Game) {
	rating, _ := strconv.Atoi(game.Tags.Get("Rating")) // 0 is unrated
	s.offer(rating, game.Tags.Get("Themes"), func() *pgn.Game { return game })
}

// offer is Vitter's algorithm R. It calls load only for a puzzle that gets a place.
func (s *Sample) offer(rating int, themes string, load func() *pgn.Game) {
	if s.Seen++; !s.wanted.match(rating, themes) {
		return
	}
	place := len(s.kept)
	if s.wanted.Count > 0 && place == s.wanted.Count {
		if place = s.random.IntN(s.Matches + 1); place >= s.wanted.Count {
			s.Matches++
			return
		}
	}
	game := load()
	if game == nil {
		return
	}
	s.Matches++
	if place == len(s.kept) {
		s.kept = append(s.kept, drawn{})
	}
	s.kept[place] = drawn{game, rating, s.Seen}
}

func (w *Wanted) match(rating int, themes string) bool {
	if w.Hardest > 0 && (rating == 0 || rating < w.Easiest || rating > w.Hardest) {
		return false
	}
	if len(w.Themes) == 0 {
		return true
	}
	for theme := range strings.FieldsFuncSeq(themes, func(r rune) bool { return r == ' ' || r == ',' }) {
		if slices.ContainsFunc(w.Themes, func(wanted string) bool { return strings.EqualFold(wanted, theme) }) {
			return true
		}
	}
	return false
}

// Puzzles returns the sample from easy to hard. Unrated puzzles come first, in the order of their sources.
func (s *Sample) Puzzles() []*pgn.Game {
	slices.SortFunc(s.kept, func(a, b drawn) int { return cmp.Or(a.rating-b.rating, a.order-b.order) })
	games := make([]*pgn.Game, len(s.kept))
	for i, d := range s.kept {
		games[i] = d.game
	}
	return games
}
