package settings

import (
	"regexp"
	"slices"
	"strings"
)

// Selection chooses games. A game must meet one term of every kind that is given.
type Selection struct {
	Source    string // as it was written; empty takes every game
	Numbers   Ranges // counted through all sources
	Rounds    Ranges
	LastRound bool // each event's latest round is among the rounds
	Players   []string
	Teams     []string
	Openings  []ECORange
}

// Ranges is a list such as "1-3,7".
type Ranges []Range

// Has reports whether one of the ranges holds n.
func (rs Ranges) Has(n int) bool {
	return slices.ContainsFunc(rs, func(r Range) bool { return r.Least <= n && n <= r.Most })
}

// ECORange is the opening codes from First to Last, each a letter and two digits.
type ECORange struct{ First, Last string }

func parseRanges(word string) (Ranges, bool) {
	var list Ranges
	for _, item := range items(word, ",") {
		r, ok := parseRange(item)
		if !ok {
			return nil, false
		}
		list = append(list, r)
	}
	return list, true
}

// items divides a list, and leaves out spaces and empty items.
func items(list, separator string) []string {
	var all []string
	for item := range strings.SplitSeq(list, separator) {
		if item = strings.TrimSpace(item); item != "" {
			all = append(all, item)
		}
	}
	return all
}

const selectionTakes = "numbers such as 1-3,7, or terms such as round:3, round:last, player:Carlsen, team:Alkaloid and eco:B20-B99"

func parseSelection(v value) (Selection, error) {
	s := Selection{Source: strings.TrimSpace(v.literal())}
	if s.Source == "" {
		return s, nil
	}
	keyword := regexp.MustCompile(`(?i)(?:^|[\s,])(round|player|team|eco)s?\s*[:=\s]`)
	for _, term := range items(keyword.ReplaceAllString(s.Source, ";$1:"), ";") {
		kind, operand, named := strings.Cut(term, ":")
		if !named {
			kind, operand = "", term
		}
		if operand = strings.Trim(operand, ", \t"); operand == "" || !s.add(strings.ToLower(kind), operand) {
			return s, unusable(value{text: term}, selectionTakes)
		}
	}
	return s, nil
}

func (s *Selection) add(kind, operand string) bool {
	switch kind {
	case "":
		numbers, ok := parseRanges(operand)
		s.Numbers = append(s.Numbers, numbers...)
		return ok
	case "round":
		all := items(strings.ToLower(operand), ",")
		numbered := slices.DeleteFunc(slices.Clone(all), func(item string) bool { return item == "last" })
		rounds, ok := parseRanges(strings.Join(numbered, ","))
		s.Rounds, s.LastRound = append(s.Rounds, rounds...), s.LastRound || len(numbered) < len(all)
		return ok
	case "player":
		s.Players = append(s.Players, operand)
	case "team":
		s.Teams = append(s.Teams, operand)
	case "eco":
		for _, item := range items(strings.ToUpper(operand), ",") {
			codes, ok := parseECORange(item)
			if !ok {
				return false
			}
			s.Openings = append(s.Openings, codes)
		}
	default:
		return false
	}
	return true
}

// parseECORange reads "B20-B99" or "B20". "B" and "B2" stand for all codes that begin so.
func parseECORange(item string) (ECORange, bool) {
	first, last, isRange := strings.Cut(strings.NewReplacer(" ", "", "–", "-").Replace(item), "-")
	if !isRange {
		last = first
	}
	for _, code := range []string{first, last} {
		if code == "" || len(code) > len("A00") || code[0] < 'A' || code[0] > 'E' || strings.Trim(code[1:], "0123456789") != "" {
			return ECORange{}, false
		}
	}
	codes := ECORange{(first + "00")[:3], (last + "99")[:3]}
	return codes, codes.First <= codes.Last
}

// SortKey is one thing by which games are put in order.
type SortKey struct {
	By       SortField
	Reversed bool
}

// SortField is a fact about a game.
type SortField uint8

// The keys of sort.
const (
	ByRound SortField = iota
	ByDate
	ByEvent
	ByWhite
	ByBlack
	ByECO
	ByRating
)

var sortFields = []string{"round", "date", "event", "white", "black", "eco", "rating"}

func parseSortKeys(word string) ([]SortKey, bool) {
	var keys []SortKey
	for item := range strings.FieldsSeq(strings.ReplaceAll(word, ",", " ")) {
		name, reversed := strings.CutPrefix(item, "-")
		i := slices.Index(sortFields, name)
		if i < 0 {
			return nil, false
		}
		if !slices.ContainsFunc(keys, func(k SortKey) bool { return k.By == SortField(i) }) {
			keys = append(keys, SortKey{SortField(i), reversed})
		}
	}
	return keys, true
}
