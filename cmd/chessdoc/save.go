package main

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// save writes the outputs. Files are replaced only when all of them are complete.
func save(ctx context.Context, outputs []*output) error {
	var files []*output
	for _, out := range outputs {
		if !out.isStream() {
			files = append(files, out)
		} else if err := out.stream(); err != nil {
			return fileError("write", out.name(), err)
		}
	}
	// Until here Ctrl-C may simply end the program, since there is nothing to clear away.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return replaceAll(ctx, files)
}

// isStream reports whether the output is a pipe or a device, which cannot be replaced.
func (o *output) isStream() bool {
	info, err := os.Stat(o.path)
	return o.path == standardStream || err == nil && !info.Mode().IsRegular()
}

func (o *output) stream() error {
	if o.path == standardStream {
		_, err := os.Stdout.Write(o.data)
		return err
	}
	return os.WriteFile(o.path, o.data, newFileMode)
}

// newFileMode leaves a new file's permissions to the user's umask.
const newFileMode fs.FileMode = 0o666

func replaceAll(ctx context.Context, outputs []*output) error {
	drafts := make([]draft, len(outputs))
	for i, out := range outputs {
		drafts[i] = draftOf(out.path)
		defer drafts[i].discard()
		if err := drafts[i].write(out.data); err != nil {
			return fileError("write", out.path, err)
		}
	}
	if ctx.Err() != nil {
		return errors.New("interrupted; nothing was written")
	}
	for i, d := range drafts {
		if err := os.Rename(d.temporary, d.target); err != nil {
			return fileError("write", outputs[i].path, err)
		}
	}
	return nil
}

// draft is a temporary file beside the file that it is to replace.
type draft struct{ temporary, target string }

func draftOf(path string) draft {
	// A link stays a link.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return draft{temporary: filepath.Join(filepath.Dir(path), ".chessdoc-"+rand.Text()+".tmp"), target: path}
}

func (d draft) write(data []byte) error {
	return d.fill(func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func (d draft) fill(write func(io.Writer) error) error {
	file, err := os.OpenFile(d.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, newFileMode)
	if err != nil {
		return err
	}
	if old, err := os.Stat(d.target); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	return errors.Join(write(file), file.Sync(), file.Close())
}

// discard removes the temporary file, unless it was renamed or never made.
func (d draft) discard() { _ = os.Remove(d.temporary) }
