package chess_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
)

// The letters run from pawn to king.
var (
	english   = chess.English()
	german    = chess.Letters{"", "", "S", "L", "T", "D", "K"}
	dutch     = chess.Letters{"", "", "P", "L", "T", "D", "K"}
	french    = chess.Letters{"", "", "C", "F", "T", "D", "R"}
	hungarian = chess.Letters{"", "", "H", "F", "B", "V", "K"}
	russian   = chess.Letters{"", "", "К", "С", "Л", "Ф", "Кр"}
)

const (
	promoting  = "r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1"
	passing    = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
	twoKnights = "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1"
)

func written(tb testing.TB, text string, letters *chess.Letters) chess.Written {
	tb.Helper()
	w, ok := chess.ParseMove(text, letters)
	if !ok {
		tb.Fatalf("%q does not parse", text)
	}
	return w
}

// after returns the position that some moves lead to from the start.
func after(tb testing.TB, moves string) chess.Position {
	tb.Helper()
	p := chess.Start()
	for text := range strings.FieldsSeq(moves) {
		if _, _, err := p.Apply(written(tb, text, &english)); err != nil {
			tb.Fatalf("%s: %v", text, err)
		}
	}
	return p
}

var spellings = []struct {
	fen         string
	letters     chess.Letters
	texts, want string
}{
	{startFEN, english, "e4 Pe4 e2e4 e2-e4 e2–e4 e2—e4 Pe2-e4 ♙e4 ♟e4 e4+ e2xe4", "e4"},
	{startFEN, english, "Nf3 Ngf3 N1f3 Ng1f3 Ng1-f3 g1f3 g1-f3 ♘f3 ♞f3 Nxf3 Nf3# Nf3++", "Nf3"},
	{startFEN, english, "-- Z0", "--"},
	{startFEN, german, "Sf3 ♘f3", "Nf3"},
	{startFEN, dutch, "Pf3 Pg1-f3", "Nf3"},
	{kiwipete, english, "dxe6 de6 de dxe d:e6 d×e6 d5:e6 d5e6 de6: Pxe6", "dxe6"},
	{kiwipete, english, "Nxf7 Nf7 N:f7 Nf7: Ne5×f7", "Nxf7"},
	{kiwipete, english, "O-O 0-0 o-o 0–0 O—O 0‑0 OO O-O+ e1g1 Ke1-g1 e1h1", "O-O"},
	{kiwipete, english, "O-O-O 0-0-0 o–o–o OOO e1c1 e1a1", "O-O-O"},
	{kiwipete, english, "b3 b2b3", "b3"},
	{kiwipete, hungarian, "Bb1", "Rb1"},
	{kiwipete, french, "Rd1", "Kd1"},
	{kiwipete, russian, "Крd1", "Kd1"},
	{kiwipete, russian, "Кd1", "Nd1"},
	{passing, english, "exd6 ed ed6 exd6e.p. exd6ep exd6e.p edep exd6ep+ exd6+e.p. e5d6", "exd6"},
	{promoting, english, "b8=Q b8Q b8(Q) b8/Q b8q b8=q b7b8q b7-b8=Q b8♕ b8=(Q)", "b8=Q+"},
	{promoting, english, "bxa8B bxa8b ba8b b7a8b ba=B baB", "bxa8=B"},
	{promoting, english, "b8b b8=b b7b8b", "b8=B"},
	{promoting, german, "b8D b8d b7b8q", "b8=Q+"},
	{promoting, french, "b8T b7b8r", "b8=R+"},
	{promoting, russian, "b8Ф b8ф", "b8=Q+"},
	{twoKnights, english, "Nbd2 N1d2 b1d2", "Nbd2"},
	{"4k3/8/8/R7/8/8/8/R3K3 w - - 0 1", english, "R1a3 a1a3", "R1a3"},
	{"1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1", english, "h4e1", "Qh4e1"},
	{"4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1", english, "Ne2 Nge2", "Ne2"},
	{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", english, "Ra8 Ra8+ Ra8++", "Ra8#"},
	{"5k2/8/8/8/8/8/8/6KR w H - 0 1", english, "O-O g1h1", "O-O+"},
	{"4k3/8/8/8/8/8/8/5K1R w H - 0 1", english, "f1g1", "Kg1"},
	{"8/8/8/3N4/8/8/8/8 w - - 0 1", english, "Nf6", "Nf6"},
}

func TestSpellings(t *testing.T) {
	for _, c := range spellings {
		for text := range strings.FieldsSeq(c.texts) {
			p := position(t, c.fen)
			_, got, err := p.Apply(written(t, text, &c.letters))
			if err != nil || got.String() != c.want {
				t.Errorf("%s: got %v, %v; want %s", text, got, err, c.want)
			}
		}
	}
}

func TestNotMoves(t *testing.T) {
	const texts = "Sf3 nf3 bb5 N e x + e9 i4 Nf xd5 -e4 e-d5 ac ae4 2e4 e2e e4Q e8=K e8=P e8= Ne8=Q " +
		"Nf3ep ban bad O 0 00 O-O- O-O-O-O OxO 0-1 1-0 --+ e4+++ e4! ep Nf3g"
	for _, text := range append(strings.Fields(texts), "") {
		if w, ok := chess.ParseMove(text, &english); ok {
			t.Errorf("%q parses as %v", text, w)
		}
	}
}

func TestIllegalMoves(t *testing.T) {
	const checked = "4r1k1/8/8/8/8/8/P7/R3K3 w Q - 0 1"
	for _, c := range []struct {
		fen, texts string
		want       chess.Reason
	}{
		{twoKnights, "Qd2 Ncd2 e4 ed a1a2 e8e7", chess.NoSuchPiece},
		{startFEN, "Nd4 e5 g1g3 exd5", chess.CannotReach},
		{kiwipete, "e6 Kg1", chess.CannotReach},
		{startFEN, "Bc4 Ra3", chess.Blocked},
		{"4k3/8/8/8/8/4n3/4P3/4K3 w", "e3 e4", chess.Blocked},
		{startFEN, "Nd2", chess.OwnPiece},
		{startFEN, "exd3 ed3 ed Pxd3 e2d3", chess.NothingToCapture},
		{"4k3/3P4/8/8/8/8/4R3/4K3 w", "Rxe8 dxe8=Q", chess.CapturesKing},
		{"4k3/8/8/8/1b6/2N5/8/4K3 w", "Ne2", chess.Pinned},
		{"4r1k1/8/8/3p4/4P3/8/8/4K3 w", "exd5 ed", chess.Pinned},
		{checked, "a3 O-O-O --", chess.KingInCheck},
		{checked, "Ke2", chess.KingIntoCheck},
		{"4k3/8/8/8/8/8/8/rR2K3 w B", "O-O-O", chess.KingIntoCheck},
		{twoKnights, "O-O e1g1", chess.CastlingRightLost},
		{"8/8/8/8/8/8/8/8", "O-O", chess.CastlingRightLost},
		{startFEN, "O-O e1c1", chess.CastlingBlocked},
		{"4kr2/8/8/8/8/8/8/4K2R w K", "O-O", chess.CastlingThroughCheck},
		{promoting, "b8 b7b8 ba", chess.PromotionMissing},
	} {
		for text := range strings.FieldsSeq(c.texts) {
			p := position(t, c.fen)
			_, _, err := p.Apply(written(t, text, &english))
			if illegal, ok := errors.AsType[*chess.IllegalError](err); !ok || illegal.Reason != c.want {
				t.Errorf("%s in %s: got %v, want %v", text, c.fen, err, c.want)
			}
		}
	}
}

func TestAmbiguousMoves(t *testing.T) {
	for _, c := range []struct{ fen, text, want string }{
		{twoKnights, "Nd2", "b1d2 or f3d2"},
		{"4k3/8/3p4/4P3/3p4/4P3/8/4K3 w", "ed", "e3d4 or e5d6"},
		{"4k3/8/8/3p4/2P1P3/8/8/4K3 w", "Pxd5", "c4d5 or e4d5"},
		// Only the knight on e4 would give check.
		{"4k3/8/8/8/4N3/8/8/1N2R1K1 w", "Nd2+", "b1d2 or e4d2"},
	} {
		p := position(t, c.fen)
		_, err := written(t, c.text, &english).Resolve(&p)
		if _, ok := errors.AsType[*chess.AmbiguousError](err); !ok || !strings.HasSuffix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestSignsDiffer(t *testing.T) {
	for text, want := range map[string]bool{
		"Qxf7#": false, "Qh5:f7++": false, "Qf7#": true, "Qxf7+": true, "Qxf7": true,
		"Nf3": false, "Ngf3": false, "Nxf3": true, "Nf3+": true, "Bxf7++": true,
	} {
		p := after(t, "e4 e5 Bc4 Nc6 Qh5 Nf6")
		w := written(t, text, &english)
		if _, standard, err := p.Apply(w); err != nil || w.SignsDiffer(standard) != want {
			t.Errorf("%s against %v: want %v (error %v)", text, standard, want, err)
		}
	}
}

func TestNotation(t *testing.T) {
	book := chess.Notation{Letters: german, Long: true, Castling: "0–0", Mate: "‡"}
	for _, c := range []struct{ fen, text, want string }{
		{startFEN, "e4", "e2-e4"},
		{kiwipete, "Nf7", "Se5xf7"},
		{kiwipete, "e1c1", "0–0–0"},
		{promoting, "ba=Q", "b7xa8D+"},
		{"6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", "Ta1-a8‡"},
	} {
		p := position(t, c.fen)
		_, standard, err := p.Apply(written(t, c.text, &english))
		if got := string(book.Append(nil, standard)); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v; want %s", c.text, got, err, c.want)
		}
	}
}

func TestPrintsAsWritten(t *testing.T) {
	n := chess.Notation{Letters: dutch, Long: true}
	for text, want := range map[string]string{
		"Nf3": "Pf3", "Ng1-f3": "Pg1-f3", "Rad1++": "Tad1++", "g1f3": "g1f3", "ed": "ed",
		"e8=Q#": "e8D#", "exd6 e.p.": "exd6 e.p.", "Pxd5": "♙xd5", "0-0+": "O-O+",
	} {
		if got := string(n.Append(nil, written(t, text, &english))); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func FuzzMove(f *testing.F) {
	for _, c := range spellings {
		for text := range strings.FieldsSeq(c.texts) {
			f.Add(c.fen, text)
		}
	}
	f.Fuzz(func(t *testing.T, fen, text string) {
		before, err := chess.ParseFEN(fen)
		w, ok := chess.ParseMove(text, &english)
		if err != nil || !ok {
			return
		}
		if again := written(t, w.String(), &english); again.String() != w.String() {
			t.Errorf("%q prints as %v, then as %v", text, w, again)
		}
		p := before
		switch m, _, err := p.Apply(w); {
		case err != nil && p != before:
			t.Errorf("%q failed but changed the position", text)
		case err == nil && !w.IsNull() && !slices.Contains(before.AppendLegal(nil), m):
			t.Errorf("%q resolves to the illegal %v", text, m)
		}
	})
}
