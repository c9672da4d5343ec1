package pdf

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/fonts"
	"github.com/chessdoc/chessdoc/internal/testenv"
	"github.com/chessdoc/chessdoc/layout"
)

const pt = document.Point

// sample is a hand-built book.
type sample struct {
	layout.Book
	tb     testing.TB
	set    *fonts.Set
	shaper *fonts.Shaper
}

func newSample(tb testing.TB, pages int, family ...fonts.File) *sample {
	tb.Helper()
	set, err := fonts.NewSet(fonts.Options{Family: family})
	if err != nil {
		tb.Fatal(err)
	}
	s := &sample{tb: tb, set: set, shaper: set.NewShaper()}
	for i := range pages {
		s.Pages = append(s.Pages, layout.Page{Width: 595 * pt, Height: 842 * pt, Number: i + 1})
	}
	return s
}

// line adds a text below the page's last, and returns it for adjusting.
func (s *sample) line(page int, text string, v fonts.Variant) *layout.Text {
	p := &s.Pages[page]
	t := layout.Text{X: 40 * pt, Y: document.Length(40+13*len(p.Texts)) * pt, Size: 10 * pt}
	for i, word := range strings.Split(text, " ") {
		if i > 0 {
			t.Words = append(t.Words, s.shaper.Shape(" ", v))
		}
		t.Words = append(t.Words, s.shaper.Shape(word, v))
	}
	p.Texts = append(p.Texts, t)
	return &p.Texts[len(p.Texts)-1]
}

func (s *sample) bytes(o Options) []byte {
	s.tb.Helper()
	var b bytes.Buffer
	if err := Write(&b, &s.Book, s.set, o); err != nil {
		s.tb.Fatal(err)
	}
	return b.Bytes()
}

// file writes the book and has two readers check it.
func (s *sample) file(o Options) string {
	s.tb.Helper()
	path := filepath.Join(s.tb.TempDir(), "book.pdf")
	if err := os.WriteFile(path, s.bytes(o), 0o600); err != nil {
		s.tb.Fatal(err)
	}
	quietly(s.tb, "qpdf", "--check", path)
	quietly(s.tb, "mutool", "clean", "-s", path, path+".clean")
	return path
}

// quietly returns the output of a program that has nothing to complain of.
func quietly(tb testing.TB, program string, args ...string) string {
	tb.Helper()
	out, messages := testenv.Run(tb, program, args...)
	// Debian's mutool says this of itself, whatever the file.
	if messages = strings.ReplaceAll(messages, "warning: ICC support is not available\n", ""); messages != "" {
		tb.Errorf("%s %q complains: %s", program, args, messages)
	}
	return out
}

func mustContain(tb testing.TB, text string, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tb.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// bulletin returns pages like a tournament's: lines of moves and six or seven boards.
func bulletin(tb testing.TB, pages int) *sample {
	tb.Helper()
	s, random := newSample(tb, pages), rand.New(rand.NewPCG(1, 2))
	pieces := []string{"", "", "♔", "♕", "♖", "♗", "♘"}
	move := func() string {
		return pieces[random.IntN(len(pieces))] + string(rune('a'+random.IntN(8))) + strconv.Itoa(1+random.IntN(8))
	}
	for page := range pages {
		s.line(page, "Alder – Birch, round "+strconv.Itoa(page), fonts.Sans|fonts.Bold)
		s.line(page, "Position after 12.♘f3", fonts.Italic)
		for line := range 30 {
			var words []string
			for i := range 5 {
				words = append(words, strconv.Itoa(line+i+1)+"."+move(), move())
			}
			s.line(page, strings.Join(words, " "), fonts.Variant(line%2)).WordSpace = document.Length(random.IntN(1500))
		}
		for i := range 6 + page%2 {
			s.Pages[page].Boards = append(s.Pages[page].Boards, randomBoard(random, i))
		}
		s.Outline = append(s.Outline, layout.Entry{Title: "Alder – Birch", Level: 1, Destination: layout.Destination{Page: page}})
	}
	return s
}

func randomBoard(random *rand.Rand, place int) layout.Board {
	d := &diagram.Diagram{Coordinates: true, TurnMark: true}
	for range 26 {
		d.Pieces[random.IntN(64)] = chess.Piece{Role: chess.Role(1 + random.IntN(6)), Color: chess.Color(random.IntN(2))}
	}
	width, height := d.Extent()
	return layout.Board{Diagram: d, Rect: layout.Rect{
		X: document.Length(40+place%4*130) * pt, Y: document.Length(480+place/4*130) * pt,
		Width: 120 * pt, Height: (120 * pt).Scale(height, width),
	}}
}
