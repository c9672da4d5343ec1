package compose

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/internal/lazy"
	"github.com/chessdoc/chessdoc/pgn"
)

// notes is what is to be printed of a move's notes.
type notes struct {
	signs     []sign
	items     []item // in the order of the source
	arrows    []diagram.Arrow
	marks     []diagram.Mark
	diagram   bool // one of the items is a diagram
	fromBlack bool
	crowded   bool // there were more than mostDrawings
	opening   bool // they stand before a game's first move, and judge none
}

type item struct {
	kind itemKind
	text string    // of a comment
	line *pgn.Line // of a variation
}

type itemKind uint8

const (
	commentItem itemKind = iota
	diagramItem
	variationItem
	boardItem // its text is eight rows of figurines
)

// addDiagram asks for a diagram after the items so far. A position gets one at most.
func (n *notes) addDiagram() {
	if !n.diagram {
		n.items, n.diagram = append(n.items, item{kind: diagramItem}), true
	}
}

// askForDiagram puts a diagram right after the move, unless a marker has placed one.
func (n *notes) askForDiagram() {
	if !n.diagram {
		n.items, n.diagram = slices.Insert(n.items, 0, item{kind: diagramItem}), true
	}
}

// openWithDiagram puts the diagram first, wherever a marker asked for it.
func (n *notes) openWithDiagram() {
	n.items = slices.DeleteFunc(n.items, func(it item) bool { return it.kind == diagramItem })
	n.diagram = false
	n.askForDiagram()
}

const (
	longestLead = 60 // bytes of a comment that leads up to a move
	shortWord   = 5  // "Or", "Not", "After"; a longer word alone is usually a name
)

// leadsIn reports whether a comment is the unfinished start of the variation
// after it, such as "Better is" or "Or".
func (n *notes) leadsIn(i int) bool {
	text := n.items[i].text
	if i+1 == len(n.items) || n.items[i+1].kind != variationItem || len(text) > longestLead || opensWithPunctuation(text) {
		return false
	}
	word := text[strings.LastIndexAny(text, " \n")+1:]
	first, _ := utf8.DecodeRuneInString(word)
	last, _ := utf8.DecodeLastRuneInString(word)
	if len(word) > shortWord && isLetter(last) && opensWithSentence(n.items[i+1].line) {
		return false // an author who leaves out full stops: "This is a mistake" (6.Be2 "That is the main move")
	}
	return last == ':' || last == ',' || isLetter(last) && (unicode.IsLower(first) || word == text && len(word) <= shortWord)
}

// opensWithSentence reports whether a new sentence follows a line's first move.
func opensWithSentence(line *pgn.Line) bool {
	if len(line.Plies) == 0 {
		return false
	}
	for _, note := range line.Plies[0].Notes {
		if note.Kind == pgn.Comment {
			prose, _ := pgn.SplitComment(note.Text)
			return unicode.IsUpper(firstRune(strings.TrimSpace(prose)))
		}
	}
	return false
}

// readOpening reads the notes before the game's first move. A puzzle that was cut
// from a game opens with those of the move before it, whose signs stay behind.
func (s *gameSetter) readOpening() notes {
	cut := !s.game.SetUp && s.game.Start != chess.Start()
	n := s.readInto(notes{opening: !cut}, s.game.Main.Intro)
	if cut {
		n.signs = nil
	}
	return n
}

func (s *gameSetter) readNotes(source []pgn.Note) notes { return s.readInto(notes{}, source) }

func (s *gameSetter) readInto(n notes, source []pgn.Note) notes {
	for _, note := range source {
		switch note.Kind {
		case pgn.Sign:
			s.readSign(&n, note.NAG)
		case pgn.Comment:
			s.readComment(&n, note.Text)
		case pgn.Variation:
			if line := note.Line; s.Variations && (len(line.Plies) > 0 || len(line.Intro) > 0 || line.Fault != nil) {
				n.items = append(n.items, item{kind: variationItem, line: line})
			}
		case pgn.Unchecked:
		}
	}
	return n
}

