package pgn_test

import (
	"slices"
	"testing"

	"github.com/chessdoc/chessdoc/pgn"
)

func TestDate(t *testing.T) {
	day := pgn.Date{Year: 2012, Month: 1, Day: 14}
	for value, want := range map[string]pgn.Date{
		"2012.01.14": day, "2012-01-14": day, "2012/1/14": day, "14.01.2012": day, "14/1/2012": day, "1/14/2012": day,
		"2012": {Year: 2012}, "2012.??.??": {Year: 2012}, "2012.01.??": {Year: 2012, Month: 1},
		"03.04.2012": {Year: 2012, Month: 4, Day: 3},
		"03/04/2012": {Typed: "03/04/2012"}, "2013.02.29": {Typed: "2013.02.29"}, "spring": {Typed: "spring"},
		"????.??.??": {Year: 1999}, "": {Year: 1999},
	} {
		if got := (pgn.Tags{{Name: "date", Value: value}, {Name: "UTCDate", Value: "1999"}}).Date(); got != want {
			t.Errorf("%q: got %+v, want %+v", value, got, want)
		}
	}
}

func TestRound(t *testing.T) {
	for value, want := range map[string]pgn.Round{
		"3": {Number: 3}, "3.1": {Number: 3, Board: 1}, "3.1.2": {Number: 3, Board: 1}, "?.6": {Board: 6}, "-": {}, "": {},
	} {
		if got := (pgn.Tags{{Name: "Round", Value: value}}).Round(); got != want {
			t.Errorf("%q: got %+v, want %+v", value, got, want)
		}
	}
}

func TestSplitComment(t *testing.T) {
	for _, test := range []struct {
		text, prose string
		commands    []string // names and values
	}{
		{"[#] at 50[%]", "[#] at 50[%]", nil},
		{"[%clk 0:01][%c_effect\na;b]", "", []string{"clk", "0:01", "c_effect", "a;b"}},
		{"One [%cal Ga1a2,\nRb1b2] two[%x].", "One two.", []string{"cal", "Ga1a2, Rb1b2", "x", ""}},
		{"[\n%tqu \"[a]\"] b", "b", []string{"tqu", `"[a]"`}},
		{"a [%eval 0.3", "a", []string{"eval", "0.3"}},
	} {
		prose, commands := pgn.SplitComment(test.text)
		var got []string
		for _, command := range commands {
			got = append(got, command.Name, command.Value)
		}
		if prose != test.prose || !slices.Equal(got, test.commands) {
			t.Errorf("%q: got %q and %q", test.text, prose, got)
		}
	}
	if n := testing.AllocsPerRun(1, func() { pgn.SplitComment("plain [#] prose") }); n > 0 {
		t.Errorf("%v allocations without a command", n)
	}
}
