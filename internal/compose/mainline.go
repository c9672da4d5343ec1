package compose

import (
	"strings"
	"unicode"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
)

var (
	mainMove      = look{kind: document.Notation, style: document.MainMove}
	variationMove = look{kind: document.Notation, style: document.VariationMove}
)

// mainLine sets the game's moves with all that interrupts them.
func (s *gameSetter) mainLine() {
	line := &s.game.Main
	at := spot{position: s.game.Start}
	notes := s.readOpening()
	if s.game.SetUp {
		notes.openWithDiagram()
	}
	s.mainNotes(&at, &at, &notes)
	carried := notes.signs

	for i := range line.Plies {
		ply, last := &line.Plies[i], i == len(line.Plies)-1
		before := at
		at.play(ply)
		notes = s.readNotes(ply.Notes)
		notes.signs, carried = append(carried, notes.signs...), nil
		if !last {
			notes.dropNextNumber(&at)
		}
		if last && s.DiagramFinal || s.DiagramEvery > 0 && (i+1)%s.DiagramEvery == 0 {
			notes.askForDiagram()
		}
		s.mainMove(&at, notes.signs)
		s.over = last
		if last && line.Fault == nil {
			s.mainEnding()
		}
		s.mainNotes(&before, &at, &notes)
	}
	if line.Fault != nil || len(line.Plies) == 0 {
		s.unplayed(line.Fault, carried)
	}
}

func (s *gameSetter) mainMove(at *spot, signs []sign) {
	if !s.inRows() {
		s.open(s.moves)
		s.move(at, signs, mainMove)
		return
	}
	number, side := at.lastMove()
	if side == chess.White || !s.rowOpen {
		s.start(document.ClassicalRow)
		s.add("\t", mainMove)
		s.buf = s.appendRowNumber(s.buf, number)
		if side == chess.Black {
			s.add("\t…", mainMove)
		}
	}
	s.add("\t", mainMove)
	s.prefixSigns(signs, mainMove)
	s.buf = s.appendMove(s.buf, at.move)
	s.suffixSigns(signs, mainMove)
	s.rowOpen = side == chess.White
}

// mainEnding sets the result after the last move, in a row of its own if the moves are in rows.
func (s *gameSetter) mainEnding() {
	if !s.inRows() {
		s.ending()
		return
	}
	s.flush()
	lastRow := s.blocks[len(s.blocks)-1].(*document.Paragraph)
	lastRow.KeepWithNext = s.resultRow()
}

// resultRow sets the result under White's moves, and reports whether there is one.
func (s *gameSetter) resultRow() bool {
	s.flush()
	s.add("\t\t", mainMove)
	s.ending()
	row := s.paragraph(document.ClassicalRow)
	if row != nil {
		s.blocks = append(s.blocks, row)
	}
	return row != nil
}

// unplayed ends a game that has no moves, or whose last moves could not be verified.
func (s *gameSetter) unplayed(fault *pgn.Fault, signs []sign) {
	switch {
	case s.inline:
		s.open(s.moves)
	case s.inRows() && fault == nil && len(signs) == 0:
		s.resultRow()
		return
	default:
		s.open(document.MainLine)
	}
	s.looseSigns(signs)
	if fault != nil {
		s.fault(fault)
	}
	s.ending()
}

// mainNotes sets what follows a move of the main line.
func (s *gameSetter) mainNotes(before, after *spot, n *notes) {
	switch {
	case len(n.items) == 0:
	case s.inline:
		s.open(s.moves)
		s.inlineNotes(before, after, n, squareBrackets)
	default:
		s.noteParagraphs(before, after, n)
	}
}

// noteParagraphs gives each comment and each variation a paragraph, without brackets.
func (s *gameSetter) noteParagraphs(before, after *spot, n *notes) {
	labelled := s.countLong(n.items) >= 2
	branches, lead := 0, ""
	for i, it := range n.items {
		switch {
		case it.kind == diagramItem:
			s.figure(after, n)
		case it.kind == boardItem:
			s.typedFigure(it.text)
		case it.kind == variationItem && labelled:
			s.branch(label{}.child(branches), lead, *before, it.line)
			branches, lead = branches+1, ""
		case it.kind == variationItem:
			if !s.runsOn(n, i, lead) {
				s.start(document.Variation)
			}
			s.comment(lead)
			s.variation(*before, it.line, &label{})
			lead = ""
		case n.leadsIn(i) && (!labelled || branches > 0):
			lead = it.text
		default:
			s.mainComment(it.text)
		}
	}
}

// runsOn reports whether a variation goes on with a sentence that the open paragraph left unfinished.
func (s *gameSetter) runsOn(n *notes, i int, lead string) bool {
	switch last := s.last(); {
	case i == 0 || s.empty():
		return false
	case s.style == document.Variation: // "Playable are 8...Nc6", "and 8...b6"
		if intro := n.items[i].line.Intro; lead == "" && s.Comments && len(intro) > 0 {
			lead = intro[0].Text
		}
		return last != '.' && unicode.IsLower(firstRune(lead)) && hasWords(lead)
	case s.style == document.Comment && lead == "":
		// An author who ends other sentences with a full stop has not ended this one.
		return last == ':' || last == ',' || unicode.IsLower(last) && strings.Contains(n.items[i-1].text, ". ")
	}
	return false
}

func (s *gameSetter) mainComment(comment string) {
	afterMove := !s.empty() && s.style == s.moves
	if afterMove && !s.inRows() && !hasWords(comment) {
		s.comment(comment) // a plan in signs, such as ∆♘d5, is too slight for a paragraph
		return
	}
	if afterMove {
		comment = s.attachPunctuation(comment)
	}
	for passage := range passages(comment) {
		if s.style != document.Comment || !s.empty() && endsSentence(s.last()) {
			s.start(document.Comment)
		}
		s.comment(passage)
	}
}
