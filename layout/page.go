package layout

import (
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/fonts"
)

// Book is a document in pages.
type Book struct {
	Pages   []Page
	Outline []Entry // in reading order
	Anchors map[document.Anchor]Destination
	Missing []rune // the characters that no font has, sorted
}

// Destination is a height on a page.
type Destination struct {
	Page int // index into Book.Pages
	Y    document.Length
}

// Entry is one line of the outline.
type Entry struct {
	Title string
	Level int // from 1
	Destination
}

// Page is what stands on one page. The origin is its top left corner and y
// runs down. The fields are in painting order, and Texts in reading order.
type Page struct {
	Width, Height document.Length
	Number        int
	Numerals      document.Numerals
	Fills         []Fill
	Pictures      []Picture
	Boards        []Board
	Texts         []Text
	Links         []Link
}

// Rect is a rectangle, from its top left corner.
type Rect struct{ X, Y, Width, Height document.Length }

// Fill is a solid rectangle: a background, a rule, an edge or an underline.
type Fill struct {
	Rect
	Color document.Color
}

// Picture is an image scaled to a rectangle.
type Picture struct {
	Rect
	Picture *document.Picture
}

// Board is a diagram's whole extent scaled to a rectangle.
type Board struct {
	Rect
	Diagram *diagram.Diagram
}

// Text is words that follow one another on a baseline.
type Text struct {
	Words       []*fonts.Word
	X, Y        document.Length // where the baseline starts
	Size        document.Length
	WordSpace   document.Length // added after each Word that is a Space; may be negative
	LetterSpace document.Length // added after every glyph
	Color       document.Color
}

// Link is an area that leads somewhere.
type Link struct {
	Rect
	Target *document.Link
}
