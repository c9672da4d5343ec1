package compose

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/player"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// titlePage gives the title a page of its own, and begins the front matter.
func (p *publication) titlePage() {
	p.front = true
	var t text
	var lines []*document.Paragraph
	for _, line := range []struct {
		text  string
		style document.Style
	}{{p.doc.Title, document.Title}, {p.Subtitle, document.Subtitle}, {p.Author, document.Author}, {p.Date, document.Dateline}} {
		p.phrase(&t, line.text)
		lines = t.appendParagraph(lines, line.style)
	}
	section := p.section(document.Masthead, 1)
	section.Page.Header, section.Page.Footer = document.Running{}, document.Running{}
	// The eye expects a title above the middle of the page.
	section.Page.Margins.Top += (p.Page.Height - p.Margins.Top - p.Margins.Bottom) / 5
	p.addLogo()
	for _, line := range lines {
		p.addAcross(document.Masthead, line)
	}
	p.breakTo(document.RightPage)
}

// beginMain ends the front matter, if there is any. Page 1 is a right-hand page.
func (p *publication) beginMain() {
	if p.front {
		p.front, p.restart, p.chapter = false, true, ""
		p.breakTo(document.RightPage)
	}
}

// openChapter makes way for a heading of the first level.
func (p *publication) openChapter(title string) {
	p.chapter = title
	switch p.ChapterStart {
	case settings.ChapterRunsOn:
	case settings.ChapterOnNewPage:
		p.breakTo(document.NewPage)
	case settings.ChapterOnRightPage:
		p.breakTo(document.RightPage)
	}
}

// chapter is games under one heading.
type chapter struct {
	title string
	games []*pgn.Game
}

// findChapters divides games by the chapters of a lichess study, or else by their files.
func findChapters(games []*pgn.Game) []chapter {
	var chapters []chapter
	for len(games) > 0 {
		n := 1
		_, title := studyChapter(games[0].Tags)
		if title == "" {
			file := games[0].Place.File
			if n = slices.IndexFunc(games, func(g *pgn.Game) bool { return g.Place.File != file }); n < 0 {
				n = len(games)
			}
			title = commonEvent(games[:n])
		}
		chapters, games = append(chapters, chapter{title, games[:n]}), games[n:]
	}
	if len(chapters) == 1 {
		return []chapter{{games: chapters[0].games}}
	}
	uses := map[string]int{}
	for _, c := range chapters {
		uses[c.title]++
	}
	for i, c := range chapters {
		// The rounds of one event share its name, so their files must tell them apart.
		if _, own := studyChapter(c.games[0].Tags); own == "" && (c.title == "" || uses[c.title] > 1) {
			chapters[i].title = titleFromFile(c.games[0].Place.File)
		}
	}
	return chapters
}

// studyChapter returns the names of a lichess study and of one of its chapters.
// Older exports have them only in the Event tag.
func studyChapter(tags pgn.Tags) (study, chapter string) {
	if chapter = tag(tags, "ChapterName"); chapter != "" {
		return tag(tags, "StudyName"), chapter
	}
	if strings.Contains(tags.Get("Site"), "lichess.org/study/") {
		study, chapter, _ = strings.Cut(tag(tags, "Event"), ": ")
	}
	return study, chapter
}

// titleFromFile makes "Round 3" of "games/round_3.pgn".
func titleFromFile(file string) string {
	name := path.Base(strings.ReplaceAll(file, `\`, "/"))
	name, _ = printable(strings.ToValidUTF8(strings.TrimSuffix(name, path.Ext(name)), "\ufffd"))
	name = strings.NewReplacer("_", " ", "-", " ").Replace(name)
	first := string(firstRune(name))
	if rest, ok := strings.CutPrefix(name, first); ok {
		return strings.ToUpper(first) + rest
	}
	return name
}

// fallbackTitle names a document whose author did not.
func (h *house) fallbackTitle(games []*pgn.Game) string {
	if len(games) == 0 {
		return ""
	}
	study, _ := studyChapter(games[0].Tags)
	study, _ = printable(study)
	return cmp.Or(commonEvent(games), study, h.commonPlayer(games), titleFromFile(games[0].Place.File))
}

// commonPlayer returns the one player whose collection the games are, first name first.
func (h *house) commonPlayer(games []*pgn.Game) string {
	const fewest = 3 // games; fewer are no collection
	var found []player.Name
	for side := range sideTags {
		name := h.playerName(games[0].Tags, chess.Color(side))
		absent := func(g *pgn.Game) bool {
			return h.playerName(g.Tags, chess.White) != name && h.playerName(g.Tags, chess.Black) != name
		}
		if !slices.ContainsFunc(games, absent) {
			found = append(found, name)
		}
	}
	if len(found) != 1 || len(games) < fewest {
		return ""
	}
	title, _ := printable(joinKnown(" ", found[0].First, found[0].Last))
	return title
}

// commonEvent returns the event of the games, if they all have the same.
func commonEvent(games []*pgn.Game) string {
	event := games[0].Tags.Get("Event")
	if slices.ContainsFunc(games, func(g *pgn.Game) bool { return g.Tags.Get("Event") != event }) {
		return ""
	}
	event, _ = printable(known(event))
	return event
}
