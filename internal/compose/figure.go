package compose

import (
	"fmt"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/settings"
)

// figure interrupts the text with a diagram of a spot.
func (s *gameSetter) figure(at *spot, n *notes) {
	if !s.diagrams {
		return
	}
	if n.crowded && s.DiagramArrows {
		s.diagnostics = append(s.diagnostics, diag.Diagnostic{
			Severity: diag.Warning, Code: "too-many-arrows", Place: s.game.Place,
			Message: fmt.Sprintf("a diagram has more than %d arrows and marks, and shows only the first (%s)", mostDrawings, s.game.Label()),
		})
	}
	f := s.newFigure(&at.position, n)
	s.interrupt(f)
	switch {
	case at.played:
		number, side := at.lastMove()
		move := s.appendMove(s.appendNumber(nil, number, side), at.move)
		s.fill(s.DiagramCaption.Parts, fields{'m': signs(string(move))})
		f.Below = s.appendParagraph(nil, document.Caption)
		f.Floats = len(f.Below) > 0 && !s.over // away from its move, only the caption says where it belongs
	case s.captionsItself(s.game):
		f.Below = s.fenCaption()
	}
}

// interrupt ends the paragraph for a figure. It will go on after that.
func (s *gameSetter) interrupt(f *document.Figure) {
	s.flush()
	if s.resumes = true; s.style == document.Variation {
		s.style = document.VariationResumed // an indent would announce another variation
	}
	s.blocks, s.figures = append(s.blocks, f), append(s.figures, f)
}

// newFigure returns a position's figure, as yet without number or caption.
func (h *house) newFigure(position *chess.Position, n *notes) *document.Figure {
	d := h.board(position, n)
	return &document.Figure{Diagram: d, Legend: h.legend(&d), Size: h.diagramSize()}
}

// legend puts a diagram's arrows and marks into words.
func (h *house) legend(d *diagram.Diagram) string {
	words := &h.locale.Words
	var arrows, marks []string
	for _, a := range d.Arrows {
		arrows = append(arrows, a.From.String()+"-"+a.To.String()+nbsp+"("+words.Inks[a.Ink]+")")
	}
	for _, m := range d.Marks {
		marks = append(marks, m.Square.String()+nbsp+"("+words.Inks[m.Ink]+")")
	}
	line := func(title string, list []string) string {
		if len(list) == 0 {
			return ""
		}
		return title + ": " + strings.Join(list, ", ")
	}
	return joinKnown("\n", line(words.Arrows, arrows), line(words.Marked, marks))
}

// board applies the diagram settings to a position.
func (h *house) board(position *chess.Position, n *notes) diagram.Diagram {
	d := diagram.New(position)
	d.Squares, d.Coordinates, d.TurnMark = h.DiagramSquares, h.DiagramCoordinates, h.DiagramTurn
	d.Grey = h.Print
	if n.fromBlack || h.DiagramSide == settings.BlackSide || h.DiagramSide == settings.MoverSide && d.Turn == chess.Black {
		d.Bottom = chess.Black
	}
	if h.DiagramArrows {
		d.Arrows, d.Marks = n.arrows, n.marks
	}
	return d
}

// diagramSize makes a square about two ems wide, unless the column is narrow.
func (h *house) diagramSize() document.Length {
	if h.DiagramSize > 0 {
		return h.DiagramSize
	}
	section := h.textSection()
	return min(h.FontSize.Scale(29, 2), section.ColumnWidth().Scale(3, 4))
}

// moverFields are the markers that say whose move it is: "13... ?" and a box.
func (h *house) moverFields(position *chess.Position) fields {
	var t text
	t.use(look{})
	t.buf = h.appendNumber(t.buf, position.MoveNumber(), position.Turn())
	t.tie()
	return fields{
		'm': signs(string(t.buf) + "?"),
		'c': {text: [...]string{chess.White: "□", chess.Black: "■"}[position.Turn()], kind: document.Notation, style: document.SideToMove},
	}
}

func (s *gameSetter) fenCaption() []*document.Paragraph {
	tags := s.game.Tags
	values := s.moverFields(&s.game.Start)
	values['w'] = words(s.playerName(tags, chess.White).Last)
	values['b'] = words(s.playerName(tags, chess.Black).Last)
	values['e'] = words(s.curl(tag(tags, "Event")))
	values['s'] = words(s.place(tags, "Site"))
	values['r'] = words(tag(tags, "Round"))
	values['y'] = words(year(tags.Date()))
	var lines []*document.Paragraph
	for _, line := range divide(s.FENCaption.Parts) {
		s.fill(line, values)
		lines = s.appendParagraph(lines, document.Caption)
	}
	return lines
}
