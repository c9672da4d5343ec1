package chessdoc

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
)

// Format is a kind of output, named by its file extension without the dot.
type Format string

// The formats of a Publication.
const (
	DOCX Format = "docx"
	ODT  Format = "odt"
	PDF  Format = "pdf"
	Text Format = "txt"
)

// writers registers the formats.
var writers = map[Format]func(*Publication, context.Context, io.Writer) (Written, error){
	DOCX: (*Publication).writeDOCX,
	ODT:  (*Publication).writeODT,
	PDF:  (*Publication).writePDF,
	Text: (*Publication).writeText,
}

// Formats returns the formats of a Publication in alphabetical order.
func Formats() []Format { return slices.Sorted(maps.Keys(writers)) }

// Written describes a finished output.
type Written struct {
	Pages int // 0 in a format that leaves pages to its reader
}

// Write writes the publication. The same sources and options give the same bytes.
func (p *Publication) Write(ctx context.Context, w io.Writer, format Format) (Written, error) {
	write, ok := writers[format]
	if !ok {
		return Written{}, fmt.Errorf("unknown format %q", format)
	}
	return write(p, ctx, w)
}
