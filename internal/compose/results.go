package compose

import (
	"cmp"
	"slices"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/player"
	"github.com/chessdoc/chessdoc/internal/tournament"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// resultLine is a game, or the head of a team match.
type resultLine struct {
	label, left, result, right string
	match                      bool
	keep                       bool // with the next line
}

// resultList is the lines under one title.
type resultList struct {
	title string
	lines []resultLine
}

// addResults adds the results and pairings among games, by event, round and board.
func (p *publication) addResults(h *house, games []*pgn.Game) {
	events, _ := h.events(games)
	if len(events) == 0 {
		p.warnOfTable("no-results", "there is no result or pairing to list", "a game needs the tags White and Black")
	}
	for _, e := range events {
		if len(events) > 1 && e.Name != "" {
			p.add(plainLine(document.TableEvent, h.curl(e.Name)))
		}
		p.addEventResults(h, e)
	}
}

func (p *publication) addEventResults(h *house, e tournament.Event) {
	words := &h.locale.Words.Tables
	heads := resultLine{label: words.Board, left: words.White, right: words.Black}
	rounds, teams := e.Rounds(), h.kindOf(e) == settings.TeamTable
	var lists []resultList
	var notes []string
	if teams {
		heads.left, heads.right = words.Team, words.Team
		notes = append(notes, words.BoardColours)
	}
	if len(rounds) > 1 && len(rounds) == len(e.Games) && !teams { // a match, or one player's games
		heads.label = words.RoundShort
		lists = []resultList{{title: words.Results}}
		for _, g := range e.Games {
			lists[0].lines = append(lists[0].lines, h.gameLine(positive(g.Round.Number), g, 0))
		}
	} else {
		for _, round := range rounds {
			lists = append(lists, h.roundList(round, teams))
		}
	}
	if slices.ContainsFunc(e.Games, func(g tournament.Game) bool { return g.Forfeited() }) {
		notes = append(notes, words.Forfeits)
	}
	if p.headed && len(lists) == 1 {
		lists[0].title = ""
	}
	p.addLists(heads, lists, len(notes) > 0)
	if len(notes) > 0 {
		p.add(plainLine(document.TableNote, joinKnown(" ", notes...)))
	}
}

func (h *house) roundList(games []tournament.Game, teams bool) resultList {
	words := &h.locale.Words.Tables
	list := resultList{title: words.Results}
	if round := games[0].Round.Number; round > 0 {
		list.title = withNumber(words.Round, round)
	}
	if teams {
		for _, m := range tournament.Matches(games) {
			list.lines = h.appendMatch(list.lines, m)
		}
	}
	for i, g := range games {
		if !teams || !g.BetweenTeams() {
			list.lines = append(list.lines, h.gameLine(positive(cmp.Or(g.Round.Board, i+1)), g, 0))
		}
	}
	return list
}

// appendMatch puts each team's players under its name, and says which colour the left one had.
func (h *house) appendMatch(lines []resultLine, m tournament.Match) []resultLine {
	const mostWhole = 12 // boards
	head := resultLine{left: m.Teams[0], result: "–", right: m.Teams[1], match: true, keep: true}
	if m.Finished > 0 {
		head.result = h.points(m.Scores[0]) + "–" + h.points(m.Scores[1])
	}
	lines = append(lines, head)
	for i, g := range m.Boards {
		board, home := g.Round.Board, m.HomeSide(g)
		if board == 0 || m.Boards[0].Round.Board > len(m.Boards) { // numbered through the hall
			board = i + 1
		}
		line := h.gameLine(positive(board)+nbsp+h.colourLetter(home == 0), g, home)
		line.keep = i+1 < len(m.Boards) && len(m.Boards) <= mostWhole
		lines = append(lines, line)
	}
	return lines
}

func (h *house) colourLetter(white bool) string {
	if white {
		return h.locale.Words.Tables.WhiteLetter
	}
	return h.locale.Words.Tables.BlackLetter
}

// gameLine sets the player of one side on the left.
func (h *house) gameLine(label string, g tournament.Game, left int) resultLine {
	var scores [2]string
	scores[0], scores[1] = h.scores(g.Result)
	divider := "–"
	if g.Forfeited() {
		divider = nbsp + ":" + nbsp // a dash would run into the minus
	}
	if g.Result == pgn.DoubleForfeit {
		scores = [2]string{"−", "−"}
	}
	return resultLine{label: label, left: g.Players[left].Name, result: scores[left] + divider + scores[1-left], right: g.Players[1-left].Name}
}

// shortenNames cuts the players' first names to initials, except where two would become alike.
func shortenNames(columns ...[]tableCell) {
	short := func(full string) string { return player.Parse(full).Short() }
	bearer := map[string]string{} // of a short name; empty if it has several
	for _, cell := range slices.Concat(columns...) {
		if other, taken := bearer[short(cell.text)]; taken && other != cell.text {
			bearer[short(cell.text)] = ""
		} else {
			bearer[short(cell.text)] = cell.text
		}
	}
	for _, cells := range columns {
		for i, cell := range cells {
			if isTeam := cell.bold; !isTeam && bearer[short(cell.text)] != "" {
				cells[i].text = short(cell.text)
			}
		}
	}
}

// addLists sets all lists with the same columns and in the same size.
// The last keeps with a note that follows.
func (p *publication) addLists(heads resultLine, lists []resultList, noted bool) {
	t := tabular{roomy: true, columns: []tableColumn{
		{head: heads.label, style: document.TableNumber},
		{head: heads.left, style: document.TableText, names: true, even: true},
		{style: document.TableScore},
		{head: heads.right, style: document.TableText, names: true, even: true},
	}}
	for _, list := range lists {
		for _, line := range list.lines {
			for i, text := range [...]string{line.label, line.left, line.result, line.right} {
				t.columns[i].cells = append(t.columns[i].cells, tableCell{text: text, bold: line.match})
			}
		}
	}
	width := p.tableColumnWidth()
	if p.fittingSize(&t, width) < leastInColumn {
		shortenNames(t.columns[1].cells, t.columns[3].cells)
	}
	frame := p.frame(&t, max(p.fittingSize(&t, width), leastInColumn), width)
	next, mostWhole := 0, 10 // rows
	if len(lists) == 1 {
		mostWhole = 5 // so that a lone round can fill the columns evenly
	}
	for n, list := range lists {
		table := *frame
		table.Rows = slices.Clone(frame.Rows)
		for i, line := range list.lines {
			fill := stripe(i)
			if list.lines[0].match {
				if fill = nil; line.match {
					fill = stripe(1)
				}
			}
			row := t.row(next, fill)
			row.KeepWithNext = line.keep
			table.Rows = append(table.Rows, row)
			next++
		}
		keepTogether(&table, mostWhole)
		if noted && n == len(lists)-1 {
			table.Rows[len(table.Rows)-1].KeepWithNext = true
		}
		if list.title != "" {
			p.add(plainLine(document.TableTitle, list.title))
		}
		p.add(&table)
	}
}
