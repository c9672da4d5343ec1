package compose

import (
	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/internal/locale"
	"github.com/chessdoc/chessdoc/settings"
)

// house is a house style: the settings, and what follows from them. It never
// changes, so the goroutines that set games share one.
type house struct {
	*settings.Settings
	locale         *locale.Locale
	notation       chess.Notation
	commentLetters chess.Letters
	aliases        aliases
	// inEnglish is the house for a game whose comments use English letters. It
	// is nil unless one of those could be taken for another piece.
	inEnglish *house
}

func newHouse(s *settings.Settings) *house {
	h := &house{Settings: s, locale: locale.Get(s.Language), aliases: newAliases(s.Aliases)}
	h.notation = chess.Notation{
		Letters:   chess.Figurines(),
		Long:      s.Notation == settings.LongNotation,
		Castling:  string(s.Castling),
		Promotion: "=",
	}
	if s.Pieces == settings.LetterPieces {
		h.notation.Letters = h.locale.Letters
	}
	h.commentLetters = h.locale.Letters
	if s.CommentLanguage != "" {
		h.commentLetters = locale.Get(s.CommentLanguage).Letters
	} else if clashesWithEnglish(h.commentLetters) {
		english := *h
		english.commentLetters = chess.English()
		h.inEnglish = &english
	}
	return h
}

// Wide enough that the eye does not jump from one column into the next.
var columnGap = document.Millimetres(7)

// textSection returns an empty section in the columns of the running text.
func (h *house) textSection() document.Section {
	return document.Section{
		Page:    document.Page{Width: h.Page.Width, Height: h.Page.Height, Margins: h.Margins, Mirrored: h.Mirror},
		Columns: h.Columns,
		Gap:     columnGap,
	}
}
