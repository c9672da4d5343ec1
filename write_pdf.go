package chessdoc

import (
	"context"
	"fmt"
	"io"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/decode"
	"github.com/chessdoc/chessdoc/internal/hyphen"
	"github.com/chessdoc/chessdoc/layout"
	"github.com/chessdoc/chessdoc/render/pdf"
)

func (p *Publication) writePDF(ctx context.Context, w io.Writer) (Written, error) {
	set, err := p.opts.fontSet()
	if err != nil {
		return Written{}, err
	}
	hyphenate, err := p.opts.hyphenator()
	if err != nil {
		return Written{}, err
	}
	doc, forPrint := p.document, p.opts.Settings.Print
	book, err := layout.Pages(ctx, doc, set, layout.Options{Hyphenate: hyphenate, EvenPages: forPrint, Progress: p.opts.Progress})
	if err != nil {
		return Written{}, err
	}
	for _, character := range book.Missing {
		p.opts.Report(missingCharacter(character))
	}
	if forPrint {
		p.opts.checkBinding(len(book.Pages))
	}
	about := pdf.Options{Title: doc.Title, Author: doc.Author, Subject: doc.Subtitle, Language: doc.Language, Created: doc.Created, Print: forPrint}
	if err := pdf.Write(w, book, set, about); err != nil {
		return Written{}, err
	}
	return Written{Pages: len(book.Pages)}, nil
}

func missingCharacter(c rune) diag.Diagnostic {
	return diag.Diagnostic{
		Severity: diag.Warning,
		Code:     "missing-character",
		Message:  fmt.Sprintf("no font has the character %#U", c),
		Hint:     "set font-fallback to a TrueType file that has it",
	}
}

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

// leastInnerMargin is what a glued binding of so many pages swallows, in
// millimetres. The steps are those that print-on-demand services ask for.
func leastInnerMargin(pages int) float64 {
	switch {
	case pages <= 150:
		return 9.5
	case pages <= 300:
		return 12.7
	case pages <= 500:
		return 15.8
	case pages <= 700:
		return 19
	}
	return 22.2
}

// checkBinding warns if the text would run into the fold.
func (o Options) checkBinding(pages int) {
	s := o.Settings
	inner, hint := s.Margins.Left, "widen the left margin, the last of the four in margins"
	if !s.Mirror {
		// Each side is then the inner one on every other page.
		inner, hint = min(inner, s.Margins.Right), "widen the left and right margins, or set mirror = on and widen the left"
	}
	if least := leastInnerMargin(pages); inner < document.Millimetres(least) {
		o.Report(diag.Diagnostic{
			Severity: diag.Warning,
			Code:     "inner-margin",
			Message:  fmt.Sprintf("the inner margin is too small: a book of %d pages needs %g mm", pages, least),
			Hint:     hint,
		})
	}
}
