package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/chessdoc/chessdoc/templates"
)

type initCommand struct {
	Kind   string `arg:"" help:"What to start: book, bulletin or quiz."`
	Folder string `arg:"" optional:"" name:"dir" default:"." help:"Where to put it. Default: the current folder."`
}

// Help is the longer text of init --help.
func (*initCommand) Help() string {
	return `The project is a commented manuscript and its games. If one of its files exists already, nothing is written.

Examples:

	chessdoc init book my-book
	chessdoc build my-book/book.md --watch`
}

// Run writes the starter project.
func (c *initCommand) Run(ctx context.Context, con *console) error {
	project, ok := templates.Starter(c.Kind)
	if !ok {
		return usageError(fmt.Sprintf("there is no starter project %q", c.Kind), "choose one of: "+strings.Join(templates.Starters(), ", "))
	}
	names, err := fs.Glob(project, "*")
	if err != nil {
		return err
	}
	for _, name := range names {
		path := filepath.Join(c.Folder, name)
		if _, err := os.Lstat(path); err == nil {
			return usageError(path+" exists already; nothing was written", "name a new folder: chessdoc init "+c.Kind+" DIR")
		}
	}
	if err := copyProject(ctx, project, names, c.Folder); err != nil {
		return err
	}
	con.summarize("written", names, nil)
	con.summarize("next", []string{"chessdoc build " + asArgument(filepath.Join(c.Folder, c.Kind+".md"))}, nil)
	return nil
}

// copyProject leaves all of the files in the folder, or nothing new at all.
func copyProject(ctx context.Context, project fs.FS, names []string, folder string) (err error) {
	made := missingFolders(folder)
	defer func() {
		if err == nil {
			return
		}
		for _, path := range made {
			_ = os.Remove(path) // one that is not empty stays
		}
	}()
	if err := os.MkdirAll(filepath.Clean(folder), 0o777); err != nil {
		return fileError("write", folder, err)
	}
	var outputs []*output
	for _, name := range names {
		data, err := fs.ReadFile(project, name)
		if err != nil {
			return err
		}
		outputs = append(outputs, &output{path: filepath.Join(folder, name), data: data})
	}
	return save(ctx, outputs...)
}

// missingFolders returns those folders of a path that do not exist, the innermost first.
func missingFolders(path string) []string {
	var missing []string
	for path = filepath.Clean(path); path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, path)
	}
	return missing
}

// asArgument quotes a path that a shell would split.
func asArgument(path string) string {
	if strings.ContainsAny(path, " '&();") {
		return `"` + path + `"`
	}
	return path
}
