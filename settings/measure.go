package settings

import (
	"encoding/hex"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/chessdoc/chessdoc/document"
)

var pointsPer = map[string]float64{"pt": 1, "mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72}

// maxPoints is the longest side that a PDF page may have, 200 inches.
const maxPoints = 14400

// parseLength reads "17mm" or "1.5 cm". Zero needs no unit.
func parseLength(word string) (document.Length, bool) {
	digits := strings.TrimRightFunc(word, unicode.IsLetter)
	scale, known := pointsPer[word[len(digits):]]
	n, ok := parseDecimal(digits)
	if !ok || !known && word != "0" || n*scale > maxPoints {
		return 0, false
	}
	return document.Points(n * scale), true
}

// parseDecimal reads digits with an optional point: no sign, exponent or infinity.
func parseDecimal(word string) (float64, bool) {
	word = strings.TrimSpace(word)
	n, err := strconv.ParseFloat(word, 64)
	return n, err == nil && strings.Trim(word, "0123456789.") == ""
}

// lengthWithin returns a parser of lengths from least to most, which are written as a user would.
func lengthWithin(least, most string) func(string) (document.Length, bool) {
	low, _ := parseLength(least)
	high, _ := parseLength(most)
	return func(word string) (document.Length, bool) {
		l, ok := parseLength(word)
		return l, ok && low <= l && l <= high
	}
}

func length(least, most string, field func(*Settings) *document.Length) kind {
	return simple(fmt.Sprintf("a length from %s to %s", least, most), field, lengthWithin(least, most))
}

func lengthOrAuto(least, most string, field func(*Settings) *document.Length) kind {
	parse := lengthWithin(least, most)
	takes := fmt.Sprintf("auto or a length from %s to %s", least, most)
	return simple(takes, field, func(word string) (document.Length, bool) {
		if word == auto {
			return 0, true
		}
		return parse(word)
	})
}

var papers = map[string]string{
	"a3": "297x420mm", "a4": "210x297mm", "a5": "148x210mm", "b5": "176x250mm",
	"letter": "8.5x11in", "legal": "8.5x14in",
}

// parsePage reads a paper's name, "170x240mm" or "6in x 9in".
func parsePage(word string) (PageSize, bool) {
	if size, ok := papers[word]; ok {
		word = size
	}
	first, second, _ := strings.Cut(strings.ReplaceAll(word, "×", "x"), "x")
	first, second = strings.TrimSpace(first), strings.TrimSpace(second)
	if _, bare := parseDecimal(first); bare {
		first += strings.TrimLeft(second, "0123456789. ")
	}
	side := lengthWithin("50mm", "2000mm")
	width, widthOK := side(first)
	height, heightOK := side(second)
	return PageSize{width, height}, widthOK && heightOK
}

// parseMargins reads one to four lengths, which go round the page as in CSS.
func parseMargins(word string) (document.Margins, bool) {
	var words []string
	for field := range strings.FieldsSeq(strings.ReplaceAll(word, ", ", " ")) {
		if _, unit := pointsPer[field]; unit && len(words) > 0 {
			words[len(words)-1] += field
		} else {
			words = append(words, field)
		}
	}
	sides := [][4]int{{0, 0, 0, 0}, {0, 1, 0, 1}, {0, 1, 2, 1}, {0, 1, 2, 3}}
	if len(words) == 0 || len(words) > len(sides) {
		return document.Margins{}, false
	}
	var m [4]document.Length
	for side, i := range sides[len(words)-1] {
		var ok bool
		if m[side], ok = parseLength(words[i]); !ok {
			return document.Margins{}, false
		}
	}
	return document.Margins{Top: m[0], Right: m[1], Bottom: m[2], Left: m[3]}, true
}

// parseShares reads three rising percentages.
func parseShares(word string) ([3]document.Share, bool) {
	var shares [3]document.Share
	parts := strings.Split(word, ",")
	if len(parts) != len(shares) {
		return shares, false
	}
	for i, part := range parts {
		n, ok := parseDecimal(part)
		if !ok || n > 100 {
			return shares, false
		}
		shares[i] = document.Share(math.Round(n * float64(document.Percent)))
	}
	return shares, shares[0] < shares[1] && shares[1] < shares[2]
}

// parseColor reads "rgb(255, 255, 240)" or "#fffff0".
func parseColor(word string) (document.Color, bool) {
	var rgb []byte
	if digits, ok := strings.CutPrefix(word, "#"); ok {
		var err error
		if rgb, err = hex.DecodeString(digits); err != nil {
			return document.Color{}, false
		}
	} else if list, ok := strings.CutPrefix(strings.ReplaceAll(word, " (", "("), "rgb("); ok && strings.HasSuffix(list, ")") {
		for part := range strings.SplitSeq(strings.TrimSuffix(list, ")"), ",") {
			n, err := strconv.ParseUint(strings.TrimSpace(part), 10, 8)
			if err != nil {
				return document.Color{}, false
			}
			rgb = append(rgb, byte(n))
		}
	}
	if len(rgb) != 3 {
		return document.Color{}, false
	}
	return document.Color{R: rgb[0], G: rgb[1], B: rgb[2]}, true
}
