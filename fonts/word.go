package fonts

// Em is the number of units in which advances are given, per font size.
const Em = 2048

// Variant selects one face of a Set's two families.
type Variant uint8

// The traits, which combine. The zero Variant is the regular serif face.
const (
	Bold Variant = 1 << iota
	Italic
	Sans
)

// FaceID identifies a face within its Set.
type FaceID uint8

// Word is a shaped piece of text, usually a word or one space. Words are
// shared between all their uses and never change.
type Word struct {
	Glyphs  []Glyph
	Advance int32 // the sum of the glyphs' Advance and Kern
	Space   bool  // U+0020 or U+00A0: justification widens it
	Missing bool  // no face has one of its characters
}

// Glyph is one character in the face that has it.
type Glyph struct {
	Rune    rune
	ID      uint16 // 0 if no face has the character
	Advance int16
	Kern    int16 // added before the next glyph
	Face    FaceID
}
