package main

import (
	"io/fs"
	"os"
)

// disk is the way to every file that a job reads, so that --watch knows them all.
type disk struct {
	watcher *watcher // nil without --watch
}

// Open opens a file that a setting names.
func (d disk) Open(name string) (fs.File, error) {
	d.need(name)
	return os.Open(name)
}

// need says that the result depends on a file, which need not exist. It comes before the file is read.
func (d disk) need(path string) {
	if d.watcher != nil {
		d.watcher.add(path)
	}
}
