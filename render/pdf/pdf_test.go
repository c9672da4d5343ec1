package pdf

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/layout"
)

func TestSameBytesOnAnyNumberOfCores(t *testing.T) {
	s := bulletin(t, 40)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := s.bytes(Options{})
	for _, cores := range []int{2, 7, 16} {
		runtime.GOMAXPROCS(cores)
		if !bytes.Equal(s.bytes(Options{}), want) {
			t.Errorf("%d cores give other bytes than one", cores)
		}
	}
}

func TestInformationStaysText(t *testing.T) {
	path := newSample(t, 1).file(Options{
		Title: `) >> \ (♞ 𝄞`, Author: "A\x1b\r\nB\xff", Subject: "Round 1", Language: "de",
		Created: time.Date(2024, 3, 1, 12, 0, 0, 0, time.FixedZone("", 3600)),
	})
	mustContain(t, quietly(t, "pdfinfo", "-isodates", path),
		` ) >> \ (♞ 𝄞`+"\n", " A   B\uFFFD\n", " Round 1\n", " 2024-03-01T11:00:00Z\n")
	mustContain(t, quietly(t, "mutool", "show", path, "trailer/Root"), "/Lang (de)", "/DisplayDocTitle true")
}

func linked(t *testing.T) *sample {
	t.Helper()
	s := newSample(t, 2*pagesPerGroup+1)
	for i, level := range []int{2, 1, 3, 2, 3, 3, 1} {
		s.Outline = append(s.Outline, layout.Entry{
			Title: "é(" + strconv.Itoa(i), Level: level, Destination: layout.Destination{Page: 40 * i, Y: 100 * pt},
		})
	}
	s.Anchors = map[document.Anchor]layout.Destination{"end": {Page: 2 * pagesPerGroup, Y: 42 * pt}}
	for _, target := range []*document.Link{{Anchor: "end"}, {URL: `https://example.org/é (\)`}, {Anchor: "absent"}} {
		s.Pages[0].Links = append(s.Pages[0].Links, layout.Link{
			Rect: layout.Rect{X: 10 * pt, Y: 20 * pt, Width: 30 * pt, Height: 12 * pt}, Target: target,
		})
	}
	return s
}

func TestOutlineNests(t *testing.T) {
	outline := quietly(t, "mutool", "show", linked(t).file(Options{}), "outline")
	lines := strings.Split(strings.TrimSpace(outline), "\n")
	depths := []int{1, 1, 2, 2, 3, 3, 1}
	if len(lines) != len(depths) {
		t.Fatalf("the outline is:\n%s", outline)
	}
	for i, line := range lines {
		indent, rest, _ := strings.Cut(line, `"`)
		if strings.Count(indent, "\t") != depths[i] {
			t.Errorf("%q is not at depth %d", line, depths[i])
		}
		mustContain(t, rest, "é("+strconv.Itoa(i), "#page="+strconv.Itoa(40*i+1)+"&", ",100")
	}
}

func TestLinks(t *testing.T) {
	path := linked(t).file(Options{})
	mustContain(t, quietly(t, "pdfinfo", "-url", path), "https://example.org/%C3%A9%20(%5C)")
	show := func(object string) string { return quietly(t, "mutool", "show", "-g", path, object) }
	mustContain(t, show("pages/1/Annots/1"), "/Rect[10 810 40 822]", "/XYZ null 800 null")
	if got, want := show("pages/1/Annots/1/Dest/1"), show("pages/"+strconv.Itoa(2*pagesPerGroup+1)); got != want {
		t.Errorf("the link leads to %s, want %s", got, want)
	}
	if links := show("pages/1/Annots"); strings.Count(links, " R") != 2 {
		t.Errorf("the links are %s, want two", links)
	}
}

func TestPrintHasNoLinksAndNoOutline(t *testing.T) {
	file := linked(t).bytes(Options{Print: true})
	if bytes.Contains(file, []byte("/Annot")) || bytes.Contains(file, []byte("/Dest")) {
		t.Error("a file for print leads somewhere")
	}
}

func TestPageLabels(t *testing.T) {
	s := newSample(t, 6)
	for i, number := range []int{0, 1, 2, 3, 4, 9} {
		s.Pages[i].Number = number
	}
	s.Pages[1].Numerals, s.Pages[2].Numerals = document.Roman, document.Roman
	mustContain(t, quietly(t, "mutool", "show", "-g", s.file(Options{}), "trailer/Root/PageLabels"),
		"[0<<>>1<</S/r/St 1>>3<</S/D/St 3>>5<</S/D/St 9>>]")
}

var errFull = errors.New("the disk is full")

// smallDisk has room for that many bytes.
type smallDisk int

func (d *smallDisk) Write(p []byte) (int, error) {
	if *d -= smallDisk(len(p)); *d < 0 {
		return 0, errFull
	}
	return len(p), nil
}

func TestFailedWriteIsReported(t *testing.T) {
	s := bulletin(t, 30)
	size := smallDisk(len(s.bytes(Options{})))
	for _, room := range []smallDisk{0, size / 2, size - 1} {
		if err := Write(&room, &s.Book, s.set, Options{}); !errors.Is(err, errFull) {
			t.Errorf("got %v, want %v", err, errFull)
		}
	}
}

func TestBookWithoutPagesIsRefused(t *testing.T) {
	s := newSample(t, 0)
	if err := Write(io.Discard, &s.Book, s.set, Options{}); err == nil {
		t.Error("no error")
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, pages := range []int{1, 600, 20_000} {
		b.Run(strconv.Itoa(pages)+"pages", func(b *testing.B) {
			s := bulletin(b, pages)
			size := len(s.bytes(Options{}))
			b.ReportAllocs()
			for b.Loop() {
				if err := Write(io.Discard, &s.Book, s.set, Options{}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(size), "file-bytes")
		})
	}
}
