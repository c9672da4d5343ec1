//go:build unix

package main

import (
	"bytes"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// writer is a command line that writes, from standard input, and the file that it would replace.
type writer struct{ line, file string }

var writingCommands = []writer{
	{"build - -o old.pdf -o new.docx", "old.pdf"},
	{"quiz - -o old.odt", "old.odt"},
	{"diagram - -o old.svg", "old-001.svg"},
	{"normalize - old.pgn", "old.pgn"},
	{"ascii - -o old.txt", "old.txt"},
	{"init book", "old.md"},
	{"init book new/folder", "old.md"},
}

const markedGame = "1. e4 {[#]} e5 *\n\n"

// mishap is a command about to run in a folder that holds only its previous output.
type mishap struct {
	*exec.Cmd
	t    *testing.T
	old  string
	said bytes.Buffer
}

func prepare(t *testing.T, w writer, shell string) *mishap {
	m := &mishap{Cmd: exec.CommandContext(t.Context(), "sh", "-c", shell+" chessdoc "+w.line), t: t, old: w.file}
	m.Dir, m.Stdin, m.Stderr = t.TempDir(), strings.NewReader(markedGame), &m.said
	must(t, os.WriteFile(filepath.Join(m.Dir, w.file), []byte("old"), 0o666))
	return m
}

func (m *mishap) files() map[string]string {
	entries, err := os.ReadDir(m.Dir)
	must(m.t, err)
	files := map[string]string{}
	for _, entry := range entries {
		if entry.Type() == os.ModeNamedPipe {
			continue
		}
		data, err := os.ReadFile(filepath.Join(m.Dir, entry.Name()))
		must(m.t, err)
		files[entry.Name()] = string(data)
	}
	return files
}

// expectNothingDone checks the ended command's status and message, and that the folder is as it was.
func (m *mishap) expectNothingDone(err error, message string) {
	m.t.Helper()
	if m.ProcessState.ExitCode() != statusNothingDone || !strings.Contains(m.said.String(), message) {
		m.t.Errorf("%v, and no %q in %q", err, message, m.said.String())
	}
	if files := m.files(); !maps.Equal(files, map[string]string{m.old: "old"}) {
		m.t.Errorf("the folder holds %.40q", files)
	}
}

func eachWriter(t *testing.T, writers []writer, test func(*testing.T, writer)) {
	for _, w := range writers {
		t.Run(strings.Fields(w.line)[0], func(t *testing.T) { test(t, w) })
	}
}

func TestFullDisk(t *testing.T) {
	eachWriter(t, writingCommands, func(t *testing.T, w writer) {
		m := prepare(t, w, "ulimit -f 0; exec")
		m.expectNothingDone(m.Run(), "file too large")
	})
}

func TestReadOnlyFolder(t *testing.T) {
	eachWriter(t, writingCommands, func(t *testing.T, w writer) {
		shell := "exec"
		if os.Geteuid() == 0 {
			// Without its capabilities, root is bound by permissions like anyone.
			shell = "exec setpriv --bounding-set=-all --inh-caps=-all"
			if err := exec.CommandContext(t.Context(), "sh", "-c", shell+" true").Run(); err != nil {
				t.Skip("root may write anywhere")
			}
		}
		m := prepare(t, w, shell)
		must(t, os.Chmod(m.Dir, 0o555))
		defer func() { must(t, os.Chmod(m.Dir, 0o755)) }()
		m.expectNothingDone(m.Run(), "permission denied")
	})
}

func TestClosedPipe(t *testing.T) {
	eachWriter(t, []writer{
		{"build - -o old.pdf -o - --format txt", "old.pdf"},
		{"quiz - -o old.pdf -o - --format txt", "old.pdf"},
		{"diagram 8/8/8/3k4/8/3K4/8/8 -o - --format svg", "old"},
		{"normalize - - --save old.cfg", "old.cfg"},
		{"ascii -", "old"},
		{"check - --json", "old"},
		{"settings", "old"},
	}, func(t *testing.T, w writer) {
		out, in, err := os.Pipe()
		must(t, err)
		must(t, out.Close())
		m := prepare(t, w, "exec")
		m.Stdout = in
		m.expectNothingDone(m.Run(), "")
		must(t, in.Close())
		if m.said.Len() > 0 {
			t.Errorf("a reader that has had enough gets %q", m.said.String())
		}
	})
}

// stalledPipe is the last output of the commands that read all their input before they write.
const stalledPipe = "old-list.txt"

// stall starts a command and returns when it has begun a draft that it cannot finish:
// it waits for more input, or for a reader of stalledPipe. Calling release lets it go on.
func stall(t *testing.T, w writer, shell string) (m *mishap, release func()) {
	m = prepare(t, w, shell)
	if streams := strings.HasPrefix(w.line, "normalize") || strings.HasPrefix(w.line, "ascii"); streams {
		m.Stdin = nil
		input, err := m.StdinPipe()
		must(t, err)
		_, err = io.WriteString(input, markedGame)
		must(t, err)
		release = func() { must(t, input.Close()) }
	} else {
		pipe := filepath.Join(m.Dir, stalledPipe)
		must(t, syscall.Mkfifo(pipe, 0o666))
		release = func() {
			_, err := os.ReadFile(pipe)
			must(t, err)
		}
	}
	must(t, m.Start())
	for start := time.Now(); len(m.files()) == 1; time.Sleep(time.Millisecond) {
		if time.Since(start) > giveUp {
			t.Fatal("no draft was begun")
		}
	}
	return m, release
}

func TestSignalsInMidWrite(t *testing.T) {
	eachWriter(t, []writer{
		{"build - -o old.pdf -o " + stalledPipe, "old.pdf"},
		{"quiz - -o old.odt -o " + stalledPipe, "old.odt"},
		{"diagram - -o old.svg", "old-001.svg"},
		{"normalize - old.pgn --force", "old.pgn"},
		{"ascii - -o old.txt", "old.txt"},
	}, func(t *testing.T, w writer) {
		for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
			m, _ := stall(t, w, "exec")
			must(t, m.Process.Signal(signal))
			m.expectNothingDone(m.Wait(), "interrupted")
		}

		m, _ := stall(t, w, "exec")
		must(t, m.Process.Kill())
		if err := m.Wait(); err == nil || m.files()[w.file] != "old" {
			t.Errorf("after a kill: %v, and %.40q", err, m.files())
		}

		m, release := stall(t, w, "trap '' HUP; exec") // as nohup does
		must(t, m.Process.Signal(syscall.SIGHUP))
		release()
		must(t, m.Wait())
		if files := m.files(); len(files) > 1 || len(files[w.file]) <= len("old") {
			t.Errorf("after a hangup the folder holds %.40q", files)
		}
	})
}
