package fonts

import (
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Face is one font file of a Set. It must not be changed.
type Face struct {
	File
	PostScriptName string // ASCII letters, digits and hyphens

	font   func() *sfnt.Font
	family string  // of the user's faces only
	style  Variant // likewise
}

// builtinFace parses its font at first use, since most documents need few.
func builtinFace(name string, data []byte) *Face {
	return &Face{
		File:           File{Name: name, Data: data},
		PostScriptName: name,
		font: sync.OnceValue(func() *sfnt.Font {
			f, err := sfnt.Parse(data)
			if err != nil {
				panic("fonts: built-in font " + name + ": " + err.Error())
			}
			return f
		}),
	}
}

// At this size the raw values of sfnt's fixed-point results are in Em units.
const emSize = fixed.Int26_6(Em)

// glyph returns the glyph of a character, or 0 if the face has no usable one.
func (f *Face) glyph(buf *sfnt.Buffer, r rune) uint16 {
	id, err := f.font().GlyphIndex(buf, r)
	if err != nil || int(id) >= f.font().NumGlyphs() {
		return 0
	}
	return uint16(id)
}

func (f *Face) advance(buf *sfnt.Buffer, id uint16) int16 {
	return units(f.font().GlyphAdvance(buf, sfnt.GlyphIndex(id), emSize, font.HintingNone))
}

func (f *Face) kern(buf *sfnt.Buffer, left, right uint16) int16 {
	return units(f.font().Kern(buf, sfnt.GlyphIndex(left), sfnt.GlyphIndex(right), emSize, font.HintingNone))
}

// units takes an error, which is how sfnt reports a pair without kerning, as 0.
func units(n fixed.Int26_6, err error) int16 {
	if err != nil {
		return 0
	}
	return int16(max(math.MinInt16, min(n, math.MaxInt16)))
}
