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
	into, err := p.opts.into(DOCX)
	if err != nil {
		return Written{}, err
	}
	_, family, err := p.opts.family()
	if err != nil {
		return Written{}, err
	}
	err = docx.Write(ctx, w, p.document, docx.Options{SerifFamily: family, Into: into, Progress: p.opts.Progress})
	return Written{}, p.opts.placeIntoError(err)
}

func (p *Publication) writeODT(ctx context.Context, w io.Writer) (Written, error) {
	into, err := p.opts.into(ODT)
	if err != nil {
		return Written{}, err
	}
	_, family, err := p.opts.family()
	if err != nil {
		return Written{}, err
	}
	err = odt.Write(ctx, w, p.document, odt.Options{SerifFamily: family, Into: into, Progress: p.opts.Progress})
	return Written{}, p.opts.placeIntoError(err)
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
