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

	"github.com/chessdoc/chessdoc/diag"
)

// save writes the outputs. Files are replaced only when all of them are complete.
func save(ctx context.Context, outputs ...*output) error {
	// Until here Ctrl-C may simply end the program, since there is nothing to clear away.
	ctx, stop := catchSignals(ctx)
	defer stop()
	drafts := map[*output]draft{}
	for _, out := range outputs {
		var err error
		if out.isStream() {
			err = interruptible(ctx, out.stream)
		} else {
			d := draftOf(out.path)
			defer d.discard()
			drafts[out] = d
			err = d.fill(func(w io.Writer) error {
				return interruptible(ctx, func() error { return out.writeTo(w) })
			})
		}
		if err := out.failure(ctx, err); err != nil {
			return err
		}
	}
	for _, out := range outputs {
		if d, ok := drafts[out]; ok {
			if err := out.replaceWith(d); err != nil {
				return err
			}
		}
	}
	return nil
}

// catchSignals turns Ctrl-C and its like into the end of a context.
func catchSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}

// interruptible stops waiting for work at Ctrl-C, since a read from a pipe cannot be called off.
func interruptible(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// isStream reports whether the output is a pipe or a device, which cannot be replaced.
func (o *output) isStream() bool {
	info, err := os.Stat(o.path)
	return o.path == standardStream || err == nil && !info.Mode().IsRegular()
}

func (o *output) stream() error {
	if o.path == standardStream {
		return o.writeTo(os.Stdout)
	}
	file, err := os.OpenFile(o.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(o.writeTo(file), file.Close())
}

func (o *output) writeTo(w io.Writer) error {
	if o.produce != nil {
		return o.produce(w)
	}
	_, err := w.Write(o.data)
	return err
}

// failure describes what, if anything, kept the output from being filled.
func (o *output) failure(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return errors.New("interrupted; no file was written")
	}
	if _, described := errors.AsType[diag.Diagnostic](err); described || err == nil {
		return err
	}
	return fileError("write", o.name(), err)
}

func (o *output) replaceWith(d draft) (err error) {
	if o.keepOld {
		if o.backup, err = backUp(o.path); err != nil {
			return fileError("back up", o.path, err)
		}
	}
	if err := os.Rename(d.temporary, d.target); err != nil {
		return fileError("write", o.path, err)
	}
	return nil
}

// newFileMode leaves a new file's permissions to the user's umask.
const newFileMode fs.FileMode = 0o666

// draft is a temporary file beside the file that it is to replace.
type draft struct{ temporary, target string }

func draftOf(path string) draft {
	// A link stays a link.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return draft{temporary: filepath.Join(filepath.Dir(path), ".chessdoc-"+rand.Text()+".tmp"), target: path}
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
