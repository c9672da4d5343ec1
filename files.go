package chessdoc

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/manuscript"
)

// Opener opens a file by the name that a setting gives it, which may be absolute
// or lead upwards. Every [fs.FS] is an Opener that refuses such names.
type Opener interface {
	Open(name string) (fs.File, error)
}

// open opens a file that a setting or a manuscript names.
func (o Options) open(name string) (fs.File, error) {
	if o.Files == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("Options.Files is nil")}
	}
	return o.Files.Open(name)
}

// readFile reads a file that a setting names.
func (o Options) readFile(name string, limit int64) ([]byte, error) {
	f, err := o.open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(data)) > limit {
		err = fmt.Errorf("%s passes the limit of %d MiB", name, limit>>20)
	}
	return data, errors.Join(err, f.Close())
}

// openNamed opens a file that a manuscript names.
func (o Options) openNamed(file manuscript.Value) (io.ReadCloser, error) {
	f, err := o.open(file.Text)
	if err != nil {
		return nil, unreadable(file, err)
	}
	return f, nil
}

// unreadable gives an error the place where its file is named.
func unreadable(file manuscript.Value, err error) error {
	d, ok := errors.AsType[diag.Diagnostic](err)
	if !ok {
		if inner, ok := errors.AsType[*fs.PathError](err); ok {
			err = inner.Err
		}
		d = diag.Diagnostic{Severity: diag.Error, Code: "file-access", Message: fmt.Sprintf("cannot read %s: %v", file.Text, err)}
	} else if d.Place.File != "" {
		d.Message = d.Place.File + ": " + d.Message
	}
	d.Place = file.Place
	return d
}

// dividedFiles opens the files that the user named freely, and all others as a manuscript's.
type dividedFiles struct {
	usersOwn          []string
	free, manuscripts Opener
}

func (d dividedFiles) Open(name string) (fs.File, error) {
	if d.free != nil && slices.Contains(d.usersOwn, name) {
		return d.free.Open(name)
	}
	return d.manuscripts.Open(name)
}
