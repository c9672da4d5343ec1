package layout

import (
	"iter"

	"github.com/chessdoc/chessdoc/document"
)

const (
	hairShare  = 40                 // leading may grow by 1/40
	figureGive = 2 * document.Point // white beside a figure is little noticed,
	markGive   = 4 * document.Point // and above a heading least
	maxGive    = 10 * document.Point
	squeeze    = 5 // a space between blocks may shrink by 1/5
	// A space grows by up to this many times its give before a hole is left.
	maxGiving = 6
	// On a balanced page a short column looks natural, so spaces grow less.
	maxGivingBalanced = 2
	// With more than 1/5 of a column blank anyway, stretching only adds a fault.
	hopelessShare = 5
)

// joint is the space between two strips, and how it may change.
type joint struct {
	space  length
	give   length // grows as far as needed, in proportion
	hair   length // grows by this at most
	shrink length
}

func jointOf(a, b *strip) joint {
	j := joint{space: a.after + b.before}
	if b.is(continues) {
		return j
	}
	if a.kind == lineStrip && b.kind == lineStrip {
		j.hair = b.height / hairShare
		if j.space == 0 {
			return j
		}
	}
	space := max(j.space, 0)
	j.shrink = space / squeeze
	switch {
	case !a.is(keepsNext) && (b.kind == boxStrip || b.is(marked)):
		j.give = min(space/2+markGive, maxGive)
	case b.kind == figureStrip && (a.is(closes|heads) || a.kind == boxStrip), a.kind == figureStrip && a.is(keepsNext):
		// It must not drift from its passage.
		j.give = figureGive
	case a.kind == figureStrip || b.kind == figureStrip:
		j.give = min(space/2+figureGive, maxGive)
	case a.is(keepsNext): // a heading stays close to its text
		j.give = min(space/8, maxGive)
	default:
		j.give = min(space/2, maxGive)
	}
	return j
}

// extent sums up the strips of a column and their joints.
type extent struct {
	height, give, hair, shrink length
}

// with returns e with s added under prev, which is nil at the top.
func (e extent) with(prev, s *strip) extent {
	if prev == nil {
		return extent{height: s.height}
	}
	j := jointOf(prev, s)
	return extent{e.height + j.space + s.height, e.give + j.give, e.hair + j.hair, e.shrink + j.shrink}
}

// tension says how far a column's joints yield, in thousandths of their give,
// hair and shrink.
type tension struct{ give, hair, shrink int }

func (t tension) apply(j joint) length {
	if t.shrink > 0 { // rounds towards shrinking, so that the column surely fits
		return j.space - j.shrink + j.shrink.Scale(1000-t.shrink, 1000)
	}
	return j.space + j.give.Scale(t.give, 1000) + j.hair.Scale(t.hair, 1000)
}

// fit returns the tension that brings e nearest to height, and the hole left.
func (e extent) fit(height length, giving int) (t tension, hole length) {
	slack := height - e.height
	switch {
	case slack == 0:
		return tension{}, 0
	case slack < 0:
		return tension{shrink: min(thousandths(-slack, e.shrink)+1, 1000)}, 0
	case slack <= e.give+e.hair:
		ratio := thousandths(slack, e.give+e.hair)
		return tension{give: ratio, hair: ratio}, 0
	}
	slack -= e.hair
	taken := min(slack, e.give*length(giving))
	return tension{give: thousandths(taken, e.give), hair: 1000}, slack - taken
}

func (e extent) leavesHole(height length) bool {
	_, hole := e.fit(height, maxGiving)
	return hole > 0
}

func thousandths(part, whole length) int { return int(1000 * int64(part) / int64(max(whole, 1))) }

// cost is 100 for a column that uses all its give. It grows with the square,
// so that slack is shared between columns, and a hole costs most.
func (e extent) cost(height length) int64 {
	t, hole := e.fit(height, maxGiving)
	ratio, points := int64(max(t.give, t.hair, t.shrink*3/2)), int64(hole/document.Point)
	return ratio*ratio/10_000 + points*(20+3*points)
}

// cursor is where in a galley a column starts.
type cursor struct {
	next    int32
	carried int32 // a figure that moved on from the column before, or 0
}

// column is a part of a galley at its place on a page.
type column struct {
	strips   []strip // the galley's
	from, to cursor
	extent   extent
	tension  tension
	x, y     length // from the corner of the text area
}

// opening returns what stands above the strips of a column that starts at c: a
// figure that moved on, a repeated head, or nil.
func opening(strips []strip, c cursor) *strip {
	if c.carried > 0 {
		return &strips[c.carried]
	}
	if a := strips[c.next].art; a != nil {
		return a.head
	}
	return nil
}

// placed yields the column's strips with their tops.
func (c *column) placed() iter.Seq2[*strip, length] {
	return func(yield func(*strip, length) bool) {
		y, prev := c.y, opening(c.strips, c.from)
		if prev != nil && !yield(prev, y) {
			return
		}
		for i := c.from.next; i < c.to.next; i++ {
			if i > 0 && i == c.to.carried {
				continue
			}
			s := &c.strips[i]
			if prev != nil {
				y += prev.height + c.tension.apply(jointOf(prev, s))
			}
			if prev = s; !yield(s, y) {
				return
			}
		}
	}
}

// stretch makes the column end at height, where that looks better than a hole.
func (c *column) stretch(height length, balanced bool) {
	giving := maxGiving
	if balanced {
		giving = maxGivingBalanced
	}
	inTable := c.to.next > 0 && c.strips[c.to.next-1].kind == rowStrip
	if inTable { // its pages should start alike
		giving = 1
	}
	t, hole := c.extent.fit(height, giving)
	if hole == 0 || !balanced && !inTable && hole < height/hopelessShare {
		c.tension = t
	}
}
