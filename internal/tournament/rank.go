package tournament

import (
	"cmp"
	"slices"

	"github.com/chessdoc/chessdoc/settings"
)

// Value is a tie-break's figure, in quarters, since half of a half point can occur.
type Value int

// Unit is the Value of one point, or of one win.
const Unit Value = 4

// NoValue is the direct encounter of someone for whom it decides nothing.
const NoValue Value = -1

func (s Score) value() Value { return Value(s) * Unit / Value(Point) }

func usualTieBreaks(kind settings.TableKind) []settings.TieBreak {
	switch kind {
	case settings.RoundRobinTable:
		return []settings.TieBreak{settings.SonnebornBerger, settings.Wins}
	case settings.SwissTable:
		return []settings.TieBreak{settings.BuchholzCut1, settings.Buchholz, settings.SonnebornBerger}
	case settings.TeamTable:
		return []settings.TieBreak{settings.SonnebornBerger}
	default:
		return nil
	}
}

// Rank orders the competitors by points, a team's board points, and the
// tie-breaks; nil takes those that are usual for the kind of event. Those who
// remain equal share a rank, and stand in the order of their names.
func (s *Standings) Rank(tieBreaks []settings.TieBreak) {
	if s.TieBreaks = tieBreaks; tieBreaks == nil {
		s.TieBreaks = usualTieBreaks(s.Kind)
	}
	rounds := s.mostMeetings()
	s.sort()
	for _, tieBreak := range s.TieBreaks {
		for _, tied := range s.ties() {
			direct := tieBreak == settings.DirectEncounter && allMet(tied)
			for _, c := range tied {
				c.TieBreaks = append(c.TieBreaks, c.figure(tieBreak, rounds, direct))
			}
		}
		s.sort()
	}
}

func compare(a, b *Competitor) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.BoardPoints, a.BoardPoints), slices.Compare(b.TieBreaks, a.TieBreaks))
}

// sort orders and ranks the competitors by the figures that they have so far.
func (s *Standings) sort() {
	all := s.Competitors
	slices.SortFunc(all, func(a, b *Competitor) int { return cmp.Or(compare(a, b), cmp.Compare(a.Name, b.Name)) })
	for i, c := range all {
		if c.Row, c.Rank = i+1, i+1; i > 0 && compare(all[i-1], c) == 0 {
			c.Rank = all[i-1].Rank
		}
	}
	for _, tied := range s.ties() {
		for _, c := range tied {
			c.LastRank = c.Rank + len(tied) - 1
		}
	}
}

// ties divides the competitors into those of equal rank.
func (s *Standings) ties() [][]*Competitor {
	var groups [][]*Competitor
	for i, c := range s.Competitors {
		if i+1 == len(s.Competitors) || s.Competitors[i+1].Rank != c.Rank {
			groups = append(groups, s.Competitors[c.Rank-1:i+1])
		}
	}
	return groups
}

// allMet reports whether several are tied and each has met all the others.
func allMet(tied []*Competitor) bool {
	for _, c := range tied {
		met := map[*Competitor]bool{}
		for _, m := range c.Meetings {
			if m.Opponent != nil && m.Opponent.Rank == c.Rank {
				met[m.Opponent] = true
			}
		}
		if len(met) < len(tied)-1 {
			return false
		}
	}
	return len(tied) > 1
}

// figure works out one tie-break. A forfeit counts as a game; a bye adds nothing.
func (c *Competitor) figure(tieBreak settings.TieBreak, rounds int, directApplies bool) Value {
	if tieBreak == settings.DirectEncounter && !directApplies {
		return NoValue
	}
	win := Point
	if c.BoardPoints > 0 {
		win = 2 * Point
	}
	var sum, least Value
	opponents := 0
	for _, m := range c.Meetings {
		if m.Opponent == nil {
			continue
		}
		theirs := m.Opponent.Points.value()
		if opponents++; opponents == 1 || theirs < least {
			least = theirs
		}
		switch {
		case tieBreak == settings.Buchholz, tieBreak == settings.BuchholzCut1:
			sum += theirs
		case tieBreak == settings.SonnebornBerger:
			sum += theirs * Value(m.Points) / Value(win)
		case tieBreak == settings.Wins && m.Points == win:
			sum += Unit
		case tieBreak == settings.DirectEncounter && m.Opponent.Rank == c.Rank:
			sum += m.Points.value()
		}
	}
	// For one who missed a round, that round is the one that is cut.
	if tieBreak == settings.BuchholzCut1 && opponents == rounds {
		sum -= least
	}
	return sum
}
