package hyphen

import (
	"slices"
	"testing"
)

func divided(word string, breaks []int) string {
	for _, at := range slices.Backward(breaks) {
		word = word[:at] + "-" + word[at:]
	}
	return word
}

func TestBuiltInLanguages(t *testing.T) {
	for _, c := range []struct{ language, word, want string }{
		{"en", "development", "de-vel-op-ment"},
		{"en", "tournament", "tour-na-ment"},
		{"en", "endgame", "end-game"},
		{"en", "Alekhine", "Alekhine"},
		{"en", "CHESSBASE", "CHESSBASE"},
		{"de", "Eröffnungen", "Er-öff-nun-gen"},
		{"es", "posición", "po-si-ción"},
		{"fr", "développement", "dé-ve-lop-pe-ment"},
		{"it", "scacchiera", "scac-chiera"},
	} {
		if got := divided(c.word, For(c.language)(c.word)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.language, got, c.want)
		}
	}
	if For("ru") != nil {
		t.Error("Russian has no built-in patterns")
	}
}

func TestUsersFiles(t *testing.T) {
	for name, text := range map[string]string{
		"TeX":         "% remark\n\\message{Patterns 1}\n\\patterns{ а1т\n2ах1м }\n\\hyphenation{ta-ble}",
		"list":        "а1т\r\n2ах1м\r\n",
		"LibreOffice": "UTF-8\nLEFTHYPHENMIN 2\nа1т\n2ах1м\n",
	} {
		p, err := Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := divided("Шахматист", p.Breaks("Шахматист")); got != "Шах-ма-тист" {
			t.Errorf("%s: got %s", name, got)
		}
	}
	if _, err := Parse("1. e4 e5 is a fine way to start a game of chess"); err == nil {
		t.Error("prose was taken for patterns")
	}
}

func FuzzPatterns(f *testing.F) {
	f.Add("\\patterns{.hy3ph 1na}\n\\hyphenation{ta-ble}", "hyphenation")
	f.Fuzz(func(t *testing.T, text, word string) {
		if p, err := Parse(text); err == nil {
			if breaks := p.Breaks(word); !slices.IsSorted(breaks) || len(breaks) > 0 && breaks[len(breaks)-1] >= len(word) {
				t.Errorf("%q: breaks at %v", word, breaks)
			}
		}
	})
}
