package compose

import (
	"fmt"
	"slices"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/tournament"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// events returns the results and pairings among games, and the finished games
// that lack two players to give their points to.
func (h *house) events(games []*pgn.Game) (events []tournament.Event, nameless []*pgn.Game) {
	// A draw is never a forfeit, so if it too lacks moves, they were just not recorded.
	resultsOnly := !slices.ContainsFunc(games, hasMoves) &&
		slices.ContainsFunc(games, func(g *pgn.Game) bool { return g.Result == pgn.Draw })

	var records []tournament.Game
	for _, game := range games {
		r := h.record(game)
		if !hasMoves(game) && !resultsOnly {
			r.Result = byForfeit(r.Result)
		}
		white, black := r.Players[0].Name, r.Players[1].Name
		named := white != "" && black != "" && white != black
		emptyBoard := r.BetweenTeams() && r.Forfeited()
		switch {
		case r.Result == pgn.Unfinished && (!named || r.Round.Number == 0 && r.Event == ""):
			// No pairing, but a chapter's title or a piece of analysis.
		case named || emptyBoard:
			records = append(records, r)
		default:
			nameless = append(nameless, game)
		}
	}
	return tournament.Events(records), nameless
}

// occasion returns a record that says only in which event and when a game was played.
func occasion(game *pgn.Game) tournament.Game {
	event, round := tournament.EventAndRound(game.Tags)
	event, _ = printable(known(event))
	return tournament.Game{Event: event, Date: game.Tags.Date(), Round: round}
}

func (h *house) record(game *pgn.Game) tournament.Game {
	tags, r := game.Tags, occasion(game)
	r.Result, r.EventType = game.Result, tags.Get("EventType")
	for i := range r.Players {
		side := chess.Color(i)
		title, _ := printable(tag(tags, sideTags[side].title))
		r.Players[i] = tournament.Player{Name: h.fullName(tags, side), Title: title, Team: h.teamName(tags, side), Rating: rating(tags, side)}
	}
	return r
}

func hasMoves(game *pgn.Game) bool { return len(game.Main.Plies) > 0 || game.Main.Fault != nil }

func byForfeit(result pgn.Result) pgn.Result {
	switch result {
	case pgn.WhiteWins:
		return pgn.WhiteWinsByForfeit
	case pgn.BlackWins:
		return pgn.BlackWinsByForfeit
	default:
		return result
	}
}

func (h *house) kindOf(e tournament.Event) settings.TableKind {
	if h.TableKind == settings.AutoTable {
		return e.Kind()
	}
	return h.TableKind
}

func (h *house) countsRound(round int) bool {
	return len(h.TableRounds) == 0 || h.TableRounds.Has(round)
}

// standings ranks each event that has a result, and returns them with their names.
func (p *publication) standings(h *house, games []*pgn.Game) (all []*tournament.Standings, names []string) {
	events, nameless := h.events(games)
	for _, game := range nameless {
		p.report(diag.Diagnostic{
			Severity: diag.Warning, Code: "not-in-standings", Place: game.Place,
			Message: game.Label() + " does not name two players, so the standings leave it out",
		})
	}
	for _, e := range events {
		e.Games = slices.DeleteFunc(e.Games, func(g tournament.Game) bool { return !h.countsRound(g.Round.Number) })
		if len(e.Games) == 0 {
			continue
		}
		kind := h.kindOf(e)
		if kind == settings.TeamTable {
			p.checkTeams(e)
		}
		if s := tournament.Tally(e, kind); len(s.Competitors) > 0 {
			all, names = append(all, s), append(names, e.Name)
		}
	}
	p.addByes(h, all)
	for _, s := range all {
		s.Rank(h.TieBreaks)
	}
	return all, names
}

func (p *publication) checkTeams(e tournament.Event) {
	without := 0
	for _, g := range e.Games {
		if !g.BetweenTeams() && g.Result != pgn.Unfinished {
			without++
		}
	}
	if without > 0 {
		p.warnOfTable("not-in-standings", fmt.Sprintf("games left out of the team standings for want of two teams: %d", without), "give them the tags WhiteTeam and BlackTeam")
	}
}

// addByes gives each bye to its competitor in the first event that has one of the name.
func (p *publication) addByes(h *house, all []*tournament.Standings) {
	if len(h.Byes) == 0 {
		return
	}
	type entry struct {
		standings  *tournament.Standings
		competitor *competitor
	}
	entries := map[string]entry{}
	for _, s := range slices.Backward(all) {
		for _, c := range s.Competitors {
			entries[spelling(c.Name)] = entry{s, c}
		}
	}
	for _, bye := range h.Byes {
		switch e, ok := entries[spelling(h.aliases.resolve(bye.Name))]; {
		case !ok:
			p.warnOfTable("unknown-bye", fmt.Sprintf("byes names %.80q, who is not in the standings", bye.Name), "write the full name as the table prints it")
		case bye.Round == 0 || h.countsRound(bye.Round) && bye.Round <= lastRound(e.standings) || lastRound(e.standings) == 0:
			e.standings.AddBye(e.competitor, tournament.Score(bye.Halves), bye.Round)
		}
	}
}

func lastRound(s *tournament.Standings) int { return s.Rounds[len(s.Rounds)-1] }

func (p *publication) warnOfTable(code diag.Code, message, hint string) {
	p.report(diag.Diagnostic{Severity: diag.Warning, Code: code, Message: message, Hint: hint})
}
