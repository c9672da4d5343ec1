package compose

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// Players are divided by a spaced en dash that never opens a line.
const versus = nbsp + "– "

// A name of more bytes than this might not fit a narrow column in one piece.
const longestName = 32

// tied returns a name in which no line breaks, unless it is too long for that.
func tied(name string) string {
	if len(name) > longestName {
		return name
	}
	return strings.ReplaceAll(name, " ", nbsp)
}

// header sets the game's information.
func (s *gameSetter) header() {
	s.fill(s.GameNumberFormat.Parts, fields{'g': words(strconv.Itoa(s.number))})
	switch {
	case s.captionsItself(s.game):
		s.endAs(document.GameNumber)
	case s.InfoStyle == settings.InfoText:
		s.endAs(document.GameNumber)
		s.textHeader()
	default:
		s.infoBox()
	}
}

// captionsItself reports whether fen-caption replaces the game's information.
func (h *house) captionsItself(game *pgn.Game) bool { return game.SetUp && len(h.FENCaption.Parts) > 0 }

func (s *gameSetter) infoBox() {
	s.add("\t", look{})
	s.fill(s.ECOFormat.Parts, fields{'o': words(tag(s.game.Tags, "ECO"))})
	lines := s.appendParagraph(nil, document.InfoHead)
	for side, label := range [...]settings.Format{chess.White: s.WhiteLabel, chess.Black: s.BlackLabel} {
		if s.playerName(s.game.Tags, chess.Color(side)).String() != "" && len(label.Parts) > 0 {
			s.fill(label.Parts, nil)
			if s.trim(); s.last() != ':' {
				s.add(":", look{})
			}
		}
		s.player(" ", chess.Color(side))
		lines = s.appendParagraph(lines, document.InfoPlayer)
	}
	if lines = s.details(lines, document.InfoPlayer, document.InfoDetails); len(lines) > 0 {
		s.blocks = append(s.blocks, &document.Box{Paragraphs: lines})
	}
}

func (s *gameSetter) textHeader() {
	s.player("", chess.White)
	s.player(versus, chess.Black)
	s.holdNamesTogether()
	s.endAs(document.GamePlayers)
	for _, line := range s.details(nil, document.GamePlayers, document.GameDetails) {
		s.blocks = append(s.blocks, line)
	}
}

// holdNamesTogether makes a line of two players that is too long break between them.
func (s *gameSetter) holdNamesTogether() {
	white, black, ok := strings.Cut(string(s.buf), versus)
	if !ok || max(len(white), len(black)) > longestName {
		return
	}
	all, spans := string(s.buf), append([]span(nil), s.spans...)
	s.cut(0)
	for i, sp := range spans {
		end := len(all)
		if i+1 < len(spans) {
			end = spans[i+1].start
		}
		part := strings.ReplaceAll(all[sp.start:end], " ", nbsp)
		s.add(strings.ReplaceAll(part, nbsp+"–"+nbsp, versus), sp.look.notation())
	}
}

// player appends a name and a rating.
func (s *gameSetter) player(separator string, side chess.Color) {
	tags := s.game.Tags
	name := s.playerName(tags, side)
	name.Last, name.First = s.curl(apostrophes(name.Last)), apostrophes(name.First)
	s.fillAfter(separator, s.PlayerFormat, nameFields(name, tag(tags, sideTags[side].title)))
	s.fillAfter(" ", s.EloFormat, fields{'e': words(elo(tags, side))})
}

// event returns a game's event, and the title that stands in for players where
// it names none: the chapter of a study, or else the event itself.
func (s *gameSetter) event() (title, event string) {
	tags := s.game.Tags
	event = tag(tags, "Event")
	if s.fullName(tags, chess.White) != "" || s.fullName(tags, chess.Black) != "" {
		return "", s.curl(event)
	}
	if study, chapter := studyChapter(tags); chapter != "" {
		title, event = chapter, study
	} else if tag(tags, "Round") == "" {
		title, event = event, ""
	}
	if title = s.curl(title); title == s.heading {
		title = ""
	}
	return title, s.curl(event)
}

// details appends the lines under the players: for event and round, and for site and date.
func (s *gameSetter) details(lines []*document.Paragraph, titleStyle, style document.Style) []*document.Paragraph {
	tags := s.game.Tags
	title, event := s.event()
	s.fillAs(look{format: document.Bold}, s.EventFormat.Parts, fields{'v': words(title)})
	lines = s.appendParagraph(lines, titleStyle)

	site, round := s.curl(s.place(tags, "Site")), tag(tags, "Round")
	s.fill(s.EventFormat.Parts, fields{'v': words(event)})
	s.fillAfter(" ", s.RoundFormat, fields{'r': words(round)})
	// Centred lines look lost if one is only a year, or repeats the other.
	if s.InfoStyle != settings.InfoText || site != "" && (site != event || len(s.EventFormat.Parts) == 0) {
		lines = s.appendParagraph(lines, style)
		s.fill(s.SiteFormat.Parts, fields{'s': words(site)})
	}
	format, date := s.dateFields(tags.Date())
	s.fillAfter(", ", format, date)
	return s.appendParagraph(lines, style)
}

// ending appends the result, tied to the last move, and a game's annotator.
func (s *gameSetter) ending() {
	white, black := s.scores(s.game.Result)
	if white != "" && len(s.ResultFormat.Parts) > 0 {
		s.tie()
		s.fillAs(look{}.notation(), s.ResultFormat.Parts, fields{'w': signs(white), 'b': signs(black)})
	}
	s.space()
	if annotator := parseName(s.place(s.game.Tags, "Annotator")); annotator.Last != "" && s.moves != document.Solution {
		annotator.Last = tied(annotator.Last)
		s.fillAs(look{}.notation(), s.AnnotatorFormat.Parts, nameFields(annotator, tag(s.game.Tags, "AnnotatorTitle")))
	}
}

// outlineTitle names a game in a viewer's outline and in a table of contents.
func (h *house) outlineTitle(game printedGame) string {
	players := joinKnown(" – ", h.fullName(game.Tags, chess.White), h.fullName(game.Tags, chess.Black))
	if players == "" {
		players = standInTitle(game.Tags)
	}
	return joinKnown(" ", strconv.Itoa(game.number)+".", h.curl(players))
}

// standInTitle names a game without players in a list.
func standInTitle(tags pgn.Tags) string {
	_, chapter := studyChapter(tags)
	title, _ := printable(cmp.Or(chapter, tag(tags, "Event")))
	return strings.TrimSpace(title)
}

func gameAnchor(number int) document.Anchor { return document.Anchor("game_" + strconv.Itoa(number)) }

// firstParagraph returns the game's first line. With every format turned off,
// a game may have none, and gets an empty one to be found by.
func (s *gameSetter) firstParagraph() *document.Paragraph {
	for _, block := range s.blocks {
		switch b := block.(type) {
		case *document.Paragraph:
			return b
		case *document.Box:
			return b.Paragraphs[0]
		}
	}
	empty := &document.Paragraph{Style: document.MainLine}
	s.blocks = append(s.blocks, empty)
	return empty
}
