package chessdoc

import (
	"context"
	"fmt"
	"io"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/diagram"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/fonts"
	"github.com/chessdoc/chessdoc/internal/compose"
	"github.com/chessdoc/chessdoc/layout"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/render/pdf"
)

// The formats that hold one diagram, beside PDF.
const (
	PNG Format = "png"
	SVG Format = "svg"
)

// DiagramOf returns the diagram of a FEN, as the diagram settings ask.
func DiagramOf(fen string, opts Options) (diagram.Diagram, error) {
	position, err := parseFEN(fen, diag.Place{})
	if err != nil {
		return diagram.Diagram{}, err
	}
	return compose.NewFinder(opts.withDefaults().Settings).Board(&position), nil
}

func parseFEN(fen string, place diag.Place) (chess.Position, error) {
	position, err := chess.ParseFEN(fen)
	if err != nil {
		return position, diag.Diagnostic{Severity: diag.Error, Code: "bad-fen", Place: place, Message: err.Error()}
	}
	return position, nil
}

// Diagrams returns the diagrams that the sources' games would print with, in
// their order. It reads the same kinds of source as [Quiz], or a manuscript.
func Diagrams(ctx context.Context, sources []Source, opts Options) ([]diagram.Diagram, error) {
	if hasManuscript(sources) {
		return manuscriptDiagrams(ctx, sources, opts)
	}
	p := &Publication{opts: opts.withDefaults()}
	finder := compose.NewFinder(p.opts.Settings)
	// A game is set once to see whether it counts, and again if it is drawn, so that a sample stays small.
	games, err := p.sample(ctx, sources, p.opts.Settings, func(game *pgn.Game) []*pgn.Game {
		if len(finder.Diagrams(game)) == 0 {
			return nil
		}
		return []*pgn.Game{game}
	})
	for _, remark := range p.Remarks {
		p.opts.Report(diag.Diagnostic{Severity: diag.Warning, Code: "choice-made", Message: remark})
	}
	var diagrams []diagram.Diagram
	for _, game := range games {
		diagrams = append(diagrams, finder.Diagrams(game)...)
	}
	return diagrams, err
}

// manuscriptDiagrams returns every board of a manuscript, those of its puzzles too.
func manuscriptDiagrams(ctx context.Context, sources []Source, opts Options) ([]diagram.Diagram, error) {
	p, err := Compose(ctx, sources, opts)
	if err != nil {
		return nil, err
	}
	var diagrams []diagram.Diagram
	for _, section := range p.document.Sections {
		diagrams = appendDiagrams(diagrams, section.Blocks)
	}
	if len(diagrams) == 0 {
		return nil, diag.Diagnostic{
			Severity: diag.Error, Code: "too-few-positions", Place: diag.Place{File: sources[0].Name}, Message: "the manuscript has no diagram",
		}
	}
	return diagrams, nil
}

func appendDiagrams(diagrams []diagram.Diagram, blocks []document.Block) []diagram.Diagram {
	for _, block := range blocks {
		switch b := block.(type) {
		case *document.Figure:
			diagrams = append(diagrams, b.Diagram)
		case *document.Table:
			for _, row := range b.Rows {
				for _, cell := range row.Cells {
					diagrams = appendDiagrams(diagrams, cell.Blocks)
				}
			}
		}
	}
	return diagrams
}

// looseDiagramSize is that of a diagram without a column to suit.
var looseDiagramSize = document.Millimetres(50)

// WriteDiagram writes one diagram as PNG, SVG or PDF, in the size that the settings give it.
func WriteDiagram(w io.Writer, d *diagram.Diagram, format Format, opts Options) error {
	s := opts.withDefaults().Settings
	side := s.DiagramSize
	if side == 0 {
		side = looseDiagramSize
	}
	switch format {
	case PNG:
		pixels := (int64(side)*int64(s.DiagramDPI) + int64(document.Inch)/2) / int64(document.Inch)
		return d.WritePNG(w, diagram.PNGOptions{Side: int(pixels), DPI: s.DiagramDPI})
	case SVG:
		return d.WriteSVG(w, side.Points())
	case PDF:
		width, height := d.Extent()
		area := layout.Rect{Width: side.Scale(width, diagram.Side), Height: side.Scale(height, diagram.Side)}
		page := layout.Page{Width: area.Width, Height: area.Height, Number: 1, Boards: []layout.Board{{Rect: area, Diagram: d}}}
		set, err := fonts.NewSet(fonts.Options{})
		if err != nil {
			return err
		}
		return pdf.Write(w, &layout.Book{Pages: []layout.Page{page}}, set, pdf.Options{Title: d.FEN, Language: s.Language, Created: opts.Created})
	default:
		return fmt.Errorf("a diagram cannot be written as %q", format)
	}
}
