// Package locale holds what changes with the language: piece letters, quotes,
// month names and the built-in words. Each language is one file in data.
package locale

import (
	"embed"
	"encoding/json"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/goodsign/monday"

	"github.com/chessdoc/chessdoc/chess"
)

//go:embed data/*.json
var data embed.FS

// Locale is one language.
type Locale struct {
	Code    string        `json:"-"`
	Letters chess.Letters `json:"-"`
	// Quotes are the opening and closing double quote, then the single ones.
	Quotes [4]string `json:"quotes"`
	// SpacedPunctuation lists the marks that keep a space before them.
	SpacedPunctuation string `json:"spacedPunctuation"`
	// Settings are the language's defaults for the settings that hold words.
	Settings map[string]string `json:"settings"`
	Words    Words             `json:"words"`

	calendar monday.Locale
}

// Words are the built-in words that no setting holds. A language without its
// own gets the English one.
type Words struct {
	Unverified string `json:"unverified"`
	AndNow     string `json:"andNow"` // announces labelled branches

	Quiz      string `json:"quiz"`
	Solutions string `json:"solutions"`
	Name      string `json:"name"`
	Date      string `json:"date"`

	Contents string            `json:"contents"`
	Symbols  string            `json:"symbols"`
	Signs    map[string]string `json:"signs"` // what each sign means

	Tables TableWords `json:"tables"`

	Page         string `json:"page"` // abbreviated, before a number
	BoldIsWhite  string `json:"boldIsWhite"`
	Unclassified string `json:"unclassified"`
}

// Codes returns the codes of all languages, sorted.
func Codes() []string {
	files, _ := fs.Glob(data, "data/*.json") // the pattern is well formed
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".json")
	}
	return files
}

// Get returns a language, or English for a code that is not among Codes.
func Get(code string) *Locale {
	l := new(Locale)
	l.load("en")
	l.load(code)
	return l
}

func (l *Locale) load(code string) {
	text, err := data.ReadFile("data/" + code + ".json")
	if err != nil {
		return
	}
	file := struct {
		*Locale
		Pieces   [5]string     `json:"pieces"`
		Calendar monday.Locale `json:"calendar"`
	}{Locale: l}
	if err := json.Unmarshal(text, &file); err != nil {
		panic("locale: " + code + ": " + err.Error()) // the file is part of the program
	}
	l.Code, l.calendar = code, file.Calendar
	for i, role := range [...]chess.Role{chess.King, chess.Queen, chess.Rook, chess.Bishop, chess.Knight} {
		l.Letters[role] = file.Pieces[i]
	}
}

// Month returns a month's name. Some languages inflect it after a day.
func (l *Locale) Month(month time.Month, afterDay bool) string {
	first := time.Date(2000, month, 1, 0, 0, 0, 0, time.UTC)
	if afterDay {
		return strings.TrimPrefix(monday.Format(first, "2 January", l.calendar), "1 ")
	}
	return monday.Format(first, "January", l.calendar)
}
