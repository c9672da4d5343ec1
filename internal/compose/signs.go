package compose

import (
	"sync"

	"github.com/chessdoc/chessdoc/pgn"
)

// sign is what a NAG prints as.
type sign struct {
	text  string
	class signClass
}

// signClass orders the signs around a move.
type signClass uint8

const (
	prefix signClass = iota + 1
	quality
	onlyMove
	novelty
	evaluation
	other
	phrase // no sign exists, so a few words stand in
)

// NAGs that ask for a diagram.
const (
	nagDiagram          pgn.NAG = 201
	nagDiagramChessPad  pgn.NAG = 220
	nagDiagramFromBlack pgn.NAG = 221
)

func between(first, last pgn.NAG, more ...pgn.NAG) []pgn.NAG {
	for n := first; n <= last; n++ {
		more = append(more, n)
	}
	return more
}

// signTable lists each sign with its NAGs. 147 to 154 are Scid's numbers.
var signTable = []struct {
	sign
	nags []pgn.NAG
}{
	{sign{"!", quality}, []pgn.NAG{1}},
	{sign{"?", quality}, []pgn.NAG{2}},
	{sign{"!!", quality}, []pgn.NAG{3}},
	{sign{"??", quality}, []pgn.NAG{4}},
	{sign{"!?", quality}, []pgn.NAG{5}},
	{sign{"?!", quality}, []pgn.NAG{6}},
	{sign{"□", onlyMove}, []pgn.NAG{7, 8}},
	{sign{"N", novelty}, []pgn.NAG{146}},
	{sign{"=", evaluation}, between(10, 12)},
	{sign{"∞", evaluation}, []pgn.NAG{13}},
	{sign{"⩲", evaluation}, []pgn.NAG{14}},
	{sign{"⩱", evaluation}, []pgn.NAG{15}},
	{sign{"±", evaluation}, []pgn.NAG{16}},
	{sign{"∓", evaluation}, []pgn.NAG{17}},
	{sign{"+−", evaluation}, []pgn.NAG{18, 20}},
	{sign{"−+", evaluation}, []pgn.NAG{19, 21}},
	{sign{"⯹", evaluation}, between(42, 47)},
	{sign{"⨀", other}, []pgn.NAG{22, 23}},
	{sign{"○", other}, between(24, 29, 238)},
	{sign{"⟳", other}, between(30, 35)},
	{sign{"↑", other}, between(36, 39)},
	{sign{"→", other}, []pgn.NAG{40, 41}},
	{sign{"⊞", other}, between(48, 53, 241)},
	{sign{"⟫", other}, between(54, 59, 242)},
	{sign{"⟪", other}, between(60, 65, 243)},
	{sign{"⇆", other}, between(130, 135)},
	{sign{"⨁", other}, between(136, 139)},
	{sign{"∆", prefix}, []pgn.NAG{140}},
	{sign{"∇", prefix}, []pgn.NAG{141}},
	{sign{"⌓", prefix}, []pgn.NAG{142}},
	{sign{"≤", prefix}, []pgn.NAG{143}},
	{sign{"=", prefix}, []pgn.NAG{144}},
	{sign{"RR", prefix}, []pgn.NAG{145}},
	{sign{"⇔", other}, []pgn.NAG{239, 149}},
	{sign{"⇗", other}, []pgn.NAG{240, 150}},
	{sign{"✕", other}, []pgn.NAG{244, 147}},
	{sign{"⊥", other}, []pgn.NAG{245, 148}},
	{sign{"◫", other}, []pgn.NAG{246, 151}},
	{sign{"◨", other}, []pgn.NAG{247, 153}},
	{sign{"▞", other}, []pgn.NAG{248, 154}},
	{sign{"⯺", other}, []pgn.NAG{249}},
	{sign{"⯻", other}, []pgn.NAG{250}},
	{sign{"⯼", other}, []pgn.NAG{251}},
	{sign{"⯽", other}, []pgn.NAG{252}},
	{sign{">", other}, []pgn.NAG{253}},
	{sign{"⌊", other}, []pgn.NAG{254}},
	{sign{"⌋", other}, []pgn.NAG{255}},
	{sign{"the worst move", phrase}, []pgn.NAG{9}},
}

// From NAG 66 on, each of these is said of White, then of Black.
const firstPhrase = 66

var phrases = [...]string{
	"’s back rank is weak", "’s back rank is safe",
	"’s king is exposed", "’s king is safe", "’s king stands badly", "’s king stands well",
	"’s pawns are very weak", "’s pawns are rather weak", "’s pawns are sound", "’s pawns are very strong",
	"’s knight stands badly", "’s knight stands well", "’s bishop stands badly", "’s bishop stands well",
	"’s rook stands badly", "’s rook stands well", "’s queen stands badly", "’s queen stands well",
	"’s pieces do not cooperate", "’s pieces cooperate well",
	" opened very badly", " opened badly", " opened well", " opened very well",
	" handled the middlegame very badly", " handled the middlegame badly",
	" handled the middlegame well", " handled the middlegame very well",
	" handled the ending very badly", " handled the ending badly",
	" handled the ending well", " handled the ending very well",
}

var signByNAG = sync.OnceValue(func() *[256]sign {
	var table [256]sign
	for _, row := range signTable {
		for _, nag := range row.nags {
			table[nag] = row.sign
		}
	}
	for i, said := range phrases {
		table[firstPhrase+2*i] = sign{"White" + said, phrase}
		table[firstPhrase+2*i+1] = sign{"Black" + said, phrase}
	}
	return &table
})

// sign returns what a NAG prints as. The user may have redefined it, also as nothing.
func (h *house) sign(nag pgn.NAG) (sg sign, ok bool) {
	if table := signByNAG(); int(nag) < len(table) {
		sg = table[nag]
	}
	if text, redefined := h.Signs[int(nag)]; redefined {
		if sg.text, _ = printable(text); sg.class == 0 {
			sg.class = other
		}
	}
	return sg, sg.class != 0
}
