package diagram

import "image/color"

// Scene is a diagram as shapes in painter's order. The origin is the top left
// corner, y runs down, and the size is the diagram's Extent.
type Scene struct {
	Width, Height int
	Items         []Item
}

// Item puts a shape's origin at X, Y.
type Item struct {
	Shape *Shape
	X, Y  int
}

// Shape is a drawing in its own coordinates. Shapes that recur (the empty
// board, each piece) have a Name and never change, so a back end can store
// each once; a shape without a Name is made for one scene.
type Shape struct {
	Name     string // ASCII letters and digits
	Min, Max Point  // bounds of the ink
	Paths    []Path
}

// Path is an outline, filled by the non-zero rule and then stroked with round
// joins and caps. A paint whose alpha is 0 is left out; all others are opaque.
type Path struct {
	Segments []Segment
	Fill     color.RGBA
	Stroke   color.RGBA
	Width    float64 // of the stroke
}

// Segment is one step of an outline.
type Segment struct {
	Verb   Verb
	Points [3]Point // one for MoveTo and LineTo, three for CurveTo
}

// Verb says what a segment does.
type Verb uint8

// The verbs. CurveTo is a cubic Bézier curve.
const (
	MoveTo Verb = iota
	LineTo
	CurveTo
	Close
)

// Point is a place in scene units.
type Point struct{ X, Y float64 }
