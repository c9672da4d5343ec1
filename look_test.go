package chessdoc_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chessdoc/chessdoc"
	"github.com/chessdoc/chessdoc/internal/testenv"
	"github.com/chessdoc/chessdoc/settings"
)

var update = flag.Bool("update", false, "rewrite the reference images")

// Versions of poppler shade edges differently; a moved line or board changes far more than this.
const (
	visibleShade   = 64
	toleratedShare = 0.002
)

// TestLook guards the look of each template with a small picture of one page.
func TestLook(t *testing.T) {
	for template, page := range map[string]int{"bulletin": 1, "classical": 3, "book": 5, "quiz": 1} {
		t.Run(template, func(t *testing.T) {
			picture := []byte(drawPage(t, template, page))
			reference := filepath.Join("testdata", "look", template+".png")
			if *update {
				check(t, os.WriteFile(reference, picture, 0o666))
			}
			want, err := os.ReadFile(reference)
			check(t, err)
			if share := difference(t, picture, want); share > toleratedShare {
				t.Errorf("%.1f%% of the page differs from %s; look at it, then run go test . -update", 100*share, reference)
			}
		})
	}
}

func drawPage(t *testing.T, template string, page int) string {
	s, problems := settings.Resolve(settings.Layers{Template: template, Assignments: []settings.Assignment{{Key: "title", Value: "Classics"}}})
	if s == nil {
		t.Fatal(problems)
	}
	games, err := os.ReadFile(filepath.Join("examples", "classics.pgn"))
	check(t, err)
	compose := chessdoc.Compose
	if template == "quiz" {
		compose = chessdoc.Quiz
	}
	publication, err := compose(t.Context(), []chessdoc.Source{{Name: "classics.pgn", Reader: bytes.NewReader(games)}}, chessdoc.Options{Settings: s})
	check(t, err)
	var pdf bytes.Buffer
	_, err = publication.Write(t.Context(), &pdf, chessdoc.PDF)
	check(t, err)
	file := filepath.Join(t.TempDir(), "look.pdf")
	check(t, os.WriteFile(file, pdf.Bytes(), 0o666))
	picture, _ := testenv.Run(t, "pdftoppm", "-png", "-gray", "-singlefile", "-r", "40", "-f", strconv.Itoa(page), file)
	return picture
}

// difference returns the share of pixels that differ visibly.
func difference(t *testing.T, a, b []byte) float64 {
	var pictures [2]image.Image
	for i, data := range [...][]byte{a, b} {
		var err error
		pictures[i], err = png.Decode(bytes.NewReader(data))
		check(t, err)
	}
	bounds, differing := pictures[0].Bounds(), 0
	if bounds != pictures[1].Bounds() {
		return 1
	}
	shade := func(i, x, y int) int { return int(color.GrayModel.Convert(pictures[i].At(x, y)).(color.Gray).Y) }
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if d := shade(0, x, y) - shade(1, x, y); d > visibleShade || d < -visibleShade {
				differing++
			}
		}
	}
	return float64(differing) / float64(bounds.Dx()*bounds.Dy())
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
