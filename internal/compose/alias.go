package compose

import (
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/internal/player"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// aliases holds the name to print for a spelling.
type aliases map[string]string

func newAliases(list []settings.Alias) aliases {
	a := aliases{}
	for _, alias := range list {
		a[spelling(alias.Name)] = alias.Name
	}
	for _, alias := range list {
		a[spelling(alias.Spelling)] = alias.Name
	}
	return a
}

// spelling is a name without regard to letter case, spacing or the form of its apostrophes.
func spelling(name string) string {
	name, _ = printable(apostrophes(player.Parse(name).String()))
	return strings.ToLower(name)
}

func (a aliases) resolve(name string) string {
	if len(a) > 0 {
		if printed, ok := a[spelling(name)]; ok {
			return printed
		}
	}
	return name
}

func (h *house) playerName(tags pgn.Tags, side chess.Color) player.Name {
	return parseName(h.aliases.resolve(tag(tags, sideTags[side].name)))
}

func (h *house) teamName(tags pgn.Tags, side chess.Color) string {
	name, _ := printable(apostrophes(h.aliases.resolve(tag(tags, sideTags[side].name+"Team"))))
	return name
}
