package office

import (
	"strings"
	"unicode/utf8"
)

// Escape returns text as XML character data or as an attribute's value in double
// quotes. A character that XML forbids becomes U+FFFD.
func Escape(text string) string {
	if isPlain(text) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if e := entity(r); e != "" {
			b.WriteString(e)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func isPlain(text string) bool {
	for _, r := range text {
		if (r <= '>' || r >= utf8.RuneError) && entity(r) != "" {
			return false
		}
	}
	return true
}

func entity(r rune) string {
	switch r {
	case '<':
		return "&lt;"
	case '>':
		return "&gt;"
	case '&':
		return "&amp;"
	case '"':
		return "&quot;"
	case '\t':
		return "&#9;"
	case '\n':
		return "&#10;"
	case '\r':
		return "&#13;"
	}
	if r < ' ' || utf8.RuneError <= r && r <= 0xFFFF {
		return "\ufffd"
	}
	return ""
}
