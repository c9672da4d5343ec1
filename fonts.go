package chessdoc

import (
	"errors"
	"fmt"
	"io"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/fonts"
)

// maxFontSize is several times the largest CJK font, and stops a wrong file from filling memory.
const maxFontSize = 256 << 20

func (o Options) fontSet() (*fonts.Set, error) {
	family, _, err := o.family()
	if err != nil {
		return nil, err
	}
	fallbacks, err := o.readFonts(o.Settings.FontFallback)
	if err != nil {
		return nil, fmt.Errorf("font-fallback: %w", err)
	}
	return fonts.NewSet(fonts.Options{Family: family, Fallbacks: fallbacks})
}

func (o Options) readFonts(names []string) ([]fonts.File, error) {
	var files []fonts.File
	for _, name := range names {
		data, err := o.readFile(name, maxFontSize)
		if err != nil {
			return nil, err
		}
		files = append(files, fonts.File{Name: name, Data: data})
	}
	return files, nil
}

// readFile reads a file that a setting names.
func (o Options) readFile(name string, limit int64) ([]byte, error) {
	if o.Files == nil {
		return nil, fmt.Errorf("cannot open %s: Options.Files is nil", name)
	}
	f, err := o.Files.Open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(data)) > limit {
		err = fmt.Errorf("%s passes the limit of %d MiB", name, limit>>20)
	}
	return data, errors.Join(err, f.Close())
}

func missingCharacter(c rune) diag.Diagnostic {
	return diag.Diagnostic{
		Severity: diag.Warning,
		Code:     "missing-character",
		Message:  fmt.Sprintf("no font has the character %#U", c),
		Hint:     "set font-fallback to a TrueType file that has it",
	}
}
