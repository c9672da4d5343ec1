// Package normal converts games between PGN and NTR under the switches of NORMAL,
// a DOS program whose .cfg files it reads.
package normal

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/pgn"
)

// Config is the switches, under NORMAL's names.
type Config struct {
	FmtIn, FmtOut pgn.Format
	BracketIn     []string

	ConvertHdrs, BracketOut, BraceTrans, ComLevelOut bool
	VerboseOut, CombSiteOut, CombEventOut, ExpandECO bool

	siteChosen bool // CombSiteOut is more than a default
}

// defaults returns what holds where a .cfg file is silent.
func defaults() Config {
	return Config{BracketIn: []string{"{}", "()"}, ConvertHdrs: true, BracketOut: true, ComLevelOut: true, CombSiteOut: true}
}

// Lossless returns the configuration for when there is no .cfg file.
func Lossless() Config {
	c := defaults()
	c.FmtOut, c.VerboseOut, c.CombSiteOut = pgn.PGN, true, false
	return c
}

// Builtin returns the configuration of a name, in any letter case: normal, n2p or p2n.
func Builtin(name string) (Config, bool) {
	c := defaults()
	c.BracketIn, c.ComLevelOut, c.BracketOut = []string{"{}", "[]", "()"}, false, false
	switch strings.ToLower(name) {
	case "normal":
		c = Lossless()
	case "n2p":
		c.FmtIn, c.FmtOut = pgn.NTR, pgn.PGN
	case "p2n":
		c.FmtIn, c.FmtOut = pgn.PGN, pgn.NTR
	default:
		return Config{}, false
	}
	return c, true
}

// toggle is a switch that is 0 or 1.
type toggle struct {
	name string
	on   *bool
}

func (c *Config) toggles() []toggle {
	return []toggle{
		{"convertHdrs", &c.ConvertHdrs}, {"bracketOut", &c.BracketOut}, {"braceTrans", &c.BraceTrans},
		{"comLevelOut", &c.ComLevelOut}, {"verboseOut", &c.VerboseOut}, {"combSiteOut", &c.CombSiteOut},
		{"combEventOut", &c.CombEventOut}, {"expandECO", &c.ExpandECO},
	}
}

// Override applies switches of the form "name=value". Their brackets replace those in force.
func (c *Config) Override(switches []string) error {
	e := editor{Config: c}
	for _, text := range switches {
		if err := e.set(text); err != nil {
			return err
		}
	}
	return e.finish()
}

// editor applies the switches of one file or one command line.
type editor struct {
	*Config
	brackets []string
}

func (e *editor) set(text string) error {
	name, value, found := strings.Cut(text, "=")
	if !found {
		return fmt.Errorf("%.40q is not of the form name=value", text)
	}
	name, value = strings.TrimSpace(name), unquote(strings.TrimSpace(value))
	switch strings.ToLower(name) {
	case "fmtin":
		return setFormat(&e.FmtIn, "fmtIn", value)
	case "fmtout":
		return setFormat(&e.FmtOut, "fmtOut", value)
	case "bracketin":
		return e.addBrackets(value)
	}
	names := []string{"fmtIn", "fmtOut", "bracketIn"}
	for _, t := range e.toggles() {
		if names = append(names, t.name); !strings.EqualFold(t.name, name) {
			continue
		}
		if value != "0" && value != "1" {
			return fmt.Errorf("%s is 0 or 1, not %.40q", t.name, value)
		}
		*t.on = value == "1"
		e.siteChosen = e.siteChosen || t.on == &e.CombSiteOut
		return nil
	}
	return fmt.Errorf("unknown switch %.40q; the switches are %s", name, strings.Join(names, ", "))
}

// unquote also takes the quotes that a word processor puts in.
func unquote(value string) string {
	for _, quotes := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		if rest, opened := strings.CutPrefix(value, quotes[0]); opened && strings.HasSuffix(rest, quotes[1]) {
			return strings.TrimSuffix(rest, quotes[1])
		}
	}
	return value
}

var formatNames = [...]string{pgn.PGN: "PGN", pgn.NTR: "NTR"}

func setFormat(format *pgn.Format, name, value string) error {
	i := slices.Index(formatNames[:], strings.ToUpper(value))
	if i <= int(pgn.Detect) {
		return fmt.Errorf("%s is PGN or NTR, not %.40q", name, value)
	}
	*format = pgn.Format(i)
	return nil
}

func (e *editor) addBrackets(pair string) error {
	if utf8.RuneCountInString(pair) != 2 || strings.ContainsFunc(pair, isNoBracket) {
		return fmt.Errorf("bracketIn is two characters that no move uses, such as {} or <>, not %.40q", pair)
	}
	if !slices.Contains(e.brackets, pair) {
		e.brackets = append(e.brackets, pair)
	}
	return nil
}

func isNoBracket(r rune) bool {
	return !unicode.IsPunct(r) && !unicode.IsSymbol(r) || r == utf8.RuneError || strings.ContainsRune(".-+=#!?*$", r)
}

// finish settles the switches that depend on one another.
func (e *editor) finish() error {
	if e.brackets != nil {
		e.BracketIn = e.brackets
	}
	if e.CombEventOut && !e.siteChosen {
		e.CombSiteOut = false
	}
	switch {
	case e.FmtOut == pgn.Detect:
		return errors.New("fmtOut is missing; add [fmtOut=PGN] or [fmtOut=NTR]")
	case e.CombEventOut && e.CombSiteOut:
		return errors.New("combSiteOut and combEventOut are both 1; set one of them to 0")
	}
	return nil
}
