package main

import (
	"math"
	"slices"

	"github.com/tdewolff/canvas"
)

const unitsPerEm = 2048

// Curves become polygons that stray no further than this, in hundredths of an
// em: less than the rounding to font units.
const tolerance = 0.02

// glyph is an outline in font units, with y running up.
type glyph struct {
	char     rune // 0 for the glyph of missing characters
	advance  int16
	contours [][]point
}

type point struct{ X, Y int16 }

// box is laid out as the glyf and head tables store it.
type box struct{ Min, Max point }

// newGlyph makes a glyph of ink drawn in hundredths of an em, with the same
// bearing on both sides.
func newGlyph(char rune, ink *canvas.Path, bearing float64) glyph {
	bounds := ink.Bounds()
	g := glyph{char: char, advance: fontUnits(bounds.W() + 2*bearing)}
	for _, polygon := range orient(ink.Translate(bearing-bounds.X0, 0)).Split() {
		if contour := roundPolygon(polygon); len(contour) >= 3 {
			slices.Reverse(contour) // TrueType's outer contours run clockwise
			g.contours = append(g.contours, contour)
		}
	}
	return g
}

func fontUnits(hundredths float64) int16 {
	return int16(math.Round(hundredths * unitsPerEm / 100))
}

func roundPolygon(polygon *canvas.Path) []point {
	var contour []point
	for _, p := range polygon.Coords() {
		contour = append(contour, point{fontUnits(p.X), fontUnits(p.Y)})
	}
	contour = slices.Compact(contour)
	return contour[:len(contour)-1] // a closed path ends on its first point
}

func boundsOf(glyphs ...glyph) box {
	var points []point
	for _, g := range glyphs {
		points = append(points, slices.Concat(g.contours...)...)
	}
	if len(points) == 0 {
		return box{}
	}
	b := box{points[0], points[0]}
	for _, p := range points {
		b.Min = point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}
		b.Max = point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}
	}
	return b
}
