package main

import (
	"context"
	"os"
	"path/filepath"
	"testing"
)

// Ctrl-C cancels the context that save works under.
func TestInterruptedSaveChangesNothing(t *testing.T) {
	folder := t.TempDir()
	old := filepath.Join(folder, "old.pdf")
	if err := os.WriteFile(old, []byte("old"), newFileMode); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	outputs := []*output{{path: old, data: []byte("new")}, {path: filepath.Join(folder, "new.pdf"), data: []byte("new")}}
	if err := save(ctx, outputs...); err == nil {
		t.Error("save succeeded")
	}
	if data, _ := os.ReadFile(old); string(data) != "old" {
		t.Errorf("the old file holds %q", data)
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}
