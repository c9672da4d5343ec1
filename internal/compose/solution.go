package compose

import (
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
)

// solutions adds the answers to the puzzles since the last key.
func (p *publication) solutions() {
	var s *gameSetter
	for _, z := range p.unanswered {
		if s == nil || s.usual != z.house {
			s = z.house.newKeySetter()
		}
		g := s.answer(z)
		p.add(g.blocks...)
		p.report(g.diagnostics...)
	}
	p.unanswered = nil
}

// newKeySetter returns a setter for answers: one paragraph each, without diagrams.
func (h *house) newKeySetter() *gameSetter {
	return &gameSetter{house: h, usual: h, arrangement: arrangement{moves: document.Solution, inline: true}}
}

func (s *gameSetter) answer(z puzzle) galley {
	s.begin(abridged(z.Game), z.number)
	s.start(document.Solution)
	s.add(strconv.Itoa(z.number)+")\t", look{kind: document.Notation, style: document.BranchLabel})
	if source := s.curl(s.source(z.Tags)); source != "" {
		s.add(s.clean(source)+":", look{style: document.Emphasis})
	}
	s.mainLine()
	return s.end()
}

// A solution from a full game stops here unless the game is over soon after:
// beyond a combination, the moves are no answer to the question.
const (
	answerPlies  = 9
	closingPlies = 15
)

// abridged breaks off a long answer, and with it the result, which was still far away.
func abridged(game *pgn.Game) *pgn.Game {
	if game.SetUp || len(game.Main.Plies) <= closingPlies {
		return game
	}
	short := *game
	short.Main.Plies, short.Main.Fault, short.Result = game.Main.Plies[:answerPlies], nil, pgn.Unfinished
	return &short
}

// source says in few words where a position comes from: "Evans – Tal, Amsterdam 1964".
func (h *house) source(tags pgn.Tags) string {
	where := h.place(tags, "Site")
	if where == "" {
		where = tag(tags, "Event")
	}
	players := joinKnown(versus, h.playerName(tags, chess.White).Last, h.playerName(tags, chess.Black).Last)
	if _, chapter := studyChapter(tags); players == "" && chapter != "" {
		return chapter // the date is only that of the upload
	}
	return joinKnown(", ", players, joinKnown(" ", where, year(tags.Date())))
}

func joinKnown(separator string, parts ...string) string {
	var b strings.Builder
	for _, part := range parts {
		if part != "" && b.Len() > 0 {
			b.WriteString(separator)
		}
		b.WriteString(part)
	}
	return b.String()
}
