package fonts

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"
)

const (
	// Nearly every move fits a number, which is found faster than a string.
	longestShort = 7 // bytes
	// Longer words seldom recur, so they are not cached.
	longestCached = 64 // bytes
	// A full cache starts afresh. The words of most books fit.
	cacheSize = 1 << 16

	recentBits = 12
	spares     = 256

	noBreakSpace = '\u00a0'
)

// Shaper turns text into Words. Each goroutine needs its own.
type Shaper struct {
	set    *Set
	buf    sfnt.Buffer
	short  cache[uint64, *Word] // by shortKey
	words  [variants]cache[string, *Word]
	glyphs [variants]cache[rune, Glyph]
	kerns  cache[uint64, int16]      // by face, left glyph and right glyph
	recent [1 << recentBits]struct { // in front of short, and small enough for the processor's cache
		key  uint64
		word *Word
	}

	spareWords  []Word // neighbours in memory are quicker to draw
	spareGlyphs []Glyph
}

// NewShaper returns a shaper with empty caches.
func (s *Set) NewShaper() *Shaper { return &Shaper{set: s} }

// Shape returns text as kerned glyphs, each from the chess font or else the
// first face that has it. U+00A0 becomes an ordinary space, and invisible format
// characters give no glyph. A character that no face has is drawn as a box.
func (s *Shaper) Shape(text string, v Variant) *Word {
	if len(text) <= longestShort {
		return s.shapeShort(text, v)
	}
	if len(text) > longestCached {
		return s.shape(text, v)
	}
	word, ok := s.words[v][text]
	if !ok {
		word = s.shape(text, v)
		s.words[v].put(strings.Clone(text), word) // text may be part of something large
	}
	return word
}

func (s *Shaper) shapeShort(text string, v Variant) *Word {
	const multiplier = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	key := shortKey(text, v)
	slot := &s.recent[key*multiplier>>(64-recentBits)]
	if slot.key != key || slot.word == nil {
		word, ok := s.short[key]
		if !ok {
			word = s.shape(text, v)
			s.short.put(key, word)
		}
		slot.key, slot.word = key, word
	}
	return slot.word
}

// shortKey packs a short text and its variant into a number.
func shortKey(text string, v Variant) uint64 {
	key := uint64(len(text))<<60 | uint64(v)<<56
	for i := range len(text) {
		key |= uint64(text[i]) << (8 * i & 63)
	}
	return key
}

func (s *Shaper) shape(text string, v Variant) *Word {
	word := s.newWord(utf8.RuneCountInString(text))
	word.Space = text == " " || text == string(noBreakSpace)
	var advance int64
	for _, r := range text {
		if invisible(r) {
			continue
		}
		g := s.glyph(r, v)
		if n := len(word.Glyphs); n > 0 {
			last := &word.Glyphs[n-1]
			last.Kern = s.kern(*last, g)
			advance += int64(last.Kern)
		}
		advance += int64(g.Advance)
		word.Missing = word.Missing || g.ID == 0
		word.Glyphs = append(word.Glyphs, g)
	}
	word.Advance = int32(min(advance, 1<<31-1)) // a million letters overflow it
	return word
}

// newWord returns an empty word with room for n glyphs.
func (s *Shaper) newWord(n int) *Word {
	if len(s.spareWords) == 0 {
		s.spareWords = make([]Word, spares)
	}
	if len(s.spareGlyphs) < n {
		s.spareGlyphs = make([]Glyph, max(n, 4*spares))
	}
	word := &s.spareWords[0]
	word.Glyphs, s.spareWords, s.spareGlyphs = s.spareGlyphs[:0:n], s.spareWords[1:], s.spareGlyphs[n:]
	return word
}

func invisible(r rune) bool {
	const softHyphen, graphemeJoiner = '\u00ad', '\u034f'
	return r >= softHyphen && (r == graphemeJoiner || unicode.In(r, unicode.Cf, unicode.Variation_Selector))
}

func (s *Shaper) glyph(r rune, v Variant) Glyph {
	if r == noBreakSpace {
		r = ' '
	}
	g, ok := s.glyphs[v][r]
	if !ok {
		g.Rune = r
		g.Face, g.ID = s.find(r, v)
		g.Advance = s.set.faces[g.Face].advance(&s.buf, g.ID)
		s.glyphs[v].put(r, g)
	}
	return g
}

func (s *Shaper) find(r rune, v Variant) (FaceID, uint16) {
	if id := chessGlyph(s.set.faces[chessFace(v)], &s.buf, r); id != 0 {
		return chessFace(v), id
	}
	for _, face := range s.set.chains[v] {
		if id := s.set.faces[face].glyph(&s.buf, r); id != 0 {
			return face, id
		}
	}
	return chessFace(v), 0 // Liberation's box is blank, and so may the user's be
}

func (s *Shaper) kern(left, right Glyph) int16 {
	if left.Face != right.Face {
		return 0
	}
	pair := uint64(left.Face)<<32 | uint64(left.ID)<<16 | uint64(right.ID)
	kern, ok := s.kerns[pair]
	if !ok {
		kern = s.set.faces[left.Face].kern(&s.buf, left.ID, right.ID)
		s.kerns.put(pair, kern)
	}
	return kern
}

// cache is a map that holds at most cacheSize entries.
type cache[K comparable, V any] map[K]V

func (c *cache[K, V]) put(key K, value V) {
	if *c == nil || len(*c) >= cacheSize {
		*c = make(cache[K, V])
	}
	(*c)[key] = value
}
