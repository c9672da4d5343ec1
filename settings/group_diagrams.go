package settings

import (
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
)

var diagramsGroup = group{"Diagrams", []declaration{
	{
		name: "diagram-marker", short: "am", initial: "Diagram #",
		help: "A comment that starts with this text asks for a diagram. The markers of other programs work as well.",
		kind: text(func(s *Settings) *string { return &s.DiagramMarker }),
	},
	{
		name: "diagram-number-format", short: "od", initial: "No. %d",
		help: "The line above a diagram: %d counts the diagrams from first-diagram.",
		kind: format(grammar{markers: "d"}, func(s *Settings) *Format { return &s.DiagramNumberFormat }),
	},
	{
		name: "diagram-caption", short: "oc", initial: "Position after %m",
		help: "The line under a diagram: %m is the last move with its number.",
		kind: format(grammar{markers: "m"}, func(s *Settings) *Format { return &s.DiagramCaption }),
	},
	{
		name: "fen-caption", short: "of",
		help: "If set, it replaces the header of a game that starts from a FEN, under the diagram: %w and %b last names, %e event, %s site, %r round, %y year, %m the move to find, %c a box in the mover's colour. A / starts a new line.",
		kind: format(grammar{markers: "wbesrymc", divider: '/'}, func(s *Settings) *Format { return &s.FENCaption }),
	},
	{
		name: "diagram-size", initial: "auto",
		help: "The side of the 64 squares; auto suits it to the column.",
		kind: lengthOrAuto("15mm", "1000mm", func(s *Settings) *document.Length { return &s.DiagramSize }),
	},
	{
		name: "diagram-dpi", initial: "600",
		help: "The resolution of the PNG files that the diagram command writes. With diagram-size, it gives their pixels.",
		kind: integer(30, 9600, func(s *Settings) *int { return &s.DiagramDPI }),
	},
	{
		name: "diagram-squares", initial: "hatched",
		help: "How the dark squares are drawn.",
		kind: enumeration([]string{"hatched", "grey", "color"}, func(s *Settings) *diagram.Squares { return &s.DiagramSquares }),
	},
	{
		name: "diagram-coordinates", initial: "on",
		help: "Whether files and ranks are labelled.",
		kind: toggle(func(s *Settings) *bool { return &s.DiagramCoordinates }),
	},
	{
		name: "diagram-side", initial: "white",
		help: "The side at the bottom; mover is the side to move.",
		kind: enumeration([]string{"white", "black", "mover"}, func(s *Settings) *DiagramSide { return &s.DiagramSide }),
	},
	{
		name: "diagram-turn", initial: "on",
		help: "Whether a mark beside the board shows the side to move.",
		kind: toggle(func(s *Settings) *bool { return &s.DiagramTurn }),
	},
	{
		name: "diagram-every", initial: "0",
		help: "Adds a diagram after every so many plies of the main line; 0 adds none.",
		kind: integer(0, 10000, func(s *Settings) *int { return &s.DiagramEvery }),
	},
	{
		name: "diagram-final", initial: "off",
		help: "Whether each game ends with a diagram of its last position.",
		kind: toggle(func(s *Settings) *bool { return &s.DiagramFinal }),
	},
	{
		name: "diagram-arrows", initial: "on",
		help: "Whether the annotator's arrows and marked squares are drawn.",
		kind: toggle(func(s *Settings) *bool { return &s.DiagramArrows }),
	},
}}
