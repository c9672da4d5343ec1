package layout

import "github.com/chessdoc/chessdoc/document"

// A figure shrinks to fit a column's height, but its captions never squeeze the
// drawing below this fraction of it. They run on into the next column instead.
const minFigureShare = 3

// paragraphs sets ps after the strips so far and returns their lines. They are
// good until the caller cuts s.strips back.
func (s *setter) paragraphs(ps []*document.Paragraph, width, size length) []strip {
	from := len(s.strips)
	for _, p := range ps {
		s.paragraph(p, width, size)
	}
	return s.strips[from:]
}

// textsFor returns empty room for the texts of all the parts.
func (s *setter) textsFor(parts []strip) []Text { return s.texts.take(countTexts(parts))[:0] }

func (s *setter) box(b *document.Box, f frame, size length) {
	style, from := &s.styles.Frame, len(s.strips)
	inset := min(style.Border+style.Padding, f.width/4)
	lines := s.paragraphs(b.Paragraphs, f.width-2*inset, size)
	box := strip{
		texts: s.textsFor(lines), height: stackHeight(lines) + 2*inset,
		before: style.SpaceBefore, after: style.SpaceAfter, kind: boxStrip, traits: keepsNext,
	}
	whole := Rect{0, 0, f.width, box.height}
	box.art = &art{fills: make([]Fill, 0, 5)}
	box.fill(whole, style.Fill)
	if style.Border > 0 {
		box.outline(whole, style.Border)
	}
	box.stack(lines, inset, inset)
	s.strips = appendSliced(s.strips[:from], &box, f.height)
}

// outline draws the edges of r, inside it.
func (s *strip) outline(r Rect, weight length) {
	var black document.Color
	s.fill(Rect{r.X, r.Y, r.Width, weight}, black)
	s.fill(Rect{r.X, r.Y + r.Height - weight, r.Width, weight}, black)
	s.fill(Rect{r.X, r.Y, weight, r.Height}, black)
	s.fill(Rect{r.X + r.Width - weight, r.Y, weight, r.Height}, black)
}

func (s *setter) figure(fig *document.Figure, f frame, size length) {
	from := len(s.strips)
	side, width, height := fig.Fit(f.width)
	var parts []strip
	var board int
	var measure length
	// Narrow captions may grow as the board shrinks, so it can take a few tries.
	for least := f.height / minFigureShare; ; {
		if measure = f.width; fig.Narrow {
			measure = side
		}
		s.strips = s.strips[:from]
		board = len(s.paragraphs(fig.Above, measure, size))
		s.strips = append(s.strips, strip{height: height})
		s.paragraphs(fig.Below, measure, size)
		parts = s.strips[from:]
		fitted := max(height-(stackHeight(parts)-f.height), least)
		if fitted >= height {
			break
		}
		side, width, height = side.Scale(int(fitted), int(height)), width.Scale(int(fitted), int(height)), fitted
	}
	style := &s.styles.Paragraphs[document.Diagram]
	whole := strip{texts: s.textsFor(parts), before: style.SpaceBefore, after: style.SpaceAfter, kind: figureStrip}
	whole.height = whole.stack(parts, (f.width-measure)/2, 0)
	top := stackHeight(parts[:board+1]) - height
	whole.drawing().boards = []Board{{Rect{(f.width - width) / 2, top, width, height}, &fig.Diagram}}
	if fig.Floats {
		whole.traits = floats
	}
	s.strips = appendSliced(s.strips[:from], &whole, f.height)
}

func (s *setter) picture(p *document.Picture, f frame) {
	style := &s.styles.Paragraphs[p.Style]
	indent := min(max(style.Indent, 0), f.width/2)
	width, height := p.Fit(f.width - indent)
	if height > f.height {
		width, height = width.Scale(int(f.height), int(height)), f.height
	}
	place := Rect{indent + aligned(f.width-indent-width, style.Align), 0, width, height}
	whole := strip{
		art:    &art{pictures: []Picture{{place, p}}},
		height: height, before: style.SpaceBefore, after: style.SpaceAfter, kind: figureStrip,
	}
	if style.KeepWithNext {
		whole.traits = keepsNext
	}
	s.strips = append(s.strips, whole)
}
