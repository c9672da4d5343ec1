package settings

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Solutions says where the answers to a quiz go.
type Solutions uint8

// The values of solutions.
const (
	SolutionsAtEnd Solutions = iota
	SolutionsNone
	SolutionsOnly
)

// QuizHint says what is shown under a quiz position.
type QuizHint uint8

// The values of quiz-hint.
const (
	HintNone QuizHint = iota
	HintPlayers
	HintThemes
	HintComment
)

var quizGroup = group{"Quizzes", []declaration{
	{
		name: "quiz-caption", short: "oq", initial: "*%d*|%m",
		help: "The line above a quiz position: %d its number, %m the move to find, %c a box in the mover's colour, %v the evaluation. A | divides left from right.",
		kind: format(grammar{markers: "dmcv", divider: '|', maxDividers: 1}, func(s *Settings) *Format { return &s.QuizCaption }),
	},
	{
		name: "per-page", initial: "6",
		help: "The boards on a page of a quiz.",
		kind: simple("1, 2, 4, 6, 9 or 12", func(s *Settings) *int { return &s.PerPage }, func(word string) (int, bool) {
			n, _ := strconv.Atoi(word)
			return n, slices.Contains([]int{1, 2, 4, 6, 9, 12}, n)
		}),
	},
	{
		name: "solutions", initial: "end",
		help: "Where the answers go: on a new page at the end, nowhere, or alone, as a key to print separately.",
		kind: enumeration([]string{"end", "none", "only"}, func(s *Settings) *Solutions { return &s.Solutions }),
	},
	{
		name: "answer-lines", initial: "off",
		help: "Lines to write on under each board.",
		kind: simple("on, off or a number up to 4", func(s *Settings) *int { return &s.AnswerLines }, func(word string) (int, bool) {
			n := max(slices.Index([]string{"off", "on"}, word), slices.Index([]string{"0", "1", "2", "3", "4"}, word))
			return n, n >= 0
		}),
	},
	{
		name: "quiz-hint", initial: "none",
		help: "What is shown under each board: the game it comes from, a lichess puzzle's themes, or the comment before the first move.",
		kind: enumeration([]string{"none", "players", "themes", "comment"}, func(s *Settings) *QuizHint { return &s.QuizHint }),
	},
	{
		name: "count", initial: auto,
		help: "How many puzzles to draw at random. With auto, all are taken, except that a lichess file gives two pages.",
		kind: simple("auto, or a number up to 100000", func(s *Settings) *int { return &s.Count }, func(word string) (int, bool) {
			n, _ := strconv.Atoi(word)
			return n, word == auto || 1 <= n && n <= 100_000
		}),
	},
	{
		name: "seed", initial: "1",
		help: "The same seed draws the same puzzles; another draws others.",
		kind: integer(0, math.MaxInt32, func(s *Settings) *int { return &s.Seed }),
	},
	{
		name: "rating",
		help: "Takes only puzzles with a rating in this range.",
		kind: simple("a range such as 900-1300, 2000- or -800", func(s *Settings) *Range { return &s.Rating }, parseRange),
	},
	{
		name: "themes",
		help: "Takes only puzzles with at least one of these lichess themes, such as fork or mateIn2.",
		kind: simple("names, divided by commas", func(s *Settings) *[]string { return &s.Themes }, func(word string) ([]string, bool) {
			return strings.Fields(strings.ReplaceAll(word, ",", " ")), true
		}),
	},
}}

// Range is the whole numbers from Least to Most. The zero Range stands for no choice.
type Range struct{ Least, Most int }

// parseRange reads "900-1300". Either end may be open.
func parseRange(word string) (Range, bool) {
	if word == "" {
		return Range{}, true
	}
	from, to, isRange := strings.Cut(strings.NewReplacer(" ", "", "–", "-").Replace(word), "-")
	if !isRange {
		to = from
	}
	least, err1 := strconv.Atoi(cmp.Or(from, "0"))
	most, err2 := strconv.Atoi(cmp.Or(to, strconv.Itoa(math.MaxInt32)))
	return Range{least, most}, err1 == nil && err2 == nil && least <= most && most > 0
}
