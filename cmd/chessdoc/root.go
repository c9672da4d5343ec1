package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/chessdoc/chessdoc"
	"github.com/chessdoc/chessdoc/diag"
)

// folder opens the files that a manuscript names. A manuscript may come from
// someone else, so it reaches nothing outside the folder, not even through a link.
type folder struct {
	path string
	disk disk
}

// manuscriptFolder returns the folder that --root names, or else the input's.
func manuscriptFolder(root, input string, d disk) (folder, error) {
	if root == "" {
		return folder{filepath.Dir(input), d}, nil
	}
	info, err := os.Stat(root)
	if err != nil {
		return folder{}, fileError("read", root, err)
	}
	if !info.IsDir() {
		return folder{}, usageError("--root: "+root+" is not a folder", "")
	}
	return folder{root, d}, nil
}

// Open takes a name as the process would: absolute, or from the current folder.
func (f folder) Open(name string) (fs.File, error) {
	inside, err := f.relative(name)
	if err != nil || !filepath.IsLocal(inside) {
		return nil, f.outside(name)
	}
	f.disk.need(name)
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // it is only read
	info, err := root.Stat(inside)
	switch {
	case err != nil:
		if _, plain := os.Stat(name); plain == nil {
			return nil, f.outside(name) // only the root objects, so a link leads out
		}
		return nil, err
	case info.IsDir():
		return nil, &fs.PathError{Op: "open", Path: name, Err: errIsFolder}
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, &fs.PathError{Op: "open", Path: name, Err: errIrregular}
	}
	return root.Open(inside)
}

var errIrregular = errors.New("it is not an ordinary file")

func (f folder) relative(name string) (string, error) {
	base, err := filepath.Abs(f.path)
	if err != nil {
		return "", err
	}
	if name, err = filepath.Abs(name); err != nil {
		return "", err
	}
	return filepath.Rel(base, name)
}

func (f folder) outside(name string) error {
	return diag.Diagnostic{
		Severity: diag.Error, Code: "outside-root",
		Message: name + " leads outside the manuscript's folder",
		Hint:    "move the file there, or name a folder that holds it with --root",
	}
}

// recorder notes the files that a job opens as it goes, so that no output replaces one.
type recorder struct {
	chessdoc.Opener
	job *job
}

func (r recorder) Open(name string) (fs.File, error) {
	file, err := r.Opener.Open(name)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		r.job.opened = append(r.job.opened, info)
	}
	return file, nil
}
