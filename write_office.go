package chessdoc

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/render/docx"
	"github.com/chessdoc/chessdoc/render/odt"
)

// maxIntoSize is also the limit on what such a file holds when unpacked.
const maxIntoSize = 256 << 20

func (p *Publication) writeDOCX(ctx context.Context, w io.Writer) (Written, error) {
	return p.writeOffice(DOCX, func(family string, into []byte) error {
		return docx.Write(ctx, w, p.document, docx.Options{SerifFamily: family, Into: into, Progress: p.opts.Progress})
	})
}

func (p *Publication) writeODT(ctx context.Context, w io.Writer) (Written, error) {
	return p.writeOffice(ODT, func(family string, into []byte) error {
		return odt.Write(ctx, w, p.document, odt.Options{SerifFamily: family, Into: into, Progress: p.opts.Progress})
	})
}

// writeOffice hands write what a word processor's format needs of the user's files.
func (p *Publication) writeOffice(format Format, write func(family string, into []byte) error) (Written, error) {
	into, err := p.opts.into(format)
	if err != nil {
		return Written{}, err
	}
	_, family, err := p.opts.family()
	if err != nil {
		return Written{}, err
	}
	return Written{}, p.opts.placeIntoError(write(family, into))
}

// into returns the user's own document, or nil unless there is one of this format.
func (o Options) into(format Format) ([]byte, error) {
	if !strings.EqualFold(filepath.Ext(o.Settings.Into), "."+string(format)) {
		return nil, nil
	}
	data, err := o.readFile(o.Settings.Into, maxIntoSize)
	if err != nil {
		return nil, fmt.Errorf("into: %w", err)
	}
	return data, nil
}

// placeIntoError gives a fault in the user's own document that file's name.
func (o Options) placeIntoError(err error) error {
	d, ok := errors.AsType[diag.Diagnostic](err)
	if !ok {
		return err
	}
	d.Place.File = o.Settings.Into
	return d
}
