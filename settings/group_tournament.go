package settings

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// TableKind says how an event's standings are laid out.
type TableKind uint8

// The values of table-kind.
const (
	AutoTable TableKind = iota
	RoundRobinTable
	SwissTable
	MatchTable
	TeamTable
)

// TieBreak is a way to order competitors with the same score.
type TieBreak uint8

// The items of tie-breaks.
const (
	SonnebornBerger TieBreak = iota
	Buchholz
	BuchholzCut1
	DirectEncounter
	Wins
)

var tieBreakNames = []string{"sonneborn-berger", "buchholz", "buchholz-cut-1", "direct-encounter", "wins"}

// Bye is points that a player or a team got without an opponent.
type Bye struct {
	Name   string
	Halves int // half points
	Round  int // 0 if it was not given
}

var tournamentGroup = group{"Tournaments", []declaration{
	{
		name: "select",
		help: "Takes only these games. Terms of different kinds must all hold. Standings still count every game.",
		kind: kindOf(selectionTakes, func(s *Settings) *Selection { return &s.Select }, parseSelection),
	},
	{
		name: "sort",
		help: "Puts the games in order; rating puts the strongest pair first. A minus before a key reverses it.",
		kind: simple("keys divided by commas: "+alternatives(sortFields), func(s *Settings) *[]SortKey { return &s.Sort }, parseSortKeys),
	},
	{
		name: "crosstable", initial: "off",
		help: "Prints results and standings before the games.",
		kind: toggle(func(s *Settings) *bool { return &s.Crosstable }),
	},
	{
		name: "table-kind", initial: auto,
		help: "The form of the standings. With auto, it is recognised from the games.",
		kind: enumeration([]string{auto, "round-robin", "swiss", "match", "team"}, func(s *Settings) *TableKind { return &s.TableKind }),
	},
	{
		name: "table-rounds",
		help: "The rounds that count in the tables, so that play-offs stay out. Empty counts all.",
		kind: simple("rounds such as 1-11", func(s *Settings) *Ranges { return &s.TableRounds }, parseRanges),
	},
	{
		name: "tie-breaks", initial: auto,
		help: "What orders equal scores, in this order. With auto, they suit the kind of event; with none, equal scores share a rank.",
		kind: simple("auto, none, or a list of "+alternatives(tieBreakNames), func(s *Settings) *[]TieBreak { return &s.TieBreaks }, parseTieBreaks),
	},
	{
		name: "performance", initial: "off",
		help: "Adds each player's performance rating to the standings.",
		kind: toggle(func(s *Settings) *bool { return &s.Performance }),
	},
	{
		name: "byes",
		help: "Points that were given without a game, which a PGN does not record.",
		kind: kindOf(byesTake, func(s *Settings) *[]Bye { return &s.Byes }, parseByes),
	},
	{
		name: "aliases",
		help: "Joins spellings of one player or team in tables, indexes and headers. The name on the right is printed.",
		kind: kindOf(aliasesTake, func(s *Settings) *[]Alias { return &s.Aliases }, parseAliases),
	},
}}

// parseTieBreaks returns nil for auto, and an empty list for none.
func parseTieBreaks(word string) ([]TieBreak, bool) {
	if word == auto {
		return nil, true
	}
	list := []TieBreak{}
	if word == "none" {
		return list, true
	}
	bare := strings.NewReplacer(" ", "", "-", "", "–", "")
	for _, item := range items(word, ",") {
		i := slices.IndexFunc(tieBreakNames, func(name string) bool { return bare.Replace(name) == bare.Replace(item) })
		if i < 0 || slices.Contains(list, TieBreak(i)) {
			return nil, false
		}
		list = append(list, TieBreak(i))
	}
	return list, true
}

const byesTake = `entries such as "Alder, Ann: 1; Birch, Ben: 0.5 in round 3"`

func parseByes(v value) ([]Bye, error) {
	var byes []Bye
	for _, item := range items(v.literal(), ";") {
		bye, ok := parseBye(item)
		if !ok {
			return nil, unusable(value{text: item}, byesTake)
		}
		byes = append(byes, bye)
	}
	return byes, nil
}

func parseBye(item string) (bye Bye, ok bool) {
	const mostPoints = 100
	at := strings.LastIndexAny(item, ":=")
	if at <= 0 {
		return bye, false
	}
	amount, round, dated := strings.Cut(strings.ToLower(item[at+1:]), "in round")
	if dated {
		if bye.Round, _ = strconv.Atoi(strings.TrimSpace(round)); bye.Round < 1 {
			return bye, false
		}
	}
	points, err := strconv.ParseFloat(strings.NewReplacer("½", ".5", "1/2", ".5", ",", ".", " ", "").Replace(amount), 64)
	bye.Name, bye.Halves = strings.TrimSpace(item[:at]), int(2*points)
	return bye, err == nil && 0 <= points && points <= mostPoints && math.Mod(points, 0.5) == 0
}

// Alias is a spelling of a name, and the name to print for it.
type Alias struct{ Spelling, Name string }

const aliasesTake = `entries such as "Alder,A = Alder, Ann; Birch,B = Birch, Ben"`

// parseAliases also takes several spellings before one name: "a = b = c".
func parseAliases(v value) ([]Alias, error) {
	var aliases []Alias
	for _, item := range items(v.literal(), ";") {
		names := items(item, "=")
		if len(names) < 2 {
			return nil, unusable(value{text: item}, aliasesTake)
		}
		for _, spelling := range names[:len(names)-1] {
			aliases = append(aliases, Alias{spelling, names[len(names)-1]})
		}
	}
	return aliases, nil
}
