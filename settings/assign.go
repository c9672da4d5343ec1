package settings

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/diag"
)

// Assignment gives one setting a value, as --set does.
type Assignment struct {
	Key   string // the long name or OoChess's
	Value string // taken as it is: quotes and semicolons are part of it
}

// ParseAssignment reads "key=value". As in a file, the value may stand in quotes.
func ParseAssignment(s string) (Assignment, error) {
	name, text, ok := strings.Cut(s, "=")
	if !ok {
		return Assignment{}, fmt.Errorf("expected key=value, not %q", s)
	}
	if l := (line{chars: []rune(s)}); l.parse() == nil && l.quoted {
		text = strings.ReplaceAll(l.text(l.value), `\"`, `"`)
	} else {
		text = strings.TrimSpace(text)
	}
	return Assignment{Key: strings.TrimSpace(name), Value: text}, nil
}

// Set gives a setting a value as the user's own. The error is a [diag.Diagnostic].
func (s *Settings) Set(name, text string) error {
	if problems := s.applyAssignment(Assignment{name, text}, true); problems != nil {
		return problems[0]
	}
	return nil
}

func (s *Settings) applyAssignment(a Assignment, byUser bool) []diag.Diagnostic {
	k, ok := lookup(a.Key)
	if !ok {
		return []diag.Diagnostic{unknownKey(a.Key, diag.Error)}
	}
	if err := s.assign(k, value{text: a.Value}, byUser); err != nil {
		problem, _ := badValue(a.Key, err)
		return []diag.Diagnostic{problem}
	}
	return nil
}

// assign is the one way in which a setting changes.
func (s *Settings) assign(k key, v value, byUser bool) error {
	v.text, v.number = strings.ReplaceAll(v.text, "\t", " "), k.number
	if !utf8.ValidString(v.text) {
		return &valueError{message: "the value is not valid UTF-8"}
	}
	if i := strings.IndexFunc(v.text, unicode.IsControl); i >= 0 {
		return &valueError{message: "the value holds a control character", offset: utf8.RuneCountInString(v.text[:i]), length: 1}
	}
	if err := k.declared.kind.set(s, v); err != nil {
		return err
	}
	s.layers = nil // they no longer tell the whole story
	if s.written == nil {
		s.written = map[string]written{}
	}
	s.written[k.name] = written{text: k.declared.kind.spell(s, v), byUser: byUser}
	return nil
}

func unknownKey(name string, severity diag.Severity) diag.Diagnostic {
	return diag.Diagnostic{
		Severity: severity,
		Code:     "unknown-setting",
		Message:  fmt.Sprintf("unknown setting %.60q", name),
		Hint:     "did you mean " + nearest(name) + "?",
	}
}

// badValue describes a refused value, and the part of it that is at fault, if not all.
func badValue(name string, err error) (diag.Diagnostic, span) {
	d := diag.Diagnostic{Severity: diag.Error, Code: "bad-setting", Message: name + ": " + err.Error()}
	e, ok := errors.AsType[*valueError](err)
	if !ok {
		return d, span{}
	}
	d.Hint = e.hint
	return d, span{e.offset, e.offset + e.length}
}
