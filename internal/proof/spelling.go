package proof

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gosimple/unidecode"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/player"
	"github.com/chessdoc/chessdoc/pgn"
)

// spelling is one way in which a name was written.
type spelling struct {
	text        string
	id          string // FIDE's, if known
	place       diag.Place
	surnameHash uint64
}

// reading is a spelling taken apart, without case, accents or punctuation.
type reading struct {
	*spelling
	surname string
	given   []string
}

// roster holds the spellings seen so far.
type roster struct {
	byText  map[string]*spelling
	byID    map[string]*spelling
	similar map[string][]reading // by surname and initial, and the first of each surname by that alone
}

// No more namesakes than this are compared, so that time stays linear.
const mostNamesakes = 32

// meet returns the spellings of a game's players, and warns of each new one that resembles an old one.
func (r *roster) meet(game *pgn.Game) (white, black *spelling) {
	if r.byText == nil {
		*r = roster{map[string]*spelling{}, map[string]*spelling{}, map[string][]reading{}}
	}
	names := [...]string{game.Tags.Get("White"), game.Tags.Get("Black")}
	var both [2]*spelling
	for side, idTag := range [...]string{"WhiteFideId", "BlackFideId"} {
		if both[side] = r.byText[names[side]]; both[side] != nil {
			continue
		}
		// The clones let go of the game's text.
		s := &spelling{text: strings.Clone(names[side]), id: strings.Clone(strings.TrimLeft(game.Tags.Get(idTag), "?-0")), place: game.Place}
		if other := r.add(s, names[1-side]); other != nil {
			warn(game, "player-spelling", "if they are one player, use one spelling", "%.60q is spelled %.60q at %s",
				s.text, other.text, diag.Place{File: other.place.File, Line: other.place.Line})
		}
		both[side] = s
	}
	return both[0], both[1]
}

// add records a new spelling, and returns an older one that seems to mean the same player.
func (r *roster) add(s *spelling, opponent string) (same *spelling) {
	r.byText[s.text] = s
	if s.id != "" {
		if same = r.byID[s.id]; same == nil {
			r.byID[s.id] = s
		}
	}
	for i, own := range readings(s) {
		if i == 0 {
			s.surnameHash = hashOf(own.surname)
		}
		key := own.surname + ","
		if len(own.given) > 0 {
			key += own.given[0][:1]
		}
		candidates := slices.Concat(r.similar[key], r.similar[own.surname+","])
		if len(own.given) == 0 {
			candidates = append(candidates, r.similar[own.surname]...)
		}
		for _, other := range candidates {
			if same == nil && other.spelling != s && other.text != opponent && own.resembles(other) {
				same = other.spelling
			}
		}
		if len(r.similar[key]) < mostNamesakes {
			r.similar[key] = append(r.similar[key], own)
		}
		if r.similar[own.surname] == nil && strings.Contains(s.text, ",") {
			r.similar[own.surname] = []reading{own}
		}
	}
	return same
}

// readings returns the ways to take a name apart. Without a comma, the surname may be last or first.
func readings(s *spelling) []reading {
	name := player.Parse(s.text)
	last := fold(name.Last)
	switch n := len(last); {
	case n == 0:
		return nil
	case name.First != "" || n == 1:
		return []reading{{s, strings.Join(last, ""), fold(name.First)}}
	default:
		return []reading{{s, last[n-1], last[:n-1]}, {s, last[0], last[1:]}}
	}
}

func fold(name string) []string {
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsMark(r)) }) {
		name = unidecode.Unidecode(name)
	}
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// resembles reports whether two readings of one surname can be one player.
func (a reading) resembles(b reading) bool {
	if a.id != "" && b.id != "" && a.id != b.id {
		return false
	}
	if strings.Join(a.given, "") == strings.Join(b.given, "") {
		return true
	}
	// Without a comma on either side, these are as likely titles as names.
	if !strings.Contains(a.text+b.text, ",") {
		return false
	}
	for i := range min(len(a.given), len(b.given)) {
		if !abbreviates(a.given[i], b.given[i]) && !abbreviates(b.given[i], a.given[i]) {
			return false
		}
	}
	return true
}

// abbreviates takes "Em" for Emanuel, but not "Yan" for Yang.
func abbreviates(short, long string) bool {
	const longestAbbreviation = 2
	return short == long || len(short) <= longestAbbreviation && strings.HasPrefix(long, short)
}
