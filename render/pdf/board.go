package pdf

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/layout"
)

const roundStrokes = "1 J 1 j\n"

// board draws a diagram in its scene's coordinates. A named shape is a form,
// which the file stores once.
func (p *painter) board(b layout.Board) {
	const unit = 1_000_000
	width, height := b.Diagram.Extent()
	p.put("q ")
	p.fixed(divide(b.Width.Parts(unit), int64(width)), unit)
	p.put("0 0 ")
	p.fixed(-divide(b.Height.Parts(unit), int64(height)), unit)
	p.lengths(b.X, p.height-b.Y)
	p.put("cm " + roundStrokes)

	var x, y int
	p.items = b.Diagram.AppendItems(p.items[:0])
	for _, item := range p.items {
		p.put("1 0 0 1 ")
		p.integer(item.X - x)
		p.integer(item.Y - y)
		p.put("cm")
		x, y = item.X, item.Y
		if name := item.Shape.Name; name != "" {
			p.used.shapes[item.Shape] = true
			p.put("/")
			p.put(name)
			p.put(" Do\n")
		} else {
			p.put("\n")
			p.shape(item.Shape)
		}
	}
	p.put("Q\n")
}

// addForms stores the named shapes and returns their resource entries.
func addForms(f *file, used map[*diagram.Shape]bool, deflater *deflater) string {
	shapes := make(map[string]*diagram.Shape)
	for shape := range used {
		shapes[shape.Name] = shape
	}
	var entries strings.Builder
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		shape := shapes[name]
		const margin = 1 // a form is clipped to its box, which must not shave the ink
		var box, content code
		box.point(diagram.Point{X: shape.Min.X - margin, Y: shape.Min.Y - margin})
		box.point(diagram.Point{X: shape.Max.X + margin, Y: shape.Max.Y + margin})
		content.put(roundStrokes)
		content.shape(shape)
		form := deflater.stream("/Type/XObject/Subtype/Form/Resources<<>>/BBox["+string(box)+"]", content)
		fmt.Fprintf(&entries, "/%s %v", name, f.add(form))
	}
	return entries.String()
}

func (c *code) shape(shape *diagram.Shape) {
	for i := range shape.Paths {
		c.path(&shape.Paths[i])
	}
}

func (c *code) path(path *diagram.Path) {
	filled, stroked := path.Fill.A != 0, path.Stroke.A != 0
	if len(path.Segments) == 0 || !filled && !stroked {
		return
	}
	if filled {
		c.fillColor(opaque(path.Fill))
	}
	if stroked {
		c.strokeColor(opaque(path.Stroke))
		c.scalar(path.Width)
		c.put("w\n")
	}
	for _, segment := range path.Segments {
		c.segment(segment)
	}
	switch {
	case filled && stroked:
		c.put("B\n")
	case filled:
		c.put("f\n")
	default:
		c.put("S\n")
	}
}

func (c *code) segment(s diagram.Segment) {
	switch s.Verb {
	case diagram.MoveTo:
		c.point(s.Points[0])
		c.put("m ")
	case diagram.LineTo:
		c.point(s.Points[0])
		c.put("l ")
	case diagram.CurveTo:
		for _, point := range s.Points {
			c.point(point)
		}
		c.put("c ")
	case diagram.Close:
		c.put("h ")
	}
}

func (c *code) point(p diagram.Point) {
	c.scalar(p.X)
	c.scalar(p.Y)
}

func opaque(c color.RGBA) document.Color { return document.Color{R: c.R, G: c.G, B: c.B} }
