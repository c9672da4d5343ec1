package tournament

import (
	"cmp"
	"slices"

	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Standings is the competitors of an event, best first.
type Standings struct {
	Kind        settings.TableKind
	Competitors []*Competitor
	Rounds      []int // those with a result, rising; 0 stands for games that name none
	TieBreaks   []settings.TieBreak

	byName map[string]*Competitor
}

// Competitor is a player or a team.
type Competitor struct {
	Player
	Meetings    []Meeting
	Points      Score // of a team, its match points
	BoardPoints Score // of a team
	TieBreaks   []Value
	Row         int // its place in the list, from 1
	// Rank and LastRank are the first and the last row of those who share a rank.
	Rank, LastRank int
}

// Meeting is a game, a team match or a bye, as one competitor saw it.
type Meeting struct {
	Opponent    *Competitor // nil for a bye
	Round       int
	Points      Score
	BoardPoints Score // in a team match
	White       bool
	Forfeit     bool
}

// Tally counts an event's finished games. Byes may be added before Rank is called.
func Tally(e Event, kind settings.TableKind) *Standings {
	s := &Standings{Kind: kind, byName: map[string]*Competitor{}}
	if kind == settings.TeamTable {
		for _, m := range Matches(e.Games) {
			s.addMatch(m)
		}
	} else {
		for _, g := range e.Games {
			s.addGame(g)
		}
	}
	s.Rounds = slices.Compact(s.Rounds)
	return s
}

func (s *Standings) enter(p Player) *Competitor {
	if p.isBye() {
		return nil
	}
	c := s.byName[p.Name]
	if c == nil {
		c = &Competitor{Player: p}
		s.byName[p.Name], s.Competitors = c, append(s.Competitors, c)
	}
	c.Title, c.Rating = cmp.Or(c.Title, p.Title), cmp.Or(c.Rating, p.Rating)
	return c
}

func (c *Competitor) add(m Meeting) {
	c.Meetings = append(c.Meetings, m)
	c.Points += m.Points
	c.BoardPoints += m.BoardPoints
}

func (s *Standings) addGame(g Game) {
	if g.Result == pgn.Unfinished {
		return
	}
	s.Rounds = append(s.Rounds, g.Round.Number)
	both := [2]*Competitor{s.enter(g.Players[0]), s.enter(g.Players[1])}
	for side, c := range both {
		if opponent := both[1-side]; c != nil {
			c.add(Meeting{Opponent: opponent, Round: g.Round.Number, Points: g.scores()[side], White: side == 0, Forfeit: g.Forfeited() && opponent != nil})
		}
	}
}

// addMatch gives two match points for a win and one for a draw.
func (s *Standings) addMatch(m Match) {
	if m.Finished == 0 {
		return
	}
	round := m.Boards[0].Round.Number
	s.Rounds = append(s.Rounds, round)
	both := [2]*Competitor{s.enter(Player{Name: m.Teams[0]}), s.enter(Player{Name: m.Teams[1]})}
	for side, c := range both {
		points := Point * Score(1+cmp.Compare(m.Scores[side], m.Scores[1-side]))
		if m.Scores[side] == 0 {
			points = 0 // not even if both sides forfeited every board
		}
		if c != nil {
			c.add(Meeting{Opponent: both[1-side], Round: round, Points: points, BoardPoints: m.Scores[side], White: side == 0})
		}
	}
}

// AddBye gives points to a competitor. Round 0 stands for the first round that the competitor missed.
func (s *Standings) AddBye(c *Competitor, points Score, round int) {
	if round == 0 {
		present := map[int]bool{}
		for _, m := range c.Meetings {
			present[m.Round] = true
		}
		if i := slices.IndexFunc(s.Rounds, func(r int) bool { return !present[r] }); i >= 0 {
			round = s.Rounds[i]
		}
	}
	c.add(Meeting{Round: round, Points: points})
}

// mostMeetings is how many meetings someone who missed nothing has.
func (s *Standings) mostMeetings() int {
	most := len(s.Rounds)
	for _, c := range s.Competitors {
		most = max(most, len(c.Meetings))
	}
	return most
}

// Incomplete reports whether someone lacks a result that the others have.
func (s *Standings) Incomplete() bool {
	n, total, uneven := len(s.Competitors), 0, false
	for _, c := range s.Competitors {
		total += len(c.Meetings)
		uneven = uneven || len(c.Meetings) != len(s.Competitors[0].Meetings)
	}
	if s.Kind == settings.RoundRobinTable && n%2 == 1 {
		// Everybody sits out in turn, and gets nothing for it.
		if total == (n-1)*len(s.Rounds) || !uneven && total%(n*max(n-1, 1)) == 0 {
			return false
		}
	}
	return total < n*s.mostMeetings()
}

// ratingGaps is the rating difference that FIDE assigns to each score from 50 to 100 per cent.
var ratingGaps = [...]int{
	0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141,
	149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
	366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
}

// Performance returns the rating that the games played against rated opponents
// are worth, or 0 if there are none.
func (c *Competitor) Performance() int {
	var games, ratings, halves int
	for _, m := range c.Meetings {
		if m.Opponent != nil && m.Opponent.Rating > 0 && !m.Forfeit {
			games, ratings, halves = games+1, ratings+m.Opponent.Rating, halves+int(m.Points)
		}
	}
	if games == 0 {
		return 0
	}
	average, percent := (2*ratings+games)/(2*games), (100*halves+games)/(2*games)
	if percent < 50 {
		return max(average-ratingGaps[50-percent], 0)
	}
	return average + ratingGaps[percent-50]
}
