package settings

import (
	"slices"
	"strconv"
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
}}
