package settings

var quizGroup = group{"Quizzes", []declaration{
	{
		name: "quiz-caption", short: "oq", initial: "*%d*|%m",
		help: "The line above a quiz position: %d its number, %m the move to find, %c a box in the mover's colour, %v the evaluation. A | divides left from right. Accepted, but not used yet.",
		kind: format(grammar{markers: "dmcv", divider: '|', maxDividers: 1}, func(s *Settings) *Format { return &s.QuizCaption }),
	},
}}
