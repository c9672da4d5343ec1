// Chessfont generates ChessdocSymbols, the font of figurines and annotation
// signs, in both weights. It is a module of its own so that its geometry
// library stays out of chessdoc. In this folder, run
//
//	go run . ../../fonts
package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

const family = "ChessdocSymbols"

// weight is one member of the family.
type weight struct {
	name     string
	bold     bool
	figurine float64 // factor on the black strokes of the drawings
	sign     float64 // stroke of the signs, in hundredths of an em
}

// The signs' strokes are those of + and = in Liberation Serif.
var weights = []weight{
	{name: "Regular", figurine: 1.25, sign: 4.9},
	{name: "Bold", bold: true, figurine: 1.75, sign: 7.2},
}

func (w weight) postScriptName() string { return family + "-" + w.name }

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: chessfont FOLDER")
		os.Exit(2)
	}
	if err := writeFonts(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "chessfont:", err)
		os.Exit(1)
	}
}

func writeFonts(folder string) error {
	for _, w := range weights {
		glyphs, err := drawGlyphs(w)
		if err != nil {
			return err
		}
		name := filepath.Join(folder, w.postScriptName()+".ttf")
		if err := os.WriteFile(name, trueType(w, glyphs), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// drawGlyphs returns the glyph for missing characters, then the others in the
// order of their characters.
func drawGlyphs(w weight) ([]glyph, error) {
	glyphs, err := figurines(w)
	if err != nil {
		return nil, err
	}
	glyphs = append(glyphs, signs(w)...)
	slices.SortFunc(glyphs, func(a, b glyph) int { return cmp.Compare(a.char, b.char) })
	return glyphs, nil
}
