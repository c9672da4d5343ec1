package chess_test

import (
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
)

// operaGame is Morphy against the Duke of Brunswick and Count Isouard, 1858.
var operaGame = strings.Fields(`e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5
	Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#`)

// replay verifies the moves and appends their standard forms to dst.
func replay(dst []chess.Written, moves []string) []chess.Written {
	p := chess.Start()
	for _, text := range moves {
		w, ok := chess.ParseMove(text, &english)
		_, standard, err := p.Apply(w)
		if !ok || err != nil {
			break
		}
		dst = append(dst, standard)
	}
	return dst
}

func TestNoAllocations(t *testing.T) {
	moves := strings.Fields("e2-e4 d7d5 ed ♞f6 -- Nxd5")
	line, text := make([]chess.Written, 0, 64), make([]byte, 0, 256)
	allocations := testing.AllocsPerRun(10, func() {
		line, text = replay(replay(line[:0], operaGame), moves), text[:0]
		for _, w := range line {
			text = notations[0].Append(text, w)
		}
	})
	if want := strings.Join(operaGame, "") + "e4d5exd5Nf6--Nxd5"; string(text) != want || allocations != 0 {
		t.Errorf("%v allocations for %s", allocations, text)
	}
}

func reportPerPly(b *testing.B) {
	b.Helper()
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(operaGame)), "ns/ply")
}

func BenchmarkParseMove(b *testing.B) {
	for b.Loop() {
		for _, text := range operaGame {
			chess.ParseMove(text, &english)
		}
	}
	reportPerPly(b)
}

func BenchmarkParseAndApply(b *testing.B) {
	var line []chess.Written
	for b.Loop() {
		line = replay(line[:0], operaGame)
	}
	reportPerPly(b)
}

func BenchmarkAppend(b *testing.B) {
	line := replay(nil, operaGame)
	var text []byte
	for b.Loop() {
		text = text[:0]
		for _, w := range line {
			text = notations[0].Append(text, w)
		}
	}
	reportPerPly(b)
}

func BenchmarkPerft(b *testing.B) {
	p := position(b, kiwipete)
	for b.Loop() {
		perft(&p, 3)
	}
}
