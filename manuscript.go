package chessdoc

import (
	"context"
	"slices"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/compose"
	"github.com/chessdoc/chessdoc/internal/input"
	"github.com/chessdoc/chessdoc/internal/manuscript"
	"github.com/chessdoc/chessdoc/settings"
)

func hasManuscript(sources []Source) bool {
	return slices.ContainsFunc(sources, func(s Source) bool { return input.IsManuscript(s.Name) })
}

// composeManuscript composes the sources as one text.
func (p *Publication) composeManuscript(ctx context.Context, sources []Source) error {
	if p.opts.ManuscriptFiles != nil {
		p.opts.Files = dividedFiles{p.opts.Settings.FileNames(), p.opts.Files, p.opts.ManuscriptFiles}
	}
	reader := manuscript.Reader{Open: p.opts.openNamed, Report: p.opts.Report}
	for _, source := range sources {
		if !input.IsManuscript(source.Name) {
			return diag.Diagnostic{
				Severity: diag.Error, Code: "mixed-inputs", Place: diag.Place{File: source.Name},
				Message: "games and a manuscript cannot both be inputs", Hint: "name this file in a games block of the manuscript",
			}
		}
		if err := reader.Read(ctx, source.Name, source.Reader); err != nil {
			return err
		}
	}
	p.Encodings = reader.Encodings

	var own []settings.File
	nodes := slices.DeleteFunc(reader.Nodes, func(node manuscript.Node) bool {
		block, ok := node.(*manuscript.Block)
		if ok = ok && block.Kind == manuscript.Settings; ok {
			own = append(own, block.Settings)
		}
		return ok
	})
	if len(nodes) == 0 {
		return diag.Diagnostic{Severity: diag.Error, Code: "empty-manuscript", Place: diag.Place{File: sources[0].Name}, Message: "the manuscript has nothing to print"}
	}
	if err := p.opts.layIn(own); err != nil {
		return err
	}
	design, err := p.opts.design()
	if err != nil {
		return err
	}
	script, err := p.load(ctx, sources[0].Name, nodes)
	if err != nil {
		return err
	}
	p.take(compose.Manuscript(script, design))
	return nil
}

// layIn resolves the settings anew, with a manuscript's own among their layers.
func (o *Options) layIn(own []settings.File) error {
	if len(own) == 0 {
		return nil
	}
	s, problems := o.Settings.With(own...)
	if err := o.reportUntilFatal(problems); err != nil {
		return err
	}
	o.Settings = s
	return nil
}

// reportUntilFatal reports the problems of settings, except for the last error, which it returns.
func (o Options) reportUntilFatal(problems []diag.Diagnostic) error {
	for i, d := range slices.Backward(problems) {
		if d.Severity == diag.Error {
			o.reportAll(slices.Delete(problems, i, i+1))
			return d
		}
	}
	o.reportAll(problems)
	return nil
}
