package locale

import (
	"testing"
	"time"

	"github.com/chessdoc/chessdoc/chess"
)

func TestEveryLanguageTellsItsPiecesApart(t *testing.T) {
	for _, code := range Codes() {
		l := Get(code)
		letters := map[string]bool{"": true}
		for role := chess.Knight; role <= chess.King; role++ {
			letters[l.Letters[role]] = true
		}
		if l.Code != code || len(letters) != 6 {
			t.Errorf("%s: read as %s with the letters %q", code, l.Code, l.Letters)
		}
	}
}

func TestEveryLanguageHasItsMonths(t *testing.T) {
	for _, code := range Codes() {
		if months := Get(code).months; len(months) != 2*12 {
			t.Errorf("%s has the months %q; run go generate", code, months)
		}
	}
}

func TestMonthAfterADay(t *testing.T) {
	for code, want := range map[string]string{"en": "January", "de": "Januar", "fr": "janvier", "pl": "stycznia", "ru": "января"} {
		if got := Get(code).Month(time.January, true); got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}
