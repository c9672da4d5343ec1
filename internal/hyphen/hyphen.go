// Package hyphen finds where a word may be divided, by Liang's patterns.
package hyphen

import (
	"embed"
	"errors"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:generate go run ../../tools/hyphenpatterns

//go:embed patterns/*.tex
var builtIn embed.FS

// Publishers leave at least so many letters before and after a hyphen.
const (
	leastBefore = 2
	leastAfter  = 3
)

// chessWords are common here, and general patterns divide some of them wrongly.
var chessWords = map[string]string{
	"en": "end-game end-games middle-game middle-games king-side queen-side zug-zwang check-mate stale-mate fian-chetto",
}

// Patterns are one language's. They are safe for concurrent use.
type Patterns struct {
	byLetters  map[string]string // "hyph" to "hy3ph"
	exceptions map[string]string // "table" to "ta-ble"
	longest    int               // bytes of a pattern's letters
}

// For returns a function that divides the words of a language, or nil if there
// are no patterns for it. They are loaded when the first word needs them.
// A capitalised word may be a name and stays whole, except among German's nouns.
func For(language string) func(word string) []int {
	name := "patterns/" + language + ".tex"
	if _, err := builtIn.Open(name); err != nil {
		return nil
	}
	load := sync.OnceValue(func() *Patterns {
		text, _ := builtIn.ReadFile(name) // it opened
		p, _ := Parse(string(text))       // a test parses every one
		for word := range strings.FieldsSeq(chessWords[language]) {
			p.add(word, true)
		}
		return p
	})
	return func(word string) []int {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsUpper(first) && language != "de" {
			return nil
		}
		return load().Breaks(word)
	}
}

// Parse reads patterns as TeX has them, as a bare list, or as LibreOffice's hyph_*.dic.
func Parse(text string) (*Patterns, error) {
	p := &Patterns{byLetters: make(map[string]string, strings.Count(text, "\n")), exceptions: map[string]string{}}
	inExceptions, words := false, 0
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "%")
		if command, rest, found := strings.Cut(line, "{"); found {
			command = strings.TrimSpace(command)
			if inExceptions = command == `\hyphenation`; !inExceptions && command != `\patterns` {
				continue
			}
			line = rest
		}
		if first, _ := utf8.DecodeRuneInString(line); !inExceptions && (unicode.IsUpper(first) || first == '#') {
			continue // a directive, such as UTF-8 or LEFTHYPHENMIN 2
		}
		for word := range strings.FieldsSeq(line) {
			p.add(strings.TrimSuffix(word, "}"), inExceptions)
			words++
		}
	}
	if 2*len(p.byLetters) <= words-len(p.exceptions) {
		return nil, errors.New("the file holds no hyphenation patterns")
	}
	return p, nil
}

func (p *Patterns) add(word string, isException bool) {
	const longestPattern = 64
	if isException {
		word = strings.ToLower(word)
		p.exceptions[strings.ReplaceAll(word, "-", "")] = word
		return
	}
	letters := strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return -1
		}
		return r
	}, word)
	if letters != "" && letters != word && len(letters) <= longestPattern {
		p.byLetters[letters], p.longest = word, max(p.longest, len(letters))
	}
}

// Breaks returns the byte offsets at which a word of letters may be divided.
func (p *Patterns) Breaks(word string) []int {
	lower := strings.ToLower(word)
	if len(lower) != len(word) || strings.ToUpper(word) == word {
		return nil // an acronym, or a letter such as İ whose offsets would not carry over
	}
	levels := p.levels(lower)
	var breaks []int
	before, letters := 0, utf8.RuneCountInString(word)
	for offset := range word {
		if before >= leastBefore && letters-before >= leastAfter && levels[offset]%2 == 1 {
			breaks = append(breaks, offset)
		}
		before++
	}
	return breaks
}

// levels returns the highest digit that a pattern puts before each byte. An odd one allows a break.
func (p *Patterns) levels(word string) []byte {
	dotted := "." + word + "."
	levels := make([]byte, len(dotted)+1)
	if divided, ok := p.exceptions[word]; ok {
		raise(levels[1:], strings.ReplaceAll(divided, "-", "1"))
		return levels[1:]
	}
	for from := range dotted {
		for to := from + 1; to <= min(len(dotted), from+p.longest); to++ {
			if pattern, ok := p.byLetters[dotted[from:to]]; ok {
				raise(levels[from:], pattern)
			}
		}
	}
	return levels[1:]
}

func raise(levels []byte, pattern string) {
	for i := range len(pattern) {
		if digit := pattern[i] - '0'; digit <= 9 {
			levels[0] = max(levels[0], digit)
		} else {
			levels = levels[1:]
		}
	}
}
