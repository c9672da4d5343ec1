package chessdoc

import (
	"context"
	"io"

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
