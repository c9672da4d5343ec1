package compose

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/eco"
	"github.com/chessdoc/chessdoc/internal/parallel"
	"github.com/chessdoc/chessdoc/internal/player"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// printedGame is a game with the number it got in the document.
type printedGame struct {
	*pgn.Game
	number int
}

// indexEntry is one line under a player or an opening.
type indexEntry struct {
	text string
	game printedGame
	bold bool
}

// indexes adds those that are asked for.
func (p *publication) indexes(games, openings bool) {
	if games {
		p.index(document.GameIndex, p.GameIndexTitle, p.gameIndex)
	}
	if openings {
		p.index(document.OpeningIndex, p.OpeningIndexTitle, p.openingIndex)
	}
}

// spareIndexes makes the indexes that nothing has asked for yet, since a
// placeholder in the user's own document may.
func (p *publication) spareIndexes() {
	printed := len(p.doc.Sections)
	p.reserved, p.closed = nil, true
	lacks := func(part document.Part) bool {
		return len(p.printed) > 0 && !slices.ContainsFunc(p.doc.Sections, func(s document.Section) bool { return s.Part == part })
	}
	p.indexes(lacks(document.GameIndex), lacks(document.OpeningIndex))
	p.fillReserved()
	p.doc.Sections, p.doc.Spare = p.doc.Sections[:printed], p.doc.Sections[printed:]
}

// index adds a heading and room for the entries, which may concern games still to come.
func (p *publication) index(part document.Part, title settings.Format, entries func([]printedGame) []document.Block) {
	var t text
	t.fill(title.Parts, nil)
	p.heading(part, 1, &t)
	p.reserve(part, p.listColumns(), func() []document.Block { return entries(p.printed) })
}

// listColumns keeps an entry and its reference near each other on a wide page.
func (h *house) listColumns() int {
	const leastEms = 32
	if h.textWidth() < leastEms*h.FontSize {
		return 1
	}
	return max(2, h.Columns)
}

func (h *house) listWidth() document.Length {
	section := h.textSection()
	section.Columns = h.listColumns()
	return section.ColumnWidth()
}

// fullName returns a player's name as indexes and tables give it.
func (h *house) fullName(tags pgn.Tags, side chess.Color) string {
	name, _ := printable(apostrophes(h.playerName(tags, side).String()))
	return strings.TrimSpace(name) // it may have been all control characters and spaces
}

// gameIndex lists every game under each of its players.
func (h *house) gameIndex(games []printedGame) []document.Block {
	entries := map[string][]indexEntry{}
	for _, game := range games {
		names := [...]string{h.fullName(game.Tags, chess.White), h.fullName(game.Tags, chess.Black)}
		for side, name := range names {
			if name != "" {
				entries[name] = append(entries[name], indexEntry{names[1-side], game, chess.Color(side) == chess.White})
			}
		}
	}
	players := h.collated(slices.Collect(maps.Keys(entries)))
	rank := make(map[string]int, len(players))
	for i, name := range players {
		rank[name] = i
	}

	var t text
	t.add(h.locale.Words.BoldIsWhite, look{})
	note := t.paragraph(document.Note)
	note.KeepWithNext = true
	blocks := []document.Block{note}
	wrap := h.entryWrapper()
	for _, name := range players {
		t.add(name, look{})
		slices.SortStableFunc(entries[name], func(a, b indexEntry) int { return rank[a.text] - rank[b.text] })
		blocks = h.appendGroup(blocks, &t, entries[name], wrap)
	}
	return blocks
}

// collated sorts names as a dictionary of the language would.
func (h *house) collated(names []string) []string {
	collator := collate.New(language.Make(h.Language))
	var buffer collate.Buffer
	keys := make(map[string][]byte, len(names))
	for _, name := range names {
		keys[name] = collator.KeyFromString(&buffer, name)
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(bytes.Compare(keys[a], keys[b]), cmp.Compare(a, b)) })
	return names
}

