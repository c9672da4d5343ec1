package chessdoc_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chessdoc/chessdoc"
	"github.com/chessdoc/chessdoc/internal/testenv"
	"github.com/chessdoc/chessdoc/settings"
)

func build(ctx context.Context, games string, opts chessdoc.Options, w io.Writer) error {
	publication, err := chessdoc.Compose(ctx, []chessdoc.Source{{Name: "a.pgn", Reader: strings.NewReader(games)}}, opts)
	if err == nil {
		_, err = publication.Write(ctx, w, chessdoc.PDF)
	}
	return err
}

const shortGame = "1. e4 {Diagram # The king's pawn.} e5 2. Nf3 (2. f4) *\n\n"

func TestPublicationsAreMadeAtOnce(t *testing.T) {
	s, _ := settings.Resolve(settings.Layers{Template: "book"})
	shared := chessdoc.Options{Settings: s}
	manuscript := "# One\n\nAfter *1.e4* comes hyphenation.\n\n```pgn\n" + strings.Repeat(shortGame, 10) + "```\n"
	var files [4]bytes.Buffer
	var wg sync.WaitGroup
	for i := range files {
		wg.Go(func() {
			publication, err := chessdoc.Compose(t.Context(), []chessdoc.Source{{Name: "a.md", Reader: strings.NewReader(manuscript)}}, shared)
			for _, format := range chessdoc.Formats() {
				if err == nil {
					_, err = publication.Write(t.Context(), &files[i], format)
				}
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	for i := range files {
		if !bytes.Equal(files[i].Bytes(), files[0].Bytes()) {
			t.Errorf("file %d differs from the first", i)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := build(ctx, shortGame, chessdoc.Options{}, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSettingsOpenNoFileUnlessAllowed(t *testing.T) {
	s := settings.Default()
	if err := s.Set("font-fallback", "go.mod"); err != nil {
		t.Fatal(err)
	}
	if err := build(t.Context(), shortGame, chessdoc.Options{Settings: s}, io.Discard); err == nil || !strings.Contains(err.Error(), "Options.Files") {
		t.Errorf("got %v", err)
	}
}

func TestRealGamesGiveSoundFiles(t *testing.T) {
	for template, pattern := range map[string]string{
		"bulletin":  "annotated/chessbase-capablanca-de.pgn",
		"classical": "tournament/tata-steel-2022.pgn",
	} {
		t.Run(template, func(t *testing.T) {
			games, err := os.ReadFile(testenv.Corpus(t, pattern)[0])
			if err != nil {
				t.Fatal(err)
			}
			s, _ := settings.Resolve(settings.Layers{Template: template})
			var file bytes.Buffer
			if err := build(t.Context(), string(games), chessdoc.Options{Settings: s}, &file); err != nil {
				t.Fatal(err)
			}
			path := filepath.Join(t.TempDir(), "a.pdf")
			if err := os.WriteFile(path, file.Bytes(), 0o666); err != nil {
				t.Fatal(err)
			}
			testenv.Run(t, "qpdf", "--check", path)
			if _, complaints := testenv.Run(t, "mutool", "draw", "-q", "-N", "-F", "text", path); complaints != "" {
				t.Error(complaints)
			}
		})
	}
}

func BenchmarkGames(b *testing.B) {
	games, err := os.ReadFile(testenv.Corpus(b, "tournament/twic1389.pgn")[0])
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(games)))
	for b.Loop() {
		for _, err := range chessdoc.Games(b.Context(), []chessdoc.Source{{Reader: bytes.NewReader(games)}}, chessdoc.Options{}) {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
