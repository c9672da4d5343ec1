package compose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/tournament"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// crosstable makes the tables of one event's standings.
type crosstable struct {
	*house
	*tournament.Standings
}

// addCrosstable adds the standings of each event among games.
func (p *publication) addCrosstable(h *house, games []*pgn.Game) {
	all, names := p.standings(h, games)
	if len(all) == 0 {
		p.warnOfTable("no-standings", "there is no finished game to make standings from", "check the games' results, table-rounds and table-kind")
	}
	for i, s := range all {
		title := h.locale.Words.Tables.Standings
		if round := lastRound(s); round > 0 && s.Kind != settings.MatchTable {
			title = withNumber(h.locale.Words.Tables.StandingsAfter, round)
		}
		if len(all) > 1 {
			title = joinKnown(" – ", h.curl(names[i]), title)
		} else if p.headed {
			title = ""
		}
		p.addStandings(crosstable{h, s}, title)
	}
}

func (p *publication) addStandings(c crosstable, title string) {
	tables, key := p.layOut(c)
	width, across := p.tableColumnWidth(), false
	if p.fittingSize(tables[0], width) < leastInColumn {
		width, across = p.textWidth(), true
	}
	size := max(p.fittingSize(tables[0], width), leastTableSize)
	note := c.note(key)
	var blocks []document.Block
	if title != "" {
		blocks = append(blocks, plainLine(document.TableTitle, title))
	}
	for _, t := range tables {
		table := p.frame(t, size, width)
		for i := range c.Competitors {
			fill := stripe(i)
			if t.grid {
				fill = nil
			}
			table.Rows = append(table.Rows, t.row(i, fill))
		}
		const mostWhole = 20 // rows
		keepTogether(table, mostWhole)
		table.Rows[len(table.Rows)-1].KeepWithNext = note != ""
		blocks = append(blocks, table)
	}
	if note != "" {
		blocks = append(blocks, plainLine(document.TableNote, note))
	}
	if across {
		p.addWide(blocks...)
	} else {
		p.add(blocks...)
	}
}

// layOut returns the fullest form of the standings that the page has room for,
// and the sentence that explains its cells. Only a long match needs several tables.
func (p *publication) layOut(c crosstable) (tables []*tabular, key string) {
	const mostInGrid = 40 // competitors; no page is wide enough for more
	n, words := len(c.Competitors), &c.locale.Words.Tables
	if c.Kind == settings.MatchTable && n == 2 {
		return c.matchTables(p.textWidth()), ""
	}
	allPlayAll := c.Kind == settings.RoundRobinTable || c.Kind == settings.TeamTable && len(c.Rounds) >= n-1
	if allPlayAll && n <= mostInGrid {
		if t := c.table(c.opponentColumns(), true); p.fittingSize(t, p.textWidth()) >= leastTableSize {
			return []*tabular{t}, ""
		}
	}
	if c.TableKind == settings.RoundRobinTable || c.Kind == settings.MatchTable {
		p.warnOfTable("wrong-table-kind", fmt.Sprintf("the %d players do not fit the table that table-kind asks for, so they are listed", n), "")
	}
	if rounds := c.roundColumns(); rounds != nil {
		if t := c.table(rounds, false); p.fittingSize(t, p.textWidth()) >= leastForOptional {
			if c.Kind == settings.TeamTable {
				return []*tabular{t}, words.TeamRoundKey
			}
			return []*tabular{t}, words.RoundKey
		}
	}
	return []*tabular{c.table(nil, false)}, ""
}

// note says what the figures mean and what they lack.
func (c crosstable) note(key string) string {
	words := &c.locale.Words.Tables
	var tieBreaks []string
	sentences := []string{key}
	if c.Kind == settings.TeamTable {
		sentences = append(sentences, words.MatchPointsKey)
		tieBreaks = append(tieBreaks, words.BoardPoints.Explained())
	}
	for _, tieBreak := range c.TieBreaks {
		tieBreaks = append(tieBreaks, words.TieBreaks[tieBreak].Explained())
	}
	if len(tieBreaks) > 0 {
		sentences = append(sentences, strings.Replace(words.TieBreakOrder, "%s", strings.Join(tieBreaks, ", "), 1))
	}
	if c.showsPerformance() {
		sentences = append(sentences, words.PerformanceKey)
	}
	forfeits := c.hasMeeting(func(m tournament.Meeting) bool { return m.Forfeit })
	byes := c.hasMeeting(func(m tournament.Meeting) bool { return m.Opponent == nil })
	incomplete := c.Incomplete()
	if forfeits {
		sentences = append(sentences, words.Forfeits)
	}
	if byes {
		sentences = append(sentences, words.Byes)
	}
	if incomplete {
		sentences = append(sentences, words.Incomplete)
	}
	if (forfeits || byes || incomplete) && len(c.TieBreaks) > 0 {
		sentences = append(sentences, words.Unplayed)
	}
	return joinKnown(" ", sentences...)
}

func (c crosstable) hasMeeting(is func(tournament.Meeting) bool) bool {
	return slices.ContainsFunc(c.Competitors, func(x *tournament.Competitor) bool { return slices.ContainsFunc(x.Meetings, is) })
}

func (c crosstable) showsPerformance() bool {
	return c.Performance && slices.ContainsFunc(c.Competitors, func(x *tournament.Competitor) bool { return x.Performance() > 0 })
}
