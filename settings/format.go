package settings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/document"
)

// Format is a parsed format string. An empty one turns its item off.
type Format struct {
	Source string // as it is written in a settings file
	Parts  []Part
}

// Part is literal text, one place-marker or one divider.
type Part struct {
	Kind   PartKind
	Text   string // of a LiteralPart
	Marker byte   // of a MarkerPart: the letter after the per cent sign, in its case
	Format document.Format
}

// PartKind says what a Part is.
type PartKind uint8

// The kinds of part. A DividerPart is an unescaped | or /, in the formats that give
// one of them a meaning.
const (
	LiteralPart PartKind = iota
	MarkerPart
	DividerPart
)

// grammar is what one setting's format string may hold.
type grammar struct {
	markers     string // the letters that may follow a per cent sign
	divider     rune   // 0 for none
	maxDividers int    // 0 for any number
}

var toggles = map[rune]document.Format{'*': document.Bold, '~': document.Italic, '_': document.Underline}

// format is the kind of a format string.
func format(g grammar, field func(*Settings) *Format) kind {
	takes := "format"
	if g.markers != "" {
		takes += " with " + g.markerList()
	}
	return kindOf(takes, field, func(v value) (Format, error) { return g.parse(v.text) })
}

func (g grammar) markerList() string {
	return "%" + strings.Join(strings.Split(g.markers, ""), " %")
}

func (g grammar) parse(source string) (Format, error) {
	var b formatBuilder
	chars, dividers := []rune(source), 0
	for i := 0; i < len(chars); i++ {
		switch c, rest := chars[i], chars[i+1:]; {
		case c == '\\' && len(rest) > 0, c == '%' && len(rest) > 0 && rest[0] == '%':
			b.literal.WriteRune(rest[0])
			i++
		case c == '%':
			if len(rest) == 0 || !strings.ContainsRune(g.markers, rest[0]) {
				return Format{}, g.unknownMarker(chars[i:min(i+2, len(chars))], i)
			}
			b.add(Part{Kind: MarkerPart, Marker: byte(rest[0])})
			i++
		case c == g.divider:
			if dividers++; g.maxDividers > 0 && dividers > g.maxDividers {
				return Format{}, &valueError{
					message: fmt.Sprintf("more than %d parts", g.maxDividers+1),
					hint:    fmt.Sprintf(`write \%c for the character itself`, c),
					offset:  i, length: 1,
				}
			}
			b.add(Part{Kind: DividerPart})
		case toggles[c] != 0:
			b.flush()
			b.format ^= toggles[c]
		default:
			b.literal.WriteRune(c)
		}
	}
	b.flush()
	return Format{Source: source, Parts: slices.Clip(b.parts)}, nil
}

func (g grammar) unknownMarker(marker []rune, offset int) error {
	hint := "this setting has no place-markers"
	if g.markers != "" {
		hint = "this setting has " + g.markerList()
	}
	return &valueError{
		message: "unknown place-marker " + string(marker),
		hint:    hint + "; write %% for a per cent sign",
		offset:  offset, length: len(marker),
	}
}

// formatBuilder gathers parts, joining neighbouring characters into one literal.
type formatBuilder struct {
	parts   []Part
	literal strings.Builder
	format  document.Format
}

func (b *formatBuilder) add(p Part) {
	b.flush()
	p.Format = b.format
	b.parts = append(b.parts, p)
}

func (b *formatBuilder) flush() {
	if b.literal.Len() > 0 {
		b.parts = append(b.parts, Part{Kind: LiteralPart, Text: b.literal.String(), Format: b.format})
		b.literal.Reset()
	}
}
