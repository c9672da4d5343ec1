package chessdoc_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc"
	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/internal/testenv"
)

// Without coordinates and turn mark, 200 pt at 144 dpi give squares of 50 pixels in a frame of 4.
const squarePixels, framePixels = 50, 4

// pictureOf exports a position, and has MuPDF render the file.
func pictureOf(t *testing.T, fen string, format chessdoc.Format, bottom string) image.Image {
	t.Helper()
	opts := optionsOf(t, "bulletin", "diagram-size=200pt", "diagram-dpi=144", "diagram-coordinates=off", "diagram-turn=off", "diagram-side="+bottom)
	d, err := chessdoc.DiagramOf(fen, opts)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := chessdoc.WriteDiagram(&file, &d, format, opts); err != nil {
		t.Fatal(err)
	}
	data, _ := testenv.Run(t, "mutool", "draw", "-q", "-w", "408", "-h", "408", "-F", "png", "-o", "-", temporaryFile(t, "a."+string(format), file.Bytes()))
	picture, err := png.Decode(strings.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// squareAt returns the greys of a square, counted from the top left.
func squareAt(picture image.Image, row, column int) []float64 {
	greys := make([]float64, squarePixels*squarePixels)
	for i := range greys {
		pixel := picture.At(framePixels+column*squarePixels+i%squarePixels, framePixels+row*squarePixels+i/squarePixels)
		greys[i] = float64(color.GrayModel.Convert(pixel).(color.Gray).Y)
	}
	return greys
}

// The specimen has each piece on a light and a dark square. An empty square is "1".
const specimenFEN = "8/PPNNBBRR/QQppnnbb/rrqq4/K7/k7/8/8 w"

func spelledOut(fen string) string {
	placement, _, _ := strings.Cut(fen, " ")
	return strings.NewReplacer("/", "", "2", "11", "3", "111", "4", "1111", "5", "11111", "6", "111111", "7", "1111111", "8", "11111111").Replace(placement)
}

type likeness struct {
	letter byte
	greys  []float64
}

func likenesses(t *testing.T, format chessdoc.Format) (known []likeness) {
	t.Helper()
	for _, fen := range []string{specimenFEN, "8/8/8/8/k7/K7/8/8 w"} { // the kings change squares
		picture := pictureOf(t, fen, format, "white")
		for i, letter := range []byte(spelledOut(fen))[8:42] {
			known = append(known, likeness{letter, squareAt(picture, 1+i/8, i%8)})
		}
	}
	return known
}

func nearestLetter(known []likeness, greys []float64) (letter byte) {
	least := math.Inf(1)
	for _, k := range known {
		distance := 0.0
		for i, grey := range greys {
			distance += (grey - k.greys[i]) * (grey - k.greys[i])
		}
		if distance < least {
			least, letter = distance, k.letter
		}
	}
	return letter
}

func TestPiecesAreReadBackFromEveryFormat(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 0))
	known := likenesses(t, chessdoc.SVG) // one format's pieces must be recognised in the others
	for _, format := range []chessdoc.Format{chessdoc.PNG, chessdoc.SVG, chessdoc.PDF} {
		for _, bottom := range []string{"white", "black", "white", "black"} {
			position := chess.Start()
			for range 20 + random.IntN(100) {
				if moves := position.AppendLegal(nil); len(moves) > 0 {
					position.Play(moves[random.IntN(len(moves))])
				}
			}
			picture := pictureOf(t, position.FEN(), format, bottom)
			var seen [64]byte
			for i := range seen {
				square := i
				if bottom == "black" {
					square = 63 - i
				}
				seen[square] = nearestLetter(known, squareAt(picture, i/8, i%8))
			}
			if want := spelledOut(position.FEN()); string(seen[:]) != want {
				t.Errorf("%s with %s at the bottom:\nsaw  %s\nwant %s", format, bottom, seen, want)
			}
		}
	}
}
