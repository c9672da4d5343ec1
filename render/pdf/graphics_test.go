package pdf

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/layout"
)

// rendered returns the first page at one pixel a point.
func (s *sample) rendered() image.Image {
	s.tb.Helper()
	path := s.file(Options{})
	quietly(s.tb, "mutool", "draw", "-q", "-o", path+".png", path, "1")
	data, err := os.ReadFile(path + ".png")
	if err != nil {
		s.tb.Fatal(err)
	}
	page, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		s.tb.Fatal(err)
	}
	return page
}

func mustLookLike(t *testing.T, page image.Image, x, y int, want color.Color) {
	t.Helper()
	r, g, b, _ := page.At(x, y).RGBA()
	wantR, wantG, wantB, _ := want.RGBA()
	near := func(a, b uint32) bool { return max(a, b)-min(a, b) < 6<<8 }
	if !near(r, wantR) || !near(g, wantG) || !near(b, wantB) {
		t.Errorf("the pixel at %d, %d is %v, want %v", x, y, page.At(x, y), want)
	}
}

// picture returns one whose top right quarter has a colour; the rest is zero.
func picture(t *testing.T, encoding document.PictureEncoding, model func(image.Rectangle) settable, c color.Color) *document.Picture {
	t.Helper()
	pixels := model(image.Rect(0, 0, 32, 32))
	for i := range 16 * 16 {
		pixels.Set(16+i%16, i/16, c)
	}
	var b bytes.Buffer
	encode := png.Encode
	if encoding == document.JPEG {
		encode = func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) }
	}
	if err := encode(&b, pixels); err != nil {
		t.Fatal(err)
	}
	return &document.Picture{Data: b.Bytes(), Encoding: encoding}
}

type settable interface {
	image.Image
	Set(x, y int, c color.Color)
}

func withAlpha(r image.Rectangle) settable { return image.NewNRGBA(r) }
func inGrey(r image.Rectangle) settable    { return image.NewGray(r) }

func (s *sample) place(p *document.Picture) {
	page := &s.Pages[0]
	rect := layout.Rect{X: document.Length(len(page.Pictures)) * 100 * pt, Width: 80 * pt, Height: 80 * pt}
	page.Pictures = append(page.Pictures, layout.Picture{Rect: rect, Picture: p})
}

func TestPictures(t *testing.T) {
	red, halfRed, grey := color.RGBA{R: 255, A: 255}, color.NRGBA{R: 255, A: 128}, color.Gray{Y: 100}
	s := newSample(t, 1)
	s.place(picture(t, document.PNG, withAlpha, halfRed))
	s.place(picture(t, document.PNG, inGrey, grey))
	s.place(picture(t, document.JPEG, withAlpha, red))
	s.place(picture(t, document.JPEG, inGrey, grey))
	s.place(picture(t, document.PNG, withAlpha, halfRed))
	pink := color.RGBA{R: 255, G: 127, B: 127, A: 255}
	page := s.rendered()
	for i, want := range [][2]color.Color{
		{pink, color.White}, {grey, color.Black}, {red, color.Black}, {grey, color.Black}, {pink, color.White},
	} {
		mustLookLike(t, page, 100*i+60, 20, want[0])
		mustLookLike(t, page, 100*i+60, 60, want[1])
	}
	file := string(s.bytes(Options{}))
	if all, greys := strings.Count(file, "/Subtype/Image"), strings.Count(file, "/DeviceGray"); all != 4 || greys != 2 {
		t.Errorf("%d pictures are stored, %d of them grey; want 4 and 2", all, greys)
	}
}

func TestBadPicturesAreRefused(t *testing.T) {
	wide := func(image.Rectangle) settable { return inGrey(image.Rect(0, 0, longestImageSide+1, 1)) }
	pictures := []*document.Picture{picture(t, document.PNG, wide, color.White)}
	for _, encoding := range []document.PictureEncoding{document.PNG, document.JPEG} {
		p := picture(t, encoding, withAlpha, color.White)
		p.Data = p.Data[:len(p.Data)-20]
		pictures = append(pictures, p)
	}
	for _, p := range pictures {
		s := newSample(t, 1)
		s.place(p)
		if err := Write(io.Discard, &s.Book, s.set, Options{}); err == nil || !strings.Contains(err.Error(), "page 1") {
			t.Errorf("got %v, want an error that names the page", err)
		}
	}
}

func TestFillsAndGreys(t *testing.T) {
	s := newSample(t, 1)
	for i, c := range []document.Color{{R: 51, G: 51, B: 51}, {R: 255, B: 102}, {}} {
		rect := layout.Rect{X: document.Length(i) * 20 * pt, Y: 10 * pt, Width: 20 * pt, Height: 20 * pt}
		s.Pages[0].Fills = append(s.Pages[0].Fills, layout.Fill{Rect: rect, Color: c})
	}
	page := s.rendered()
	mustLookLike(t, page, 30, 12, color.RGBA{R: 255, B: 102, A: 255})
	mustLookLike(t, page, 50, 28, color.Black)
	mustLookLike(t, page, 50, 32, color.White)
	mustContain(t, quietly(t, "mutool", "show", "-b", s.file(Options{}), "pages/1/Contents"), "0.2 g\n", "1 0 0.4 rg\n")
}

func TestBoardIsUpright(t *testing.T) {
	d := &diagram.Diagram{Squares: diagram.Grey}
	d.Pieces[7] = chess.Piece{Role: chess.Pawn, Color: chess.Black} // h1
	width, height := d.Extent()
	s := newSample(t, 1)
	s.Pages[0].Boards = []layout.Board{{Diagram: d, Rect: layout.Rect{
		X: 100 * pt, Y: 200 * pt, Width: document.Length(width) * pt / 2, Height: document.Length(height) * pt / 2,
	}}}
	page := s.rendered()
	mustLookLike(t, page, 104+375, 204+385, color.Black)
	mustLookLike(t, page, 104+353, 204+353, color.White)
	mustLookLike(t, page, 104+25, 204+25, color.White)
}

func TestShapesAreStoredOnceAndAddNoText(t *testing.T) {
	forms := func(s *sample) int { return bytes.Count(s.bytes(Options{}), []byte("/Subtype/Form")) }
	few, many := bulletin(t, 10), bulletin(t, 30)
	if forms(few) == 0 || forms(few) != forms(many) {
		t.Errorf("10 pages have %d forms, and 30 have %d", forms(few), forms(many))
	}
	for i := range few.Pages {
		few.Pages[i].Texts = nil
	}
	if text := strings.TrimSpace(quietly(t, "pdftotext", few.file(Options{}), "-")); text != "" {
		t.Errorf("boards copy as %q", text)
	}
}
