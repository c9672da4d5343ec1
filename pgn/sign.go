package pgn

import "strings"

// signs are the annotations that people type instead of a NAG. A sign stands
// before every shorter one that begins it.
var signs = [...]struct {
	text string
	nag  NAG
}{
	{"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"!", 1}, {"?", 2},
	{"‼", 3}, {"⁇", 4}, {"⁉", 5}, {"⁈", 6}, {"□", 7},
	{"+/=", 14}, {"+=", 14}, {"⩲", 14}, {"=/+", 15}, {"=+", 15}, {"⩱", 15},
	{"+--", 20}, {"--+", 21},
	{"+/-", 16}, {"±", 16}, {"-/+", 17}, {"∓", 17}, {"+-", 18}, {"-+", 19},
	{"=/∞", 44}, {"=/~", 44}, {"~/=", 44}, {"⯹", 44},
	{"=", 10}, {"∞", 13}, {"~~", 13}, {"~", 13}, {"inf", 13},
	{"⨀", 22}, {"⊙", 22}, {"○", 26}, {"⟳", 32}, {"↑", 36}, {"→", 40}, {"⇆", 132}, {"⇄", 132}, {"⨁", 138}, {"⊕", 138},
	{"∆", 140}, {"Δ", 140}, {"∇", 141}, {"⌓", 142}, {"≤", 143}, {"RR", 145}, {"TN", 146}, {"N", 146},
}

// maxSigns bounds a run of signs, such as "!?N±", so that junk is not taken for one.
const maxSigns = 4

// signRun is the signs that are typed as one word. It ends at the first zero.
type signRun [maxSigns]NAG

// parseSigns reads a word that consists of signs alone.
func parseSigns(word string) (run signRun, ok bool) {
	word = plainDashes(word)
	for i := 0; i < maxSigns && word != ""; i++ {
		if run[i], word = cutSign(word); run[i] == 0 {
			break
		}
	}
	return run, word == ""
}

func cutSign(word string) (nag NAG, rest string) {
	for i := range signs {
		if rest, ok := strings.CutPrefix(word, signs[i].text); ok {
			return signs[i].nag, rest
		}
	}
	return 0, word
}