func (s *gameSetter) readSign(n *notes, nag pgn.NAG) {
	sg, ok := s.sign(nag)
	switch {
	case ok && sg.text != "":
		n.signs = append(n.signs, sg)
	case nag == nagDiagram || nag == nagDiagramChessPad || nag == nagDiagramFromBlack:
		n.fromBlack = n.fromBlack || nag == nagDiagramFromBlack
		n.addDiagram()
	case !ok && nag != 0 && !slices.Contains(s.unknown, nag):
		s.unknown = append(s.unknown, nag)
		s.diagnostics = append(s.diagnostics, diag.Diagnostic{
			Severity: diag.Warning, Code: "unknown-nag", Place: s.game.Place,
			Message: fmt.Sprintf("$%d has no known sign and is left out (game %d)", nag, s.game.Number),
			Hint:    fmt.Sprintf(`the setting sign-%d = "…" gives it one`, nag),
		})
	}
}

func (s *gameSetter) readComment(n *notes, comment string) {
	prose, commands := pgn.SplitComment(comment)
	for _, command := range commands {
		if command.Name == "clk" && s.Clocks {
			whole, _, _ := strings.Cut(strings.TrimSpace(command.Value), ".") // tenths of a second are noise in print
			n.signs = append(n.signs, sign{"(" + s.clean(whole) + ")", clock})
		}
		n.readCommand(command)
	}
	prose = strings.TrimSpace(prose)
	if rest, ok := s.cutOpeningMarker(prose); ok {
		n.addDiagram()
		prose = rest
	}
	for {
		before, after, found := cutMarker(prose)
		s.addComment(n, strings.TrimSpace(before))
		if !found {
			return
		}
		n.addDiagram()
		prose = after
	}
}

// cutVerdict takes an opening "!!" or "(?!)" from a comment, since it judges
// the move, and with it any dash that only sets it apart.
func cutVerdict(comment string) (verdict, rest string) {
	if comment == "" || !strings.Contains("(!?", comment[:1]) {
		return "", comment
	}
	if verdict = comment; strings.ContainsAny(comment, " \n") {
		verdict = comment[:strings.IndexAny(comment, " \n")]
	}
	marks := verdict
	if inner, ok := strings.CutPrefix(verdict, "("); ok && strings.HasSuffix(inner, ")") {
		marks = inner[:len(inner)-1]
	}
	if marks == "" || len(marks) > len("!?") || strings.Trim(marks, "!?") != "" {
		return "", comment
	}
	return verdict, strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(comment[len(verdict):]), "- "))
}

func (s *gameSetter) addComment(n *notes, text string) {
	if verdict, rest := cutVerdict(text); verdict != "" && len(n.items) == 0 && !n.opening {
		n.signs, text = append(n.signs, sign{verdict, quality}), rest
	}
	if text == "" {
		return
	}
	if nag, ok := signComment(text); ok && len(n.items) == 0 {
		s.readSign(n, nag)
	} else if s.Comments {
		n.addProse(text)
	}
}

func (n *notes) addProse(text string) {
	if !strings.ContainsRune(text, emptySquare) {
		n.items = append(n.items, item{kind: commentItem, text: text})
		return
	}
	for text != "" {
		before, board, after := cutTypedBoard(text)
		if before = strings.TrimSpace(before); before != "" {
			n.items = append(n.items, item{kind: commentItem, text: before})
		}
		if text = after; board != "" {
			n.items = append(n.items, item{kind: boardItem, text: board})
		}
	}
}

// dropNextNumber takes "18..." from the end of the note to White's 18th move, since Black's prints with it.
func (n *notes) dropNextNumber(at *spot) {
	last := len(n.items) - 1
	if last < 0 || !strings.HasSuffix(n.items[last].text, "...") || at.position.Turn() != chess.Black {
		return
	}
	text, found := strings.CutSuffix(n.items[last].text, strconv.Itoa(at.position.MoveNumber())+"...")
	if rest := strings.TrimRight(text, " \n"); found && text == "" {
		n.items = n.items[:last]
	} else if found && rest != text {
		n.items[last].text = rest
	}
}

var blankLine = lazy.Regexp(`\n[ \t\r]*\n`)

// Programs wrap lines at 80 to 255 characters. Where one is longer, the line ends are the author's.
const longestWrappedLine = 255

// passages divides a comment into its author's paragraphs.
func passages(comment string) iter.Seq[string] {
	if !strings.Contains(comment, "\n") {
		return slices.Values([]string{comment})
	}
	for line := range strings.Lines(comment) {
		if len(line) > longestWrappedLine {
			return strings.Lines(comment)
		}
	}
	return slices.Values(blankLine().Split(comment, -1))
}
