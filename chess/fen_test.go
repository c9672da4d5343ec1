package chess_test

import (
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
)

var tolerated = []struct{ name, fen, want string }{
	{"placement alone", "4k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4K3 w - - 0 1"},
	{"no counters", " 4k3/8/8/8/8/8/8/4K3  b - - ", "4k3/8/8/8/8/8/8/4K3 b - - 0 1"},
	{"no middle fields", "4k3/8/8/8/8/8/8/4K3 b 3 40", "4k3/8/8/8/8/8/8/4K3 b - - 3 40"},
	{"move 0", "4k3/8/8/8/8/8/8/4K3 w - - 0 0", "4k3/8/8/8/8/8/8/4K3 w - - 0 1"},
	{"right without its rook", "r3k3/8/8/8/8/8/8/4K2R w KQkq - 0 1", "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1"},
	{"right without its king", "8/8/8/8/8/8/4K3/R6R w KQkq - 0 1", "8/8/8/8/8/8/4K3/R6R w - - 0 1"},
	{"en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"},
	{"nobody to take", "4k3/8/8/3p4/8/8/8/4K3 w - d6 0 2", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 2"},
	{"nothing to take", "4k3/8/8/4P3/8/8/8/4K3 w - d6 0 2", "4k3/8/8/4P3/8/8/8/4K3 w - - 0 2"},
	{"wrong rank", "4k3/8/8/8/3pP3/8/8/4K3 w - d5 0 2", "4k3/8/8/8/3pP3/8/8/4K3 w - - 0 2"},
	{"pinned along the rank", "7k/8/8/KPp4r/8/8/8/8 w - c6 0 2", "7k/8/8/KPp4r/8/8/8/8 w - - 0 2"},
	{"rooks' files", "1r3kr1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1", "1r3kr1/8/8/8/8/8/8/1R3KR1 w KQkq - 0 1"},
	{"inner rook", "rr2k3/8/8/8/8/8/8/4K1RR w Gb - 0 1", "rr2k3/8/8/8/8/8/8/4K1RR w Gb - 0 1"},
	{"no kings", "8/8/8/3N4/8/8/8/8 w - - 0 1", "8/8/8/3N4/8/8/8/8 w - - 0 1"},
	{"odd material", "P3k2p/8/8/8/8/8/8/pK1K3P w - - 0 1", "P3k2p/8/8/8/8/8/8/pK1K3P w - - 0 1"},
	{"wrong side in check", "4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "4k3/8/8/8/8/8/4R3/4K3 w - - 0 1"},
}

func TestFENTolerance(t *testing.T) {
	for _, c := range tolerated {
		if p := position(t, c.fen); p.FEN() != c.want {
			t.Errorf("%s: got %s, want %s", c.name, p.FEN(), c.want)
		}
	}
}

func TestFENErrors(t *testing.T) {
	const empty = "8/8/8/8/8/8/8/8"
	for fen, want := range map[string]string{
		" ":                      "empty",
		"8/8/8 w":                "expected 8 ranks, found 3",
		"8/8/7/8/8/8/8/8":        "rank 6 has 7 squares",
		"8/8/8/8/8/8/8/8p":       "rank 1 has 9 squares",
		"8/3S4/8/8/8/8/8/8":      "rank 7 has 'S'",
		"8/7\x1b/8/8/8/8/8/8":    `rank 7 has '\x1b'`,
		empty + " x":             "side to move",
		empty + " w KX":          "castling rights",
		empty + " w - e9":        "en passant square",
		empty + " w - - -1":      "halfmove clock",
		empty + " w - - 0 one":   "move number",
		empty + " w - - 0 1 bm;": `unexpected "bm;"`,
	} {
		if _, err := chess.ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got error %v, want %s", fen, err, want)
		}
	}
}

func TestStart(t *testing.T) {
	p := chess.Start()
	if p != position(t, startFEN) {
		t.Errorf("Start is %s", p.FEN())
	}
	pieces := p.Pieces()
	if pieces[59] != (chess.Piece{Role: chess.Queen, Color: chess.Black}) || pieces[27] != (chess.Piece{}) {
		t.Errorf("d8 holds %v and d4 %v", pieces[59], pieces[27])
	}
}

func TestCounters(t *testing.T) {
	p := after(t, "e4 e5 Nf3 Nc6 Bc4 Nf6 O-O -- Re1")
	if want := "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQR1K1 b kq - 7 5"; p.FEN() != want {
		t.Errorf("got %s, want %s", p.FEN(), want)
	}
}

func TestKey(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"d4 Nf6 c4", "c4 Nf6 d4", true},
		{"", "Nf3 Nf6 Ng1 Ng8", true},
		{"", "--", false},
		{"Nf3 Nf6", "Nf3 Nf6 Rg1 Rg8 Rh1 Rh8", false},
		{"e4 a6 e5 d5", "e4 d5 e5 a6", false},
	} {
		a, b := after(t, c.a), after(t, c.b)
		if same := a.Key() == b.Key(); same != c.same {
			t.Errorf("%q and %q: same key is %v", c.a, c.b, same)
		}
	}
}

func FuzzFEN(f *testing.F) {
	for _, c := range tolerated {
		f.Add(c.fen)
	}
	for _, c := range perftCounts {
		f.Add(c.fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		if p, err := chess.ParseFEN(fen); err == nil {
			checkPosition(t, p)
		}
	})
}
