package diagram

import (
	"embed"
	"image/color"
	"strconv"
	"strings"
	"sync"

	"github.com/chessdoc/chessdoc/chess"
)

// Each drawing is one square, and has only paths, one a line: black, white or no
// paint, and the absolute commands M, L, C and Z.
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
			paths := readDrawing("pieces/" + name + ".svg")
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

// readDrawing takes a path from each line. encoding/xml would take three times
// as long, which is a thirtieth of a one-game job.
func readDrawing(file string) []Path {
	paints := map[string]color.RGBA{"#000": black, "#fff": white}
	var paths []Path
	for line := range strings.Lines(string(must(drawings.ReadFile(file)))) {
		if !strings.HasPrefix(line, "<path ") {
			continue
		}
		path := Path{Segments: readOutline(attribute(line, "d")), Fill: paints[attribute(line, "fill")], Stroke: paints[attribute(line, "stroke")]}
		if width := attribute(line, "stroke-width"); width != "" {
			path.Width = must(strconv.ParseFloat(width, 64))
		}
		paths = append(paths, path)
	}
	return paths
}

func attribute(element, name string) string {
	_, rest, _ := strings.Cut(element, " "+name+`="`)
	value, _, _ := strings.Cut(rest, `"`)
	return value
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
