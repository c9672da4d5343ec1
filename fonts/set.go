// Package fonts turns text into glyphs: it holds a document's faces, finds
// the one that has each character, and measures and kerns words.
package fonts

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// File is a TrueType font file.
type File struct {
	Name string // for messages
	Data []byte
}

// Family returns the name of the font's family. A file that NewSet would refuse is an error.
func (f File) Family() (string, error) {
	face, err := userFace(f)
	if err != nil {
		return "", fmt.Errorf("%s: %w", f.Name, err)
	}
	return face.family, nil
}

// Options names the user's own fonts. The zero Options gives the built-in ones.
type Options struct {
	// Family replaces the serif family. Each file says whether it is bold or
	// italic, and the nearest face stands in for one that is not there.
	Family []File
	// Fallbacks are tried in order for characters that the text's face lacks.
	Fallbacks []File
}

// Set is the faces of one document. It is safe for concurrent use.
type Set struct {
	faces  []*Face            // indexed by FaceID
	chains [variants][]FaceID // where to look for a character, in order
}

const variants = (Bold | Italic | Sans) + 1

// NewSet returns the built-in faces together with the user's. A file that
// cannot be embedded in a PDF is an error that names it.
func NewSet(o Options) (*Set, error) {
	s := &Set{faces: builtinFaces()}
	if n, most := len(o.Family)+len(o.Fallbacks), math.MaxUint8+1-len(s.faces); n > most {
		return nil, fmt.Errorf("%d font files are too many: the limit is %d", n, most)
	}
	family, err := s.add(o.Family)
	if err != nil {
		return nil, err
	}
	fallbacks, err := s.add(o.Fallbacks)
	if err != nil {
		return nil, err
	}
	for v := range variants {
		var chain []FaceID
		if v&Sans == 0 {
			chain = s.nearestFirst(family, v)
			chain = chain[:min(1, len(chain))]
		}
		chain = append(chain, textFace(v))
		for _, group := range s.families(fallbacks) {
			chain = append(chain, s.nearestFirst(group, v)...)
		}
		s.chains[v] = append(chain, lastFaces(v)...)
	}
	return s, nil
}

// Face returns the face that a Glyph names.
func (s *Set) Face(id FaceID) *Face { return s.faces[id] }

func (s *Set) add(files []File) ([]FaceID, error) {
	var ids []FaceID
	for _, file := range files {
		face, err := userFace(file)
		if err != nil {
			return nil, fmt.Errorf("font %q: %w", file.Name, err)
		}
		ids = append(ids, FaceID(len(s.faces)))
		s.faces = append(s.faces, face)
	}
	return ids, nil
}

// families groups faces by family name, in the order of first mention.
func (s *Set) families(ids []FaceID) [][]FaceID {
	var groups [][]FaceID
	for _, id := range ids {
		i := slices.IndexFunc(groups, func(group []FaceID) bool {
			return s.faces[group[0]].family == s.faces[id].family
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], id)
	}
	return groups
}

// nearestFirst orders faces by how well they stand in for a variant. Weight
// counts for more than slant, because it tells the main line from the notes.
func (s *Set) nearestFirst(ids []FaceID, v Variant) []FaceID {
	distance := func(id FaceID) int {
		return [...]int{0: 0, Italic: 1, Bold: 2, Bold | Italic: 3}[(s.faces[id].style^v)&(Bold|Italic)]
	}
	return slices.SortedStableFunc(slices.Values(ids), func(a, b FaceID) int {
		return cmp.Compare(distance(a), distance(b))
	})
}
