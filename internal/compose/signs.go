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
	clock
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
	meaning string // its name among a language's words
	nags    []pgn.NAG
}{
	{sign{"!", quality}, "good", []pgn.NAG{1}},
	{sign{"?", quality}, "mistake", []pgn.NAG{2}},
	{sign{"!!", quality}, "brilliant", []pgn.NAG{3}},
	{sign{"??", quality}, "blunder", []pgn.NAG{4}},
	{sign{"!?", quality}, "interesting", []pgn.NAG{5}},
	{sign{"?!", quality}, "dubious", []pgn.NAG{6}},
	{sign{"□", onlyMove}, "only", []pgn.NAG{7, 8}},
	{sign{"N", novelty}, "novelty", []pgn.NAG{146}},
	{sign{"=", evaluation}, "equal", between(10, 12)},
	{sign{"∞", evaluation}, "unclear", []pgn.NAG{13}},
	{sign{"⩲", evaluation}, "whiteEdge", []pgn.NAG{14}},
	{sign{"⩱", evaluation}, "blackEdge", []pgn.NAG{15}},
	{sign{"±", evaluation}, "whiteBetter", []pgn.NAG{16}},
	{sign{"∓", evaluation}, "blackBetter", []pgn.NAG{17}},
	{sign{"+−", evaluation}, "whiteWins", []pgn.NAG{18, 20}},
	{sign{"−+", evaluation}, "blackWins", []pgn.NAG{19, 21}},
	{sign{"⯹", evaluation}, "compensation", between(42, 47)},
	{sign{"⨀", other}, "zugzwang", []pgn.NAG{22, 23}},
	{sign{"○", other}, "space", between(24, 29, 238)},
	{sign{"⟳", other}, "development", between(30, 35)},
	{sign{"↑", other}, "initiative", between(36, 39)},
	{sign{"→", other}, "attack", []pgn.NAG{40, 41}},
	{sign{"⊞", other}, "centre", between(48, 53, 241)},
	{sign{"⟫", other}, "kingside", between(54, 59, 242)},
	{sign{"⟪", other}, "queenside", between(60, 65, 243)},
	{sign{"⇆", other}, "counterplay", between(130, 135)},
	{sign{"⨁", other}, "timeTrouble", between(136, 139)},
	{sign{"∆", prefix}, "idea", []pgn.NAG{140}},
	{sign{"∇", prefix}, "against", []pgn.NAG{141}},
	{sign{"⌓", prefix}, "better", []pgn.NAG{142}},
	{sign{"≤", prefix}, "worse", []pgn.NAG{143}},
	{sign{"=", prefix}, "equivalent", []pgn.NAG{144}},
	{sign{"RR", prefix}, "remark", []pgn.NAG{145}},
	{sign{"⇔", other}, "file", []pgn.NAG{239, 149}},
	{sign{"⇗", other}, "diagonal", []pgn.NAG{240, 150}},
	{sign{"✕", other}, "weakPoint", []pgn.NAG{244, 147}},
	{sign{"⊥", other}, "ending", []pgn.NAG{245, 148}},
	{sign{"◫", other}, "bishopPair", []pgn.NAG{246, 151}},
	{sign{"◨", other}, "oppositeBishops", []pgn.NAG{247, 153}},
	{sign{"▞", other}, "sameBishops", []pgn.NAG{248, 154}},
	{sign{"⯺", other}, "connected", []pgn.NAG{249}},
	{sign{"⯻", other}, "isolated", []pgn.NAG{250}},
	{sign{"⯼", other}, "doubled", []pgn.NAG{251}},
	{sign{"⯽", other}, "passed", []pgn.NAG{252}},
	{sign{">", other}, "majority", []pgn.NAG{253}},
	{sign{"⌊", other}, "with", []pgn.NAG{254}},
	{sign{"⌋", other}, "without", []pgn.NAG{255}},
	{sign{"the worst move", phrase}, "", []pgn.NAG{9}},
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
