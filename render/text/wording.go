package text

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/gosimple/unidecode"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/unicode/norm"

	"github.com/chessdoc/chessdoc/internal/translate"
)

// chessBaseBytes holds the byte by which a table words a figurine or sign.
var chessBaseBytes = map[rune]byte{
	'♔': 177, '♕': 178, '♘': 179, '♗': 180, '♖': 181, '♙': 182,
	'♚': 177, '♛': 178, '♞': 179, '♝': 180, '♜': 181, '♟': 182,
	'¼': 183, '½': 184, '¾': 185,
	'±': 187, '⩲': 188, '⯹': 189, '∞': 190, '⩱': 192, '∓': 193,
	'◫': 194, '◨': 195, '▞': 196, '⌓': 199, '○': 200, '□': 201, '∆': 202,
	'↑': 207, '→': 208, '⇆': 209, '⇗': 210, '⊞': 211, '⇔': 212, '⊥': 213, '✕': 214,
}

// Kinds of character that are spaced in a way of their own.
const (
	prefixSigns = "∆∇⌓≤"
	evaluations = "±∓⩲⩱"
	fractions   = "¼½¾"
)

// The side-to-move boxes. White's is also the sign for an only move.
const (
	whiteBox = '□'
	blackBox = '■'
)

// typewritten holds the usual ASCII for punctuation and everyday symbols.
var typewritten = map[rune]string{
	'‐': "-", '‑': "-", '‒': "-", '–': "-", '—': "--", '―': "--", '⁄': "/",
	'‘': "'", '’': "'", '‚': "'", '‛': "'", '‹': "'", '›': "'", '′': "'", '´': "'",
	'“': `"`, '”': `"`, '„': `"`, '‟': `"`, '«': `"`, '»': `"`, '″': `"`,
	'•': "*", '◦': "-", '▪': "*", '·': ".", '×': "x", '⨯': "x", '÷': "/", '†': "+", '‡': "++",
	'¡': "!", '¿': "?", '§': "S.", '°': "o", '©': "(c)", '®': "(R)",
	'€': "EUR", '£': "GBP", '¥': "JPY", '¢': "c", '≥': ">=", '≠': "!=", '≈': "~", '←': "<-", '↔': "<->",
	'。': ".", '、': ",",
}

// wordings finds the ASCII for each character, once.
type wordings struct {
	tables  []Table // the user's first
	known   map[usage]string
	missing map[rune]bool
}

type usage struct {
	char  rune
	isBox bool // it shows the side to move
}

func newWordings(user Table) *wordings {
	w := &wordings{known: map[usage]string{}, missing: map[rune]bool{}}
	if user != nil {
		w.tables = append(w.tables, user)
	}
	w.tables = append(w.tables, translate.Builtin())
	return w
}

// of returns printable ASCII for a character.
func (w *wordings) of(u usage) string {
	s, ok := w.known[u]
	if !ok {
		if s, ok = w.entry(u); ok {
			s = decoded(s)
		} else {
			s = string(u.char)
		}
		s = w.plain(s)
		w.known[u] = s
	}
	return s
}

func (w *wordings) entry(u usage) (string, bool) {
	b, hasByte := chessBaseBytes[u.char]
	for _, table := range w.tables {
		if s, ok := table.Char(u.char); ok && (u.char != whiteBox || u.isBox) {
			return s, true
		}
		// CB2ASCII's own table words the fractions as DOS bytes, which would spoil every draw.
		if s, ok := table.Byte(b); ok && hasByte && !u.isBox && (isPlain(s) || !strings.ContainsRune(fractions, u.char)) {
			return s, true
		}
	}
	return "", false
}

// decoded returns the text in a table's string, which is bytes.
func decoded(s string) string {
	// The line end keeps a last character from being taken for a cut one.
	encoding, _, _ := charset.DetermineEncoding([]byte(s+"\n"), "")
	text, _ := encoding.NewDecoder().String(s) // it replaces what it cannot read
	return text
}

func isPlain(s string) bool {
	return !strings.ContainsFunc(s, func(c rune) bool { return c < ' ' || c > '~' })
}

// plain returns text as ASCII, without the help of a table.
func (w *wordings) plain(text string) string {
	var b strings.Builder
	for _, c := range text {
		s, ok := plainChar(c)
		if !ok {
			w.missing[c] = true
			s = fmt.Sprintf("<%U>", c)
		}
		b.WriteString(s)
	}
	return b.String()
}

func plainChar(c rune) (string, bool) {
	if s, ok := typewritten[c]; ok {
		return s, true
	}
	switch {
	case isPlain(string(c)):
		return string(c), true
	case unicode.IsSpace(c):
		return " ", true
	case unicode.In(c, unicode.Cf, unicode.Mn): // joiners, soft hyphens and accents have no place of their own
		return "", true
	case unicode.In(c, unicode.Letter, unicode.Mc):
		s := unidecode.Unidecode(string(c))
		if s != "" && isPlain(s) && !strings.Contains(s, "[?]") {
			return s, true
		}
	}
	// Unicode itself spells out the likes of …, №, ² and ⅓.
	s := strings.ReplaceAll(norm.NFKC.String(string(c)), "⁄", "/")
	return s, isPlain(s)
}
