package normal

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/internal/eco"
	"github.com/chessdoc/chessdoc/pgn"
)

// lastMoveSign is the NAG of "?!", the last of those that judge a move.
const lastMoveSign = 6

// scans reports whether a pair of BracketIn opens with a bracket.
func (c *Config) scans(bracket rune) bool {
	return slices.ContainsFunc(c.BracketIn, func(pair string) bool { return strings.HasPrefix(pair, string(bracket)) })
}

// editLine applies the switches that concern notes.
func (c *Config) editLine(line *pgn.Line) {
	line.Intro = c.editNotes(line.Intro)
	for i := range line.Plies {
		line.Plies[i].Notes = c.editNotes(line.Plies[i].Notes)
	}
	if line.Fault != nil {
		line.Fault.Rest = c.editNotes(line.Fault.Rest)
	}
}

func (c *Config) editNotes(notes []pgn.Note) []pgn.Note {
	notes = slices.DeleteFunc(notes, c.drops)
	for i := range notes {
		switch note := &notes[i]; {
		case note.Kind == pgn.Variation:
			c.editLine(note.Line)
		case note.Bracket == '(' && c.BraceTrans && c.scans('('):
			note.Text = strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(note.Text, "("), ")"))
		}
	}
	return notes
}

func (c *Config) drops(note pgn.Note) bool {
	switch note.Kind {
	case pgn.Sign:
		return !c.ComLevelOut && 1 <= note.NAG && note.NAG <= lastMoveSign
	case pgn.Variation:
		return !c.BracketOut && c.scans('(')
	case pgn.Comment:
		// Any comment would be written in braces, and dropped by the next run.
		return !c.BracketOut && (c.scans(note.Bracket) || c.scans('{'))
	default:
		return false
	}
}

// editTags applies the switches that concern a PGN header.
func (c *Config) editTags(game *pgn.Game) {
	switch {
	case c.CombSiteOut:
		combine(&game.Tags, "Site", "Event")
	case c.CombEventOut:
		combine(&game.Tags, "Event", "Site")
	}
	if c.ExpandECO && known(game.Tags.Get("Opening")) == "" {
		if name := eco.Tagged(game).Name; name != "" {
			setTag(&game.Tags, "Opening", name)
		}
	}
}

// combine puts Site and Event into one of the two, and clears the other.
func combine(tags *pgn.Tags, into, cleared string) {
	both := strings.TrimSpace(known(tags.Get("Site")) + " " + known(tags.Get("Event")))
	setTag(tags, into, cmp.Or(both, "?"))
	setTag(tags, cleared, "?")
}

func known(value string) string {
	if value == "?" {
		return ""
	}
	return value
}

func setTag(tags *pgn.Tags, name, value string) {
	if i := slices.IndexFunc(*tags, func(t pgn.Tag) bool { return t.Name == name }); i >= 0 {
		(*tags)[i].Value = value
	} else {
		*tags = append(*tags, pgn.Tag{Name: name, Value: value})
	}
}
