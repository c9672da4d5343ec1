package diagram

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"math"
	"strconv"
)

// WriteSVG writes the diagram as an SVG picture in which the 64 squares have
// a side of sidePoints. Its title is the FEN.
func (d *Diagram) WriteSVG(w io.Writer, sidePoints float64) error {
	if !(sidePoints > 0) || math.IsInf(sidePoints, 0) {
		return fmt.Errorf("a diagram cannot have a side of %g pt", sidePoints)
	}
	scene := d.Scene()
	scale := sidePoints / Side

	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`+
		` width="%.6gpt" height="%.6gpt" viewBox="0 0 %d %d" role="img">`+"\n<title>",
		float64(scene.Width)*scale, float64(scene.Height)*scale, scene.Width, scene.Height)
	if err := xml.EscapeText(&svg, []byte(d.FEN)); err != nil {
		return err
	}
	svg.WriteString("</title>\n")
	writeDefinitions(&svg, scene.Items)
	for _, item := range scene.Items {
		writeItem(&svg, item)
	}
	svg.WriteString("</svg>\n")
	_, err := svg.WriteTo(w)
	return err
}

// writeDefinitions stores each named shape once.
func writeDefinitions(svg *bytes.Buffer, items []Item) {
	svg.WriteString("<defs>\n")
	stored := map[string]bool{}
	for _, item := range items {
		if name := item.Shape.Name; name != "" && !stored[name] {
			stored[name] = true
			writeShape(svg, item.Shape, `id="`+name+`"`)
		}
	}
	svg.WriteString("</defs>\n")
}

func writeItem(svg *bytes.Buffer, item Item) {
	if item.Shape.Name == "" {
		writeShape(svg, item.Shape, fmt.Sprintf(`transform="translate(%d %d)"`, item.X, item.Y))
		return
	}
	// SVG 1.1 readers know only xlink:href; later ones know it too.
	fmt.Fprintf(svg, `<use xlink:href="#%s" x="%d" y="%d"/>`+"\n", item.Shape.Name, item.X, item.Y)
}

func writeShape(svg *bytes.Buffer, shape *Shape, attribute string) {
	fmt.Fprintf(svg, "<g %s>\n", attribute)
	for _, path := range shape.Paths {
		fmt.Fprintf(svg, `<path fill="%s"`, svgPaint(path.Fill))
		if path.Stroke.A != 0 {
			// MuPDF would not inherit the joins from the group.
			fmt.Fprintf(svg, ` stroke="%s" stroke-width="%g" stroke-linejoin="round" stroke-linecap="round"`, svgPaint(path.Stroke), path.Width)
		}
		svg.WriteString(` d="`)
		svg.Write(appendOutline(svg.AvailableBuffer(), path.Segments))
		svg.WriteString("\"/>\n")
	}
	svg.WriteString("</g>\n")
}

func svgPaint(c color.RGBA) string {
	if c.A == 0 {
		return "none"
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

func appendOutline(dst []byte, segments []Segment) []byte {
	for _, segment := range segments {
		dst = append(dst, verbLetters[segment.Verb])
		for i, p := range segment.Points[:segment.Verb.points()] {
			if i > 0 {
				dst = append(dst, ' ')
			}
			dst = strconv.AppendFloat(dst, p.X, 'f', -1, 64)
			dst = strconv.AppendFloat(append(dst, ' '), p.Y, 'f', -1, 64)
		}
	}
	return dst
}
