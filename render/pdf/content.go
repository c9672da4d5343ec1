package pdf

import (
	"maps"
	"sync"

	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/parallel"
	"github.com/chessdoc/chessdoc/layout"
)

// usage is what the drawn pages refer to.
type usage struct {
	glyphs glyphUsage
	shapes map[*diagram.Shape]bool // the named ones
}

func newUsage() *usage { return &usage{shapes: make(map[*diagram.Shape]bool)} }

// drawPages returns each page's content as a compressed stream object.
func drawPages(pages []layout.Page, images *imageSet) ([]string, *usage) {
	var (
		contents = make([]string, len(pages))
		parts    []*usage
		mutex    sync.Mutex
	)
	parallel.With(len(pages), func() *painter {
		p := &painter{images: images, used: newUsage(), deflater: newDeflater()}
		mutex.Lock()
		defer mutex.Unlock()
		parts = append(parts, p.used)
		return p
	}, func(p *painter, i int) {
		contents[i] = p.page(&pages[i])
	})

	used := newUsage()
	for _, part := range parts {
		used.glyphs.merge(&part.glyphs)
		maps.Copy(used.shapes, part.shapes)
	}
	return contents, used
}

// painter draws one page after another.
type painter struct {
	code
	images   *imageSet
	used     *usage
	deflater *deflater
	items    []diagram.Item // reused for each board

	height document.Length // of the page, since a PDF's y runs up
	ink    document.Color  // the current fill colour
	pen    pen
}

func (p *painter) page(page *layout.Page) string {
	p.code, p.height, p.ink = p.code[:0], page.Height, document.Color{}
	for _, fill := range page.Fills {
		p.fill(fill)
	}
	for _, picture := range page.Pictures {
		p.picture(picture)
	}
	for _, board := range page.Boards {
		p.board(board)
	}
	p.texts(page.Texts)
	return p.deflater.stream("", p.code)
}

func (p *painter) setInk(ink document.Color) {
	if ink != p.ink {
		p.ink = ink
		p.fillColor(ink)
	}
}

func (p *painter) fill(f layout.Fill) {
	p.setInk(f.Color)
	p.lengths(f.X, p.height-f.Y-f.Height, f.Width, f.Height)
	p.put("re f\n")
}

func (p *painter) picture(picture layout.Picture) {
	p.put("q ")
	p.lengths(picture.Width, 0, 0, picture.Height, picture.X, p.height-picture.Y-picture.Height)
	p.put("cm")
	p.put(p.images.name(picture.Picture))
	p.put(" Do Q\n")
}
