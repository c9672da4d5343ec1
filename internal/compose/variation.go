package compose

import (
	"strings"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
)

type brackets struct{ open, close string }

var (
	parentheses    = brackets{"(", ")"}
	squareBrackets = brackets{"[", "]"}
)

// variation sets a line of moves from a spot, in the open paragraph. With a
// label, it may fork into labelled paragraphs; within brackets it has none.
func (s *gameSetter) variation(at spot, line *pgn.Line, own *label) {
	intro := s.readNotes(line.Intro)
	s.inlineNotes(&at, &at, &intro, parentheses)
	s.renumber = true
	carried := intro.signs
	for i := range line.Plies {
		before := at
		at.play(&line.Plies[i])
		n := s.readNotes(line.Plies[i].Notes)
		n.signs, carried = append(carried, n.signs...), nil
		if i+1 < len(line.Plies) {
			n.dropNextNumber(&at)
		}
		if own != nil && i > 0 && s.forks(*own, n.items) {
			own = s.fork(*own, before, &n)
		}
		s.move(&at, n.signs, variationMove)
		s.inlineNotes(&before, &at, &n, parentheses)
	}
	s.looseSigns(carried)
	if line.Fault != nil {
		s.fault(line.Fault)
	}
}

// inlineNotes sets what follows a move in the same paragraph. Variations that
// follow one another share their brackets.
func (s *gameSetter) inlineNotes(before, after *spot, n *notes, b brackets) {
	inside := false
	for i, it := range n.items {
		switch it.kind {
		case commentItem:
			s.comment(it.text)
		case diagramItem:
			s.figure(after, n)
		case boardItem:
			s.typedFigure(it.text)
		case variationItem:
			if !inside {
				s.space()
				s.add(b.open, look{})
			}
			s.variation(*before, it.line, nil)
			s.trim()
			// A semicolon cannot follow a full stop, so a sentence closes the brackets.
			inside = i+1 < len(n.items) && n.items[i+1].kind == variationItem && s.last() != '.'
			if inside {
				s.add(";", look{})
			} else {
				s.add(b.close, look{})
			}
			s.renumber = true
		}
	}
}

// comment appends an annotator's words to the open paragraph.
func (s *gameSetter) comment(comment string) {
	if comment == "" {
		return
	}
	// "/±" after a move's "⩲" makes the two one verdict.
	if !opensWithPunctuation(comment) && (comment[0] != '/' || !strings.ContainsRune("⩲⩱±∓=∞", s.last())) {
		s.space()
	}
	s.prose(&s.text, comment, look{})
	s.renumber = true
}

// attachPunctuation moves a comment's opening comma up to the move it follows,
// where the comment is about to start a paragraph.
func (s *gameSetter) attachPunctuation(comment string) (rest string) {
	if !opensWithPunctuation(comment) {
		return comment
	}
	s.trim()
	s.add(comment[:1], look{})
	return comment[1:]
}

// fault sets a visible mark, then the rest of a line as it was typed.
func (s *gameSetter) fault(f *pgn.Fault) {
	unverified := look{style: document.Unverified}
	if f.Reason != "" {
		s.space()
		s.add("["+s.locale.Words.Unverified+": "+s.clean(f.Reason)+"]", look{style: document.Unverified, format: document.Bold})
	}
	for i, note := range f.Rest {
		switch note.Kind {
		case pgn.Unchecked:
			if i > 0 && isMoveNumber(f.Rest[i-1].Text) {
				s.tie()
			}
			if !opensWithPunctuation(note.Text) {
				s.space()
			}
			s.add(s.clean(note.Text), unverified.notation())
		case pgn.Variation:
			if s.Variations && note.Line.Fault != nil {
				s.space()
				s.add("(", unverified)
				s.fault(note.Line.Fault)
				s.trim()
				s.add(")", unverified)
			}
		default:
			s.uncheckedNote(f.Rest[i:i+1], unverified)
		}
	}
}

// uncheckedNote sets a sign or a comment where no position is known, and so no diagram.
func (s *gameSetter) uncheckedNote(note []pgn.Note, l look) {
	n := s.readNotes(note)
	for _, sg := range n.signs {
		if sg.class == prefix || sg.class == phrase {
			s.space()
		}
		s.add(sg.text, l.notation())
	}
	for _, it := range n.items {
		s.comment(it.text)
	}
}

func isMoveNumber(word string) bool {
	n := digits(word)
	return n > 0 && (n == len(word) || word[len(word)-1] == '.')
}
