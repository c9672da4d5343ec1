package layout

import "github.com/chessdoc/chessdoc/document"

// An underline's place and thickness, as fractions of the font size.
const (
	underlineDrop   = 8
	underlineWeight = 20
)

// write adds items to the current line. Neighbours of one colour share a Text,
// since each glyph knows its own face.
func (s *setter) write(items []item, gaps spacing) {
	p := &s.para
	for len(items) > 0 {
		n := s.sharingText(items)
		text := Text{
			Words: s.words.take(n), X: p.x, Y: p.baseline(), Size: p.size,
			WordSpace: gaps.word, LetterSpace: gaps.letter, Color: s.looks[items[0].look].color,
		}
		from := p.x
		for i := range n {
			it := &items[i]
			text.Words[i] = it.word
			p.x += it.width
			if gaps.letter != 0 {
				p.x += gaps.letter * length(len(it.word.Glyphs))
			}
			if it.kind == spaceItem {
				p.x += gaps.word
			}
			if i == n-1 || items[i+1].look != it.look {
				s.decorate(&s.looks[it.look], from, p.x-gaps.letter)
				from = p.x
			}
		}
		s.line.texts = append(s.line.texts, text)
		items, p.inked = items[n:], true
	}
}

// sharingText returns how many of the items can go into one Text.
func (s *setter) sharingText(items []item) int {
	for i := 1; i < len(items); i++ {
		a, b := &items[i-1], &items[i]
		if a.kind == paddedItem || a.look != b.look && s.looks[a.look].color != s.looks[b.look].color {
			return i
		}
	}
	return len(items)
}

// decorate adds the underline, link and pin of a stretch of the current line.
func (s *setter) decorate(l *look, from, to length) {
	if !l.decorated() {
		return
	}
	a := s.line.drawing()
	if l.underline {
		s.underline(from, to, l.color)
	}
	if l.run.Kind == document.PageNumber {
		a.pins = append(a.pins, pin{run: l.run})
	}
	if l.run.Link == nil {
		return
	}
	if n := len(a.links); n > 0 && *a.links[n-1].Target == *l.run.Link && from-a.links[n-1].X-a.links[n-1].Width < s.para.space {
		a.links[n-1].Width = to - a.links[n-1].X
		return
	}
	a.links = append(a.links, Link{Rect{from, 0, to - from, s.para.leading}, l.run.Link})
}

func (s *setter) underline(from, to length, color document.Color) {
	p := &s.para
	s.line.fill(Rect{from, p.baseline() + p.size/underlineDrop, to - from, p.size / underlineWeight}, color)
}
