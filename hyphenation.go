package chessdoc

import (
	"fmt"

	"github.com/chessdoc/chessdoc/internal/decode"
	"github.com/chessdoc/chessdoc/internal/hyphen"
)

// maxPatternsSize is several times that of the largest language's file.
const maxPatternsSize = 4 << 20

// hyphenator returns what divides words in a PDF, or nil for nothing.
func (o Options) hyphenator() (func(word string) []int, error) {
	name := o.Settings.Hyphenation.Patterns
	if name == "" {
		return hyphen.For(o.Settings.Language), nil
	}
	data, err := o.readFile(name, maxPatternsSize)
	if err != nil {
		return nil, fmt.Errorf("hyphenation: %w", err)
	}
	patterns, err := hyphen.Parse(decode.File(data))
	if err != nil {
		return nil, fmt.Errorf("hyphenation: %s: %w", name, err)
	}
	return patterns.Breaks, nil
}
