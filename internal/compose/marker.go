package compose

import (
	"strings"
	"unicode"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/pgn"
)

// cutOpeningMarker removes a marker that counts only at the start of a comment.
func (h *house) cutOpeningMarker(comment string) (rest string, found bool) {
	if marker := h.DiagramMarker; marker != "" && comment != "" && comment[0] == marker[0] {
		// A program that wraps lines may have broken the marker at a space.
		if n := len(marker); len(comment) >= n && strings.ReplaceAll(comment[:n], "\n", " ") == marker {
			return comment[n:], true
		}
	}
	rest, found = strings.CutPrefix(comment, "#")
	if found && digits(strings.TrimPrefix(rest, "-")) > 0 {
		return comment, false // a mate count
	}
	return rest, found
}

// cutMarker splits a comment at the first marker that counts anywhere.
func cutMarker(comment string) (before, after string, found bool) {
	const length = len("[#]")
	for i := 0; i+length <= len(comment); i++ {
		if comment[i] == '[' && comment[i+2] == ']' && (comment[i+1] == '#' || comment[i+1] == 'D') {
			return comment[:i], comment[i+length:], true
		}
	}
	return comment, "", false
}

var inks = map[byte]diagram.Ink{'G': diagram.Green, 'R': diagram.Red, 'Y': diagram.Yellow, 'B': diagram.Blue}

// readCommand takes arrows from [%cal Ge2e4] and marks from [%csl Rd5].
func (n *notes) readCommand(c pgn.Command) {
	if c.Name != "cal" && c.Name != "csl" {
		return
	}
	for entry := range strings.FieldsFuncSeq(c.Value, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		if len(entry) < len("Ge4") {
			continue
		}
		from, ok := chess.ParseSquare(entry[1:3])
		to, isArrow := chess.ParseSquare(entry[3:])
		switch {
		case !ok:
		case len(n.arrows)+len(n.marks) == mostDrawings:
			n.crowded = true
		case isArrow && from != to:
			n.arrows = append(n.arrows, diagram.Arrow{From: from, To: to, Ink: inks[entry[0]]})
		default:
			n.marks = append(n.marks, diagram.Mark{Square: from, Ink: inks[entry[0]]})
		}
	}
}

// mostDrawings is the arrows and marks of one diagram: enough to mark every square and then some.
const mostDrawings = 128
