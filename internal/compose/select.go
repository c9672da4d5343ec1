package compose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/eco"
	"github.com/chessdoc/chessdoc/internal/tournament"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Select returns the games that the setting select chooses, in the order that
// sort gives them. It leaves games as it is. A choice of nothing is an error.
func Select(games []*pgn.Game, s *settings.Settings) ([]*pgn.Game, error) {
	if !Selects(s) {
		return games, nil
	}
	h, latest := newHouse(s), 0
	occasions := make([]tournament.Game, len(games))
	for i, game := range games {
		occasions[i] = occasion(game)
		latest = max(latest, occasions[i].Round.Number)
	}
	lastRounds := tournament.LastRounds(occasions)
	var chosen []*pgn.Game
	for i, game := range games {
		if h.inRounds(occasions[i].Round.Number, lastRounds[i]) && h.matches(game, i+1) {
			chosen = append(chosen, game)
		}
	}
	if len(chosen) == 0 && s.Select.Source != "" {
		hint := fmt.Sprintf("the games are numbered 1 to %d, and none names its round", len(games))
		if latest > 0 {
			hint = fmt.Sprintf("the games are numbered 1 to %d, and the last round is %d", len(games), latest)
		}
		return nil, diag.Diagnostic{
			Severity: diag.Error, Code: "nothing-selected", Hint: hint,
			Message: fmt.Sprintf("no game matches select = %.80q", s.Select.Source),
		}
	}
	h.sort(chosen)
	return chosen, nil
}

// Selects reports whether Select has anything to do.
func Selects(s *settings.Settings) bool { return s.Select.Source != "" || len(s.Sort) > 0 }

func roundOf(game *pgn.Game) pgn.Round {
	_, round := tournament.EventAndRound(game.Tags)
	return round
}

func (h *house) inRounds(round, latest int) bool {
	if len(h.Select.Rounds) == 0 && !h.Select.LastRound {
		return true
	}
	return round > 0 && (h.Select.Rounds.Has(round) || h.Select.LastRound && round == latest)
}

func (h *house) matches(game *pgn.Game, number int) bool {
	tags := game.Tags
	return (len(h.Select.Numbers) == 0 || h.Select.Numbers.Has(number)) &&
		anyOf(h.Select.Players, func(wanted string) bool {
			return answersTo(wanted, h.fullName(tags, chess.White), h.fullName(tags, chess.Black), tags.Get("White"), tags.Get("Black"))
		}) &&
		anyOf(h.Select.Teams, func(wanted string) bool {
			return answersTo(wanted, h.teamName(tags, chess.White), h.teamName(tags, chess.Black))
		}) &&
		anyOf(h.Select.Openings, func(wanted settings.ECORange) bool {
			code := eco.Of(game).Code
			return wanted.First <= code && code <= wanted.Last
		})
}

// anyOf reports whether one of the terms holds, or there is none.
func anyOf[T any](terms []T, holds func(T) bool) bool {
	return len(terms) == 0 || slices.ContainsFunc(terms, holds)
}

// answersTo reports whether one of the names has every wanted word. Words after
// the first may be cut short: "Lasker, Em" is Emanuel, but "So" is not Sokolov.
func answersTo(wanted string, names ...string) bool {
	words := nameWords(wanted)
	return len(words) > 0 && slices.ContainsFunc(names, func(name string) bool {
		has := nameWords(name)
		for i, word := range words {
			at := slices.IndexFunc(has, func(w string) bool { return w == word || i > 0 && strings.HasPrefix(w, word) })
			if at < 0 {
				return false
			}
			has[at] = ""
		}
		return true
	})
}

func nameWords(name string) []string {
	name, _ = printable(strings.ToLower(name))
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// sort orders games stably. Each key is worked out once, as text that compares bytewise.
func (h *house) sort(games []*pgn.Game) {
	collator := collate.New(language.Make(h.Language))
	var buffer collate.Buffer
	collated := func(name string) string {
		buffer.Reset()
		return string(collator.KeyFromString(&buffer, name))
	}
	for _, key := range slices.Backward(h.Sort) {
		values := make(map[*pgn.Game]string, len(games))
		for _, game := range games {
			values[game] = h.sortValue(game, key.By, collated)
		}
		slices.SortStableFunc(games, func(a, b *pgn.Game) int {
			x, y := values[a], values[b]
			if key.Reversed != (key.By == settings.ByRating) || x == "" || y == "" {
				return cmp.Compare(y, x) // which also puts the unknown last
			}
			return cmp.Compare(x, y)
		})
	}
}

func (h *house) sortValue(game *pgn.Game, field settings.SortField, collated func(string) string) string {
	switch field {
	case settings.ByRound:
		round := roundOf(game)
		return sortable(round.Number, round.Board)
	case settings.ByDate:
		date := game.Tags.Date()
		return sortable(date.Year, date.Month, date.Day)
	case settings.ByRating:
		return sortable(rating(game.Tags, chess.White) + rating(game.Tags, chess.Black))
	case settings.ByEvent:
		return collated(tag(game.Tags, "Event"))
	case settings.ByWhite:
		return collated(h.fullName(game.Tags, chess.White))
	case settings.ByBlack:
		return collated(h.fullName(game.Tags, chess.Black))
	default:
		return eco.Of(game).Code
	}
}

// sortable pads numbers to one width. If the first is zero, the value is unknown.
func sortable(numbers ...int) string {
	if numbers[0] == 0 {
		return ""
	}
	return fmt.Sprintf("%019d", numbers)
}

// rating returns a player's rating, or 0.
func rating(tags pgn.Tags, side chess.Color) int {
	n, err := strconv.ParseUint(elo(tags, side), 10, 16)
	if err != nil {
		return 0
	}
	return int(n)
}
