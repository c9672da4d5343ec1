package main

import (
	"math"

	"github.com/tdewolff/canvas"
)

// Ink is a set of polygons that do not cross. Outer ones run anticlockwise and
// holes clockwise.

// Slivers below this area, in square hundredths of an em, would print as dirt.
const speck = 0.5

func union(inks ...*canvas.Path) *canvas.Path {
	sum := &canvas.Path{}
	for _, ink := range inks {
		sum = orient(sum.Or(ink))
	}
	return sum
}

func erase(ink, hole *canvas.Path) *canvas.Path { return orient(ink.Not(hole)) }

func filled(outline *canvas.Path) *canvas.Path {
	return orient(outline.Flatten(tolerance).Settle(canvas.NonZero))
}

func stroked(outline *canvas.Path, width float64, end canvas.Capper, corner canvas.Joiner) *canvas.Path {
	var inks []*canvas.Path
	for _, line := range outline.Split() {
		inks = append(inks, filled(line.Stroke(width, end, corner, tolerance)))
	}
	return union(inks...)
}

// orient sets each polygon's direction from how deeply it is nested, because
// canvas returns some holes wound like outer polygons.
func orient(ink *canvas.Path) *canvas.Path {
	polygons := ink.Split()
	oriented := &canvas.Path{}
	for i, polygon := range polygons {
		corners := polygon.Coords()
		area := signedArea(corners)
		if math.Abs(area) < speck {
			continue
		}
		// Polygons may touch at a corner, but not along an edge.
		probe := corners[0].Interpolate(corners[1], 0.5)
		outer := true
		for j, other := range polygons {
			if j != i && encloses(other.Coords(), probe) {
				outer = !outer
			}
		}
		if outer != (area > 0) {
			polygon = polygon.Reverse()
		}
		oriented = oriented.Append(polygon)
	}
	return oriented
}

func signedArea(corners []canvas.Point) float64 {
	var twice float64
	for i, a := range corners {
		twice += a.PerpDot(corners[(i+1)%len(corners)])
	}
	return twice / 2
}

func encloses(corners []canvas.Point, p canvas.Point) bool {
	inside := false
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	return inside
}
