package chess_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
)

var notations = []chess.Notation{
	{Letters: english, Promotion: "="},
	{Letters: english, Long: true},
	{Letters: chess.Figurines(), Castling: "0–0"},
	{Letters: german, Castling: "0-0", Mate: "++"},
	{Letters: dutch, Long: true, Promotion: "/"},
	{Letters: french},
	{Letters: hungarian},
	{Letters: russian},
}

// randomGames visits the positions of one seeded game from each test position.
func randomGames(t *testing.T, plies int, visit func(chess.Position)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // the games must repeat
	var fens []string
	for _, c := range perftCounts {
		fens = append(fens, c.fen)
	}
	for _, c := range tolerated {
		fens = append(fens, c.fen)
	}
	for _, fen := range fens {
		p := position(t, fen)
		for range plies {
			visit(p)
			moves := p.AppendLegal(nil)
			if len(moves) == 0 || t.Failed() {
				break
			}
			p.Play(moves[random.IntN(len(moves))])
		}
	}
}

// checkPosition holds the laws that any position obeys.
func checkPosition(t *testing.T, p chess.Position) {
	t.Helper()
	if again := position(t, p.FEN()); again != p {
		t.Errorf("%s reads back as %s", p.FEN(), again.FEN())
	}
	moves := p.AppendLegal(nil)
	if p.IsCheckmate() != (p.InCheck() && len(moves) == 0) {
		t.Errorf("%s: mate is %v with %d moves", p.FEN(), p.IsCheckmate(), len(moves))
	}
	for _, m := range moves {
		standard, played := p.Describe(m), p
		played.Play(m)
		for _, n := range notations {
			text, applied := string(n.Append(nil, standard)), p
			w, ok := chess.ParseMove(text, &n.Letters)
			got, described, err := applied.Apply(w)
			if !ok || got != m || described != standard || applied != played || w.SignsDiffer(standard) {
				t.Errorf("%s: %v written %s comes back as %v, %v", p.FEN(), m, text, described, err)
			}
		}
	}
}

func TestRoundTrips(t *testing.T) {
	randomGames(t, 150, func(p chess.Position) { checkPosition(t, p) })
}

// Resolving works backwards from the destination and shares little with the
// generator that perft proves, so every pair of squares is held against that.
func TestOnlyLegalMovesResolve(t *testing.T) {
	var all []chess.Written
	for i := range 64 * 64 {
		text := chess.Square(i/64).String() + chess.Square(i%64).String()
		all = append(all, written(t, text, &english))
		if w, ok := chess.ParseMove(text+"q", &english); ok {
			all = append(all, w)
		}
	}
	randomGames(t, 25, func(p chess.Position) {
		legal := p.AppendLegal(nil)
		for _, w := range all {
			if m, err := w.Resolve(&p); err == nil && !slices.Contains(legal, m) {
				t.Errorf("%s: %v resolves to the illegal %v", p.FEN(), w, m)
			}
		}
	})
}

// Apply has a short cut of its own for the usual shapes, which must refuse what Resolve does.
func TestApplyAgreesWithResolve(t *testing.T) {
	var all []chess.Written
	for start := range strings.FieldsSeq("P N B R Q K Px Nx Bx Rx Qx Kx ax bx cx dx ex fx gx hx Nb Rax R1") {
		for s := range chess.Square(64) {
			if w, ok := chess.ParseMove(start+s.String(), &english); ok {
				all = append(all, w)
			}
		}
	}
	randomGames(t, 40, func(p chess.Position) {
		for _, w := range all {
			applied, played := p, p
			got, _, err := applied.Apply(w)
			want, refusal := w.Resolve(&p)
			if refusal == nil {
				played.Play(want)
			}
			if got != want || (err == nil) != (refusal == nil) || applied != played {
				t.Errorf("%s: %v is applied as %v, %v, but resolves to %v, %v", p.FEN(), w, got, err, want, refusal)
			}
		}
	})
}

func TestKeysDoNotCollide(t *testing.T) {
	seen := map[uint64][64]chess.Piece{}
	randomGames(t, 300, func(p chess.Position) {
		if pieces, ok := seen[p.Key()]; ok && pieces != p.Pieces() {
			t.Errorf("%s shares its key", p.FEN())
		}
		seen[p.Key()] = p.Pieces()
	})
}
