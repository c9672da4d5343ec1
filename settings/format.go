package settings

import "github.com/chessdoc/chessdoc/document"

// Format is a parsed format string. An empty one turns its item off.
type Format struct {
	Source string // as it is written in a settings file
	Parts  []Part
}

// Part is literal text, one place-marker or one divider.
type Part struct {
	Kind   PartKind
	Text   string // of a Literal
	Marker byte   // of a Marker: the letter after the per cent sign, in its case
	Format document.Format
}

// PartKind says what a Part is.
type PartKind uint8

// The kinds of part. A Divider is an unescaped | or /, in the formats that give
// one of them a meaning.
const (
	Literal PartKind = iota
	Marker
	Divider
)
