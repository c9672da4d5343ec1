package chessdoc

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/translate"
	"github.com/chessdoc/chessdoc/render/text"
)

func (p *Publication) writeText(ctx context.Context, w io.Writer) (Written, error) {
	table, err := p.opts.table()
	if err != nil {
		return Written{}, fmt.Errorf("table: %w", err)
	}
	report, err := text.Write(ctx, w, p.document, text.Options{Width: p.opts.Settings.LineWidth, Wording: table.Wording})
	for _, c := range report.Missing {
		p.opts.Report(diag.Diagnostic{
			Severity: diag.Warning,
			Code:     "no-ascii",
			Message:  fmt.Sprintf("the character %#U has no ASCII form, and prints as <%U>", c, c),
			Hint:     fmt.Sprintf("give it a line in a table: %U, your words", c),
		})
	}
	return Written{}, err
}

// table returns the translation table that the settings name, or the built-in one.
func (o Options) table() (*translate.Table, error) {
	name := o.Settings.Table
	if name == "" {
		return translate.Builtin(), nil
	}
	file, err := o.open(name)
	if err != nil {
		return nil, err
	}
	table, err := translate.Read(name, file, o.Report)
	return table, errors.Join(err, file.Close())
}
