package normal

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/testenv"
	"github.com/chessdoc/chessdoc/pgn"
)

var samples = []string{
	"Title\n\n[Event \"a \\\"b\\\"\"]\n[Event \"again\"]\n[Date \"03/04/1994\"]\n[Result \"+/-\"]\n\n1-0\n\nThe end",
	"[White \"Alder\"]\n\n{First.\n\nSecond.} 1. e4! ; a } b\ne5 $14 {[%clk 0:01:00]} (1... c5 2. Ke3 {no} d6) 2. Nf3 *",
	"[FEN \"nonsense\"]\n\n{Before.} 1. e4 {after} e5 *",
	"Alder,A (1900) - Birch-Hill,B (2000) [A00]\nRiverside (3) 1994\n1.f2-f3 e6 [weak] g4 (a blunder) Qh4++ 0-1",
	"[white Alder][Date 1994] 1.e4 d5 ed Qd5 1/2",
	"[A\"\n(0A ",
}

// convert returns the output, and whether every game was free of errors.
func convert(c Config, input []byte) (output []byte, sound bool, err error) {
	var b bytes.Buffer
	sound = true
	_, err = c.Convert(&b, bytes.NewReader(input), pgn.Options{}, func(d diag.Diagnostic) { sound = sound && d.Severity != diag.Error })
	return b.Bytes(), sound, err
}

func checkTwiceIsOnce(t *testing.T, name string, input []byte) {
	c, _ := Builtin(name)
	c.FmtIn = pgn.Detect // the output is to be read again
	once, sound, err := convert(c, input)
	// The comment that keeps a faulty line is a comment like any other to a run that drops them.
	if err != nil || !sound && !c.BracketOut {
		return
	}
	twice, _, err := convert(c, once)
	if err != nil || !bytes.Equal(once, twice) {
		at := 0
		for at < min(len(once), len(twice)) && once[at] == twice[at] {
			at++
		}
		near := func(b []byte) []byte { return b[max(0, at-150):min(len(b), at+100)] }
		t.Errorf("%s: error %v; the second run changes\n%q\nto\n%q", name, err, near(once), near(twice))
	}
}

// contents counts the tags, the notes and the moves of all games.
func contents(input []byte) map[string]int {
	found := map[string]int{}
	var walk func(*pgn.Line)
	notes := func(notes []pgn.Note) {
		for _, note := range notes {
			if note.Kind != pgn.Variation {
				found[fmt.Sprint(note.NAG, strings.Fields(strings.NewReplacer("｛", "{", "｝", "}").Replace(note.Text)))]++
			} else if len(note.Line.Plies) > 0 {
				found["("]++
				walk(note.Line)
			}
		}
	}
	walk = func(line *pgn.Line) {
		notes(line.Intro)
		for _, ply := range line.Plies {
			found[ply.SAN.String()]++
			notes(ply.Notes)
		}
	}
	for game, err := range pgn.Games(bytes.NewReader(input), pgn.Options{}) {
		if err != nil {
			break
		}
		found[fmt.Sprint(game.Tags.Date(), int(game.Result), game.Start.FEN())]++
		for _, tag := range game.Tags {
			if tag.Value != "" && !slices.Contains([]string{"Date", "Result", "FEN"}, tag.Name) {
				found[tag.Name+"="+tag.Value]++
			}
		}
		for word := range strings.FieldsSeq(game.Preamble + " " + game.Epilogue) {
			found[word]++
		}
		walk(&game.Main)
	}
	return found
}

func checkLaws(t *testing.T, input []byte) {
	for _, name := range []string{"normal", "n2p", "p2n"} {
		checkTwiceIsOnce(t, name, input)
	}
	output, _, _ := convert(Lossless(), input)
	after := contents(output)
	for item, n := range contents(input) {
		if after[item] < n {
			t.Fatalf("%q is lost", item)
		}
	}
}

func TestLawsOnSamples(t *testing.T) {
	for _, sample := range samples {
		checkLaws(t, []byte(sample))
	}
	checkLaws(t, []byte(strings.Join(samples, "\n\n")))
}

func TestLawsOnRealFiles(t *testing.T) {
	const enough = 100 << 10 // bytes of each file, which keeps the test quick
	for _, path := range testenv.Corpus(t, "*/*.pgn") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if len(data) > enough {
				data = data[:enough+max(0, bytes.Index(data[enough:], []byte("[Event ")))]
			}
			checkLaws(t, data)
		})
	}
}

func FuzzTwiceIsOnce(f *testing.F) {
	for _, sample := range samples {
		f.Add([]byte(sample))
	}
	f.Fuzz(func(t *testing.T, input []byte) { checkTwiceIsOnce(t, "normal", input) })
}

// FuzzConfig holds that whatever can be read can be saved and read again.
func FuzzConfig(f *testing.F) {
	f.Add([]byte("* a remark\r\n[FMTOUT = ntr]\r\n[bracketIn=[]]\r\n[bracketIn=\"«»\"]\r\n[combEventOut=1]\r\n\x1a"))
	f.Add(new(Lossless()).File())
	f.Fuzz(func(t *testing.T, data []byte) {
		config, err := Parse("a.cfg", data)
		if err != nil {
			return
		}
		again, err := Parse("b.cfg", config.File())
		if config.siteChosen = true; err != nil || !reflect.DeepEqual(config, again) {
			t.Errorf("%+v is read back as %+v, %v", config, again, err)
		}
	})
}
