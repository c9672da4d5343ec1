package compose

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
)

const (
	// An alternative of this many plies is long: about two lines of a column.
	longLine = 12
	// A reader cannot hold the parent line in mind across a longer aside than this.
	longestAside = 36
	// Nor follow more levels of parentheses than this.
	deepestAside = 2
	// Comments count towards a line's length at about the width of a move.
	bytesPerPly = 7
	// Indenting further would leave too little of a column.
	branchStyles = 4
	// Longer labels than "b1231231)" help nobody.
	deepestLabel = 8
	// Words of so few bytes, such as "is", "was" and "for", seldom end a sentence.
	linkingWord = 3
)

// label names a branch, such as "b21". The zero label is a variation's trunk.
type label struct {
	text  string
	depth int
}

func (l label) child(index int) label {
	const alphabet = 26
	switch {
	case l.depth > 0 && index < 9:
		l.text += strconv.Itoa(index + 1)
	case l.depth > 0:
		l.text += "." + strconv.Itoa(index+1) + "." // "b.10." is not "b1" and "0"
	default:
		for n := index + 1; n > 0; n = (n - 1) / alphabet {
			l.text = string(rune('a'+(n-1)%alphabet)) + l.text
		}
	}
	l.depth++
	return l
}

// lineSize measures a line with everything in it.
type lineSize struct{ plies, depth int }

func (s *gameSetter) size(line *pgn.Line) lineSize {
	if size, ok := s.sizes[line]; ok {
		return size
	}
	size := lineSize{plies: len(line.Plies), depth: 1}
	for i := range line.Plies {
		for _, note := range line.Plies[i].Notes {
			if note.Kind == pgn.Variation {
				inner := s.size(note.Line)
				size.plies, size.depth = size.plies+inner.plies, max(size.depth, inner.depth+1)
			} else if note.Kind == pgn.Comment && s.Comments {
				prose, _ := pgn.SplitComment(note.Text)
				size.plies += len(prose) / bytesPerPly
			}
		}
	}
	if s.sizes == nil {
		s.sizes = map[*pgn.Line]lineSize{}
	}
	s.sizes[line] = size
	return size
}

func (s *gameSetter) countLong(items []item) int {
	long := 0
	for _, it := range items {
		if it.kind == variationItem && s.size(it.line).plies >= longLine {
			long++
		}
	}
	return long
}

// forks reports whether a move's alternatives are too much for parentheses.
func (s *gameSetter) forks(own label, items []item) bool {
	if own.depth >= deepestLabel {
		return false
	}
	for _, it := range items {
		if it.kind != variationItem {
			continue
		}
		if size := s.size(it.line); size.plies > longestAside || size.depth > deepestAside {
			return true
		}
	}
	return s.countLong(items) >= 2
}

// fork sets a move's alternatives as labelled paragraphs, and opens one more
// for the move itself. The line goes on in that last branch, so that no
// paragraph has to resume an earlier one. The move keeps its other notes.
func (s *gameSetter) fork(parent label, before spot, n *notes) *label {
	unfinished := s.takeUnfinished()
	s.announceBranches()
	s.announces = !s.empty()
	var kept []item
	branches, lead := 0, ""
	for i, it := range n.items {
		switch {
		case it.kind == variationItem:
			s.branch(parent.child(branches), lead, before, it.line)
			branches, lead = branches+1, ""
		case it.kind == commentItem && branches > 0 && n.leadsIn(i):
			lead = it.text
		default:
			kept = append(kept, it)
		}
	}
	n.items = kept
	own := parent.child(branches)
	s.startBranch(own)
	s.comment(unfinished)
	return &own
}

// announceBranches ends the paragraph with "and now:", unless its own words do as much.
func (s *gameSetter) announceBranches() {
	word := s.buf[bytes.LastIndexByte(s.buf, ' ')+1:]
	switch {
	case s.empty() || s.last() == ':' || s.last() == '.' || s.endsInProse() && endsSentence(s.last()):
	case s.endsInProse() && len(word) <= linkingWord && !bytes.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) }):
		s.add(":", look{})
	default:
		s.space()
		s.add(strings.ReplaceAll(s.locale.Words.AndNow, " ", nbsp), look{}.notation())
	}
}

// takeUnfinished takes back the words that end the paragraph if they lead up to
// the next move, such as "Simpler is", so that they can go where it goes.
func (s *gameSetter) takeUnfinished() string {
	if !s.endsInProse() {
		return ""
	}
	from := s.spans[len(s.spans)-1].start
	from += bytes.LastIndexAny(s.buf[from:], ".!?") + 1
	lead, apart := strings.CutPrefix(string(s.buf[from:]), " ")
	apart = apart || from > 0 && s.buf[from-1] == ' ' // not the end of "J.Smith says"
	word := lead[strings.LastIndexByte(lead, ' ')+1:]
	if !apart || len(lead) > longestLead || len(word) > linkingWord || !unicode.IsUpper(firstRune(lead)) || !unicode.IsLower(s.last()) ||
		word != lead && !unicode.IsLower(firstRune(word)) || strings.ContainsAny(lead, "()[]") {
		return ""
	}
	s.cut(from)
	s.trim()
	return lead
}

func (s *gameSetter) branch(own label, lead string, from spot, line *pgn.Line) {
	s.startBranch(own)
	s.comment(lead)
	s.variation(from, line, &own)
}

func (s *gameSetter) startBranch(l label) {
	// "…in volume 134." at a line's end and "b2)" on the next would read as a move and its number.
	if word := s.buf[bytes.LastIndexByte(s.buf, ' ')+1:]; startsWithSquare(l.text) && s.last() == '.' && digits(string(word)) == len(word)-1 && len(word) <= len("134.") {
		s.add(nbsp+"–", look{})
	}
	s.start(document.Branch1 + document.Style(min(l.depth, branchStyles)-1))
	s.add(l.text+")", look{kind: document.Notation, style: document.BranchLabel})
	s.tie()
}