// openingIndex lists the games under their ECO codes and opening names.
func (h *house) openingIndex(games []printedGame) []document.Block {
	openings := make([]eco.Opening, len(games))
	parallel.For(len(games), func(i int) { openings[i] = eco.Of(games[i].Game) })
	entries := map[eco.Opening][]indexEntry{}
	for i, game := range games {
		players := joinKnown(versus, h.pairedName(game.Tags, chess.White), h.pairedName(game.Tags, chess.Black))
		if players == "" {
			players = h.curl(standInTitle(game.Tags))
		}
		entries[openings[i]] = append(entries[openings[i]], indexEntry{text: players, game: game})
	}
	order := slices.SortedFunc(maps.Keys(entries), func(a, b eco.Opening) int {
		const last = "\uffff" // games without a code
		return cmp.Or(cmp.Compare(cmp.Or(a.Code, last), cmp.Or(b.Code, last)), cmp.Compare(a.Name, b.Name))
	})

	var t text
	var blocks []document.Block
	wrap := h.entryWrapper()
	for _, opening := range order {
		t.add(cmp.Or(joinKnown(" ", opening.Code, apostrophes(opening.Name)), h.locale.Words.Unclassified), look{})
		blocks = h.appendGroup(blocks, &t, entries[opening], wrap)
	}
	return blocks
}

// pairedName returns a name that shares an index's line with the opponent's.
func (h *house) pairedName(tags pgn.Tags, side chess.Color) string {
	const emsForFullNames = 22
	name := h.fullName(tags, side)
	if h.listWidth() < emsForFullNames*h.FontSize {
		name = player.Parse(name).Short()
	}
	return tied(name)
}

// entryWrapper returns what breaks a long entry short of its number. Left to
// itself, a word processor would run past the tab stop.
func (h *house) entryWrapper() func(entry, number string) string {
	style := h.styleSheet().Paragraphs[document.IndexEntry]
	return func(entry, number string) string {
		edge := style.Tabs[0].At.Of(h.listWidth()) - estimateWidth(number, style.Size)
		x := style.Indent + style.FirstIndent
		if x+estimateWidth(entry, style.Size) <= edge {
			return entry
		}
		var b strings.Builder
		for word := range strings.SplitAfterSeq(entry, " ") {
			width := estimateWidth(word, style.Size)
			if x += width; x > edge && b.Len() > 0 {
				b.WriteByte('\n')
				x = style.Indent + width
			}
			b.WriteString(word)
		}
		return strings.ReplaceAll(b.String(), " \n", "\n")
	}
}

// pastHangingIndent pads an entry that is so short that its tab would stop at the indent, one em in.
func pastHangingIndent(entry string) string {
	if estimateWidth(entry, unitEm) < unitEm*3/2 {
		return entry + strings.Repeat(nbsp, 4)
	}
	return entry
}

// appendGroup appends the head that t holds, then its entries.
func (h *house) appendGroup(blocks []document.Block, t *text, entries []indexEntry, wrap func(entry, number string) string) []document.Block {
	head := t.paragraph(document.IndexHead)
	again := &document.Paragraph{Style: head.Style, Runs: append(slices.Clone(head.Runs), document.Run{Text: " (" + h.locale.Words.Continued + ")"})}
	blocks = append(blocks, head)
	pageWord := "\t" + h.locale.Words.Page + nbsp
	for i, entry := range entries {
		number := strconv.Itoa(entry.game.number)
		reference := look{link: &document.Link{Anchor: gameAnchor(entry.game.number)}, kind: document.Notation}
		if entry.bold {
			reference.style = document.Strong
		}
		page := reference
		page.kind = document.PageOf

		t.add(pastHangingIndent(wrap(cmp.Or(entry.text, "?"), number))+"\t", look{link: reference.link})
		if h.IndexReferences == settings.ReferToPages {
			t.add(number, page) // a format without pages falls back on the game
		} else {
			t.add(number, reference)
		}
		line := t.paragraph(document.IndexEntry)
		if i > 0 {
			line.RepeatedHead = again
		}
		line.KeepWithNext = i == len(entries)-2 // the last would stand alone at the top of a column
		if h.IndexReferences == settings.ReferToBoth {
			line.Runs = append(line.Runs,
				document.Run{Text: pageWord, Link: page.link, Kind: document.Notation, Paged: true},
				document.Run{Link: page.link, Kind: document.PageOf})
		}
		blocks = append(blocks, line)
	}
	return blocks
}
