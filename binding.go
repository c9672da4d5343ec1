package chessdoc

import (
	"fmt"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/document"
)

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
