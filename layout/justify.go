package layout

import "github.com/chessdoc/chessdoc/document"

// Word spaces change by these percentages of their natural width.
const (
	spaceShrink  = 20
	spaceEasy    = 35  // up to here letters stay as they are
	spaceStretch = 50  // a badness of 100
	spaceLoose   = 85  // beyond this a line looks gappy
	spaceAbsurd  = 250 // such a line is better left short
)

const (
	maxTracking = 2 // per cent of the font size, between letters
	// A ragged line that is 1/6 short has a badness of 100.
	raggedShare = 6
	// Prose of this many lines stays justified in spite of one loose line.
	longProse = 5
	// Any paragraph may have one loose line in this many.
	linesPerLoose = 40
)

// measure is what a paragraph's lines are fitted to.
type measure struct {
	width     length
	space     length // a natural word space
	tracking  length // the most that is added between letters
	justified bool
}

func (m *measure) spaces(t tally, percent int64) int64 {
	return int64(t.spaces) * int64(m.space) * percent / 100
}

func (m *measure) letters(t tally) int64 { return int64(max(t.glyphs-1, 0)) * int64(m.tracking) }

func (m *measure) shrink(t tally) int64 {
	if !m.justified {
		return 0
	}
	return m.spaces(t, spaceShrink)
}

// stretch counts little of the letter-spacing, which is only a help in need.
func (m *measure) stretch(t tally) int64 { return m.spaces(t, spaceStretch) + m.letters(t)/4 }

// tolerable returns the most slack that does not make a line loose. Tracking
// widens each gap too, on both sides of its space.
func (m *measure) tolerable(t tally) int64 {
	return m.spaces(t, spaceLoose) + m.letters(t) - 2*int64(t.spaces)*int64(m.tracking)
}

// overfull reports whether a line is too long, even without spare of its width.
func (m *measure) overfull(t tally, spare length) bool {
	return t.width-int64(spare)-m.shrink(t) > int64(m.width)
}

// spacing is what justification adds to a line.
type spacing struct{ word, letter length }

// justify returns the spacing that makes a line fill the measure.
func (m *measure) justify(t tally, last bool) spacing {
	slack := int64(m.width) - t.width
	switch {
	case !m.justified, t.spaces == 0, last && slack >= 0, slack > m.spaces(t, spaceAbsurd)+m.letters(t):
		return spacing{}
	case slack < 0:
		return spacing{word: length((slack - int64(t.spaces-1)) / int64(t.spaces))}
	}
	gaps := int64(max(t.glyphs-1, 1))
	// Words and letters share what is more than easy.
	letter := min(max(slack-m.spaces(t, spaceEasy), 0)*2/3/gaps, int64(m.tracking))
	return spacing{length((slack - letter*gaps) / int64(t.spaces)), length(letter)}
}

// breakLines chooses the lines of items, as s.breaks into s.nodes, and returns
// the items that those refer to. It tries plain justification, then hyphens,
// and then gives up justifying.
func (s *setter) breakLines(items []item, m *measure, inset length) []item {
	room := m.width - max(inset, 0)
	hyphens := s.para.style.Hyphenate && s.options.Hyphenate != nil
	if overlong(items, room) {
		if hyphens {
			items, hyphens = s.hyphenated(items), false
		}
		items = s.forced(items, room)
	}
	s.findNodes(items, inset)
	s.chooseBreaks(m)
	if !m.justified {
		return items
	}
	wide, loose := s.countWide(m)
	if wide > 0 && hyphens {
		if cut := s.hyphenated(items); len(cut) > len(items) {
			items = cut
			s.findNodes(items, inset)
			s.chooseBreaks(m)
			_, loose = s.countWide(m)
		}
	}
	if loose > 0 && loose > s.looseAllowed(items) {
		m.justified = false
		s.chooseBreaks(m)
	}
	return items
}

// countWide counts the chosen lines that hyphens might improve, and those
// among them that are loose.
func (s *setter) countWide(m *measure) (wide, loose int) {
	for i := 1; i < len(s.breaks)-1; i++ {
		t := lineTally(&s.nodes[s.breaks[i-1]], &s.nodes[s.breaks[i]])
		slack := int64(m.width) - t.width
		if slack > m.stretch(t) {
			wide++
		}
		if slack > m.tolerable(t) {
			loose++
		}
	}
	return wide, loose
}

func (s *setter) looseAllowed(items []item) int {
	lines := len(s.breaks) - 1
	var prose int64
	for i := range items {
		if s.looks[items[i].look].run.Kind == document.Prose {
			prose += int64(items[i].width)
		}
	}
	if lines >= longProse && 2*prose > totalWidth(items) {
		return 1 + lines/linesPerLoose
	}
	return lines / linesPerLoose
}
