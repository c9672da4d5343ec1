package diagram_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/internal/testenv"
)

func svgOf(t *testing.T, d *diagram.Diagram, sidePoints float64) []byte {
	t.Helper()
	var svg bytes.Buffer
	if err := d.WriteSVG(&svg, sidePoints); err != nil {
		t.Fatal(err)
	}
	return svg.Bytes()
}

// paint has MuPDF draw the 64 squares in greys, one pixel to a unit.
func paint(t *testing.T, d *diagram.Diagram) *image.Gray {
	t.Helper()
	file := filepath.Join(t.TempDir(), "diagram.svg")
	if err := os.WriteFile(file, svgOf(t, d, diagram.Side), 0o600); err != nil {
		t.Fatal(err)
	}
	out, _ := testenv.Run(t, "mutool", "draw", "-q", "-r", "72", "-c", "gray", "-F", "png", "-o", "-", file)
	picture, err := png.Decode(bytes.NewReader([]byte(out)))
	if err != nil {
		t.Fatal(err)
	}
	board := d.Scene().Items[0]
	squares := image.NewGray(image.Rect(0, 0, diagram.Side, diagram.Side))
	draw.Draw(squares, squares.Rect, picture, image.Pt(board.X, board.Y), draw.Src)
	return squares
}

// difference returns the share of the pixels of two squares that clearly differ.
func difference(picture *image.Gray, a, b image.Point) float64 {
	const visible = 40
	n := 0
	for i := range 100 * 100 {
		p, q := picture.GrayAt(a.X*100+i%100, a.Y*100+i/100), picture.GrayAt(b.X*100+i%100, b.Y*100+i/100)
		if max(p.Y, q.Y)-min(p.Y, q.Y) > visible {
			n++
		}
	}
	return float64(n) / (100 * 100)
}

func TestSquaresAlternateFromALightLowerRight(t *testing.T) {
	light, dark := image.Pt(7, 7), image.Pt(6, 7)
	for squares := diagram.Hatched; squares <= diagram.Colored; squares++ {
		picture := paint(t, &diagram.Diagram{Squares: squares, Bottom: chess.Color(squares % 2)})
		if level := picture.GrayAt(750, 750).Y; level < 0xe0 || difference(picture, light, dark) < 0.2 {
			t.Errorf("style %d: the lower right square has level %d, or is like its neighbour", squares, level)
		}
		for i := range 64 {
			square, model := image.Pt(i%8, i/8), light
			if (square.X+square.Y)%2 == 1 {
				model = dark
			}
			if share := difference(picture, square, model); share > 0.005 {
				t.Errorf("style %d: %.3f of square %v differs from %v", squares, share, square, model)
			}
		}
	}
}

func TestInksDifferInBlackAndWhite(t *testing.T) {
	for _, grey := range []bool{false, true} {
		// Each ink has a file, with a mark on row 0 and an arrow across row 4.
		d := diagram.Diagram{Grey: grey}
		for ink := range diagram.Blue + 1 {
			file := 2 * int(ink)
			d.Marks = append(d.Marks, diagram.Mark{Square: chess.NewSquare(file, 7), Ink: ink})
			d.Arrows = append(d.Arrows, diagram.Arrow{From: chess.NewSquare(file, 2), To: chess.NewSquare(file, 4), Ink: ink})
		}
		picture := paint(t, &d)
		for a := range 4 {
			for b := range a {
				for _, row := range []int{0, 4} {
					if share := difference(picture, image.Pt(2*a, row), image.Pt(2*b, row)); share < 0.03 {
						t.Errorf("grey %t: inks %d and %d differ in %.3f of a square on row %d", grey, a, b, share, row)
					}
				}
			}
		}
	}
}

func TestSVGKeepsItsTitleAndStoresShapesOnce(t *testing.T) {
	start := chess.Start()
	d := diagram.New(&start)
	d.Squares, d.FEN = diagram.Grey, `</title><a b="&">`
	var svg struct {
		Width  string     `xml:"width,attr"`
		Title  string     `xml:"title"`
		Shapes []struct{} `xml:"defs>g"`
		Uses   []struct{} `xml:"use"`
	}
	if err := xml.Unmarshal(svgOf(t, &d, 100), &svg); err != nil {
		t.Fatal(err)
	}
	if svg.Width != "102pt" || svg.Title != d.FEN || len(svg.Shapes) != 1+12 || len(svg.Uses) != 1+32 {
		t.Errorf("width %s, title %q, %d shapes, %d uses", svg.Width, svg.Title, len(svg.Shapes), len(svg.Uses))
	}
}

func TestWriteSVGReportsFailure(t *testing.T) {
	var d diagram.Diagram
	for _, side := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		if d.WriteSVG(io.Discard, side) == nil {
			t.Errorf("a side of %g was accepted", side)
		}
	}
	_, closed := io.Pipe()
	if err := closed.Close(); err != nil {
		t.Fatal(err)
	}
	if err := d.WriteSVG(closed, 100); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
