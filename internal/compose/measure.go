package compose

import (
	"strings"
	"unicode"

	"github.com/chessdoc/chessdoc/document"
)

// estimateWidth guesses how wide a text is, a little too generously. It is for
// decisions that must hold in every format, whichever font sets the text.
func estimateWidth(text string, size document.Length) document.Length {
	hundredths := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" \u00a0.,:;!'’()[]-fijlrt", r):
			hundredths += 31
		case r == 'm' || r == 'w' || r == '½' || unicode.IsUpper(r):
			hundredths += 76
		case r > unicode.MaxLatin1 && !unicode.IsLower(r):
			hundredths += 90
		default:
			hundredths += 51
		}
	}
	const widest = 1000 * 100 // a thousand ems: more only overflows a Length
	return size.Scale(min(hundredths, widest), 100)
}

func runsText(runs []document.Run) string {
	var b strings.Builder
	for _, run := range runs {
		b.WriteString(run.Text)
	}
	return b.String()
}

// textWidth is the width of all columns together.
func (h *house) textWidth() document.Length { return h.Page.Width - h.Margins.Left - h.Margins.Right }

// textHeight is the height of a full column.
func (h *house) textHeight() document.Length { return h.Page.Height - h.Margins.Top - h.Margins.Bottom }
