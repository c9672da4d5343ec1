package document

import "math"

// Length is a distance in 1/1024 point. Integers lay out alike on every CPU.
type Length int32

// Units of length.
const (
	Point Length = 1024
	Inch         = 72 * Point
)

// Points returns the length of n points.
func Points(n float64) Length { return Length(math.Round(n * float64(Point))) }

// Millimetres returns the length of n millimetres.
func Millimetres(n float64) Length { return Points(n * 72 / 25.4) }

// Points returns l in points.
func (l Length) Points() float64 { return float64(l) / float64(Point) }

// Parts returns l in fractions of a point, rounded: with 20 to the point, in twips.
func (l Length) Parts(perPoint int) int64 {
	n, half := int64(l)*int64(perPoint), int64(Point)/2
	if n < 0 {
		half = -half
	}
	return (n + half) / int64(Point)
}

// Scale returns l × num / den.
func (l Length) Scale(num, den int) Length { return Length(int64(l) * int64(num) / int64(den)) }

// Share is a part of a width in hundredths of a per cent. Tab stops and tables
// use it because a user's own document may decide how wide the column is.
type Share int32

// Parts of a width.
const (
	Percent Share = 100
	Whole         = 100 * Percent
)

// Of returns that part of width.
func (s Share) Of(width Length) Length { return width.Scale(int(s), int(Whole)) }

// Color is an sRGB colour. The zero Color is black.
type Color struct{ R, G, B uint8 }

// Grey returns the grey of the same lightness (ITU-R BT.601).
func (c Color) Grey() Color {
	y := uint8((299*int(c.R) + 587*int(c.G) + 114*int(c.B) + 500) / 1000)
	return Color{y, y, y}
}
