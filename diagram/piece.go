package diagram

import (
	"embed"
	"encoding/xml"
	"image/color"
	"strconv"
	"strings"
	"sync"

	"github.com/chessdoc/chessdoc/chess"
)

// Each drawing is one square, and has only paths: black, white or no paint,
// and the absolute commands M, L, C and Z.
//
//go:embed pieces/*.svg
var drawings embed.FS

// haloWidth is added to a piece's strokes to keep the hatching off it.
const haloWidth = 7

type pieceArt struct{ plain, haloed *Shape }

var pieces = sync.OnceValue(func() (art [2][chess.King + 1]pieceArt) {
	for side, prefix := range "wb" {
		for i, letter := range "PNBRQK" {
			name := string(prefix) + string(letter)
			paths := must(readDrawing("pieces/" + name + ".svg"))
			art[side][chess.Pawn+chess.Role(i)] = pieceArt{
				plain:  newShape(name, paths...),
				haloed: newShape(name+"Halo", append(halo(paths), paths...)...),
			}
		}
	}
	return art
})

func pieceShape(p chess.Piece, haloed bool) *Shape {
	art := pieces()[p.Color][p.Role]
	if haloed {
		return art.haloed
	}
	return art.plain
}

// halo widens the filled, outlined paths, which make up the silhouette.
func halo(piece []Path) []Path {
	var paths []Path
	for _, p := range piece {
		if p.Stroke == black && p.Fill.A != 0 {
			paths = append(paths, Path{Segments: p.Segments, Stroke: white, Width: p.Width + haloWidth})
		}
	}
	return paths
}

type drawing struct {
	Paths []struct {
		Data   string  `xml:"d,attr"`
		Fill   string  `xml:"fill,attr"`
		Stroke string  `xml:"stroke,attr"`
		Width  float64 `xml:"stroke-width,attr"`
	} `xml:"path"`
}

func readDrawing(file string) ([]Path, error) {
	var d drawing
	if err := xml.Unmarshal(must(drawings.ReadFile(file)), &d); err != nil {
		return nil, err
	}
	paints := map[string]color.RGBA{"#000": black, "#fff": white}
	paths := make([]Path, len(d.Paths))
	for i, p := range d.Paths {
		paths[i] = Path{Segments: readOutline(p.Data), Fill: paints[p.Fill], Stroke: paints[p.Stroke], Width: p.Width}
	}
	return paths, nil
}

func readOutline(data string) []Segment {
	var segments []Segment
	for data != "" {
		end := len(data)
		if i := strings.IndexAny(data[1:], verbLetters); i >= 0 {
			end = 1 + i
		}
		segment := Segment{Verb: Verb(strings.IndexByte(verbLetters, data[0]))}
		numbers := strings.Fields(data[1:end])
		for i := range segment.Verb.points() {
			segment.Points[i] = Point{
				X: must(strconv.ParseFloat(numbers[2*i], 64)),
				Y: must(strconv.ParseFloat(numbers[2*i+1], 64)),
			}
		}
		segments, data = append(segments, segment), data[end:]
	}
	return segments
}
