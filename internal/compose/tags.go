package compose

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/internal/player"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// known returns a tag's value, or nothing if it only says "unknown".
func known(value string) string {
	if strings.Trim(value, "?-., \t") == "" {
		return ""
	}
	return strings.TrimSpace(value)
}

func tag(tags pgn.Tags, name string) string { return known(tags.Get(name)) }

// sideTags names the tags that describe one player.
var sideTags = [...]struct{ name, title, elo string }{
	chess.White: {"White", "WhiteTitle", "WhiteElo"},
	chess.Black: {"Black", "BlackTitle", "BlackElo"},
}

func parseName(value string) player.Name {
	name := player.Parse(value)
	return player.Name{Last: known(name.Last), First: known(name.First)}
}

func nameFields(name player.Name, title string) fields {
	return fields{'l': words(name.Last), 'f': words(name.First), 'i': words(name.Initial()), 't': words(title)}
}

func elo(tags pgn.Tags, side chess.Color) string {
	return strings.TrimLeft(tag(tags, sideTags[side].elo), "0")
}

// place returns a Site or an Annotator. Servers put an address there, which
// tells a reader of paper nothing.
func (h *house) place(tags pgn.Tags, name string) string {
	value := tag(tags, name)
	if !h.WebAddresses && isWebAddress(value) && !strings.Contains(value, " ") {
		return ""
	}
	return value
}

func isWebAddress(s string) bool {
	return strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "http://") || strings.HasPrefix(s, "www.")
}

func year(date pgn.Date) string {
	if date.Year == 0 {
		return ""
	}
	return strconv.Itoa(date.Year)
}

var yearAlone = settings.Format{Parts: []settings.Part{{Kind: settings.MarkerPart, Marker: 'Y'}}}

// dateFields returns the format that suits what is known of a date, and its values.
func (h *house) dateFields(date pgn.Date) (settings.Format, fields) {
	format := h.DateFormat
	values := fields{'Y': words(year(date)), 'M': {}, 'D': {}, 'N': {}, 'n': {}}
	switch {
	case date.Typed != "" && len(format.Parts) > 0:
		return yearAlone, fields{'Y': words(date.Typed)}
	case date.Month == 0:
		return format, values
	case date.Day > 0:
		values['D'] = words(fmt.Sprintf("%02d", date.Day))
	}
	values['M'] = words(fmt.Sprintf("%02d", date.Month))
	if hasMarker(format, 'N') || hasMarker(format, 'n') {
		name := []rune(h.locale.Month(time.Month(date.Month), date.Day > 0 && hasMarker(format, 'D')))
		values['N'], values['n'] = words(string(name)), words(string(name[:min(3, len(name))]))
		values['D'] = words(strings.TrimPrefix(values['D'].text, "0")) // "4 March", but "04/03"
	}
	return format, values
}

// scores returns the two halves of a result, or nothing for an unfinished game.
func (h *house) scores(result pgn.Result) (white, black string) {
	both := [...][2]string{
		pgn.WhiteWins:          {"1", "0"},
		pgn.BlackWins:          {"0", "1"},
		pgn.Draw:               {h.Half, h.Half},
		pgn.WhiteWinsByForfeit: {"+", "−"},
		pgn.BlackWinsByForfeit: {"−", "+"},
		pgn.DoubleForfeit:      {"0", "0"},
	}[result]
	return both[0], both[1]
}
