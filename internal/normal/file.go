package normal

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/chessdoc/chessdoc/diag"
	"github.com/chessdoc/chessdoc/internal/decode"
	"github.com/chessdoc/chessdoc/pgn"
)

// maxFileSize is the limit of a .cfg file, in bytes.
const maxFileSize = 1 << 20

// Parse reads a .cfg file. Its error is a [diag.Diagnostic].
func Parse(file string, data []byte) (Config, error) {
	problem := diag.Diagnostic{Severity: diag.Error, Code: "bad-switch", Place: diag.Place{File: file}}
	if len(data) > maxFileSize {
		problem.Code, problem.Message = "limit", "the file passes the limit of 1 MiB for a .cfg file"
		return Config{}, problem
	}
	config := defaults()
	e := editor{Config: &config}
	switchLine := regexp.MustCompile(`^\[([^=]*=.*?)\]\s*(?:\*.*)?$`)
	for i, line := range lines(data) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '*' {
			continue
		}
		if match := switchLine.FindStringSubmatch(line); match == nil {
			problem.Message = fmt.Sprintf("%.40q is no switch", line)
			problem.Hint = "a .cfg file has one [name=value] a line, and comments that start with *"
		} else if err := e.set(match[1]); err != nil {
			problem.Message = err.Error()
		} else {
			continue
		}
		problem.Place.Line = i + 1
		return Config{}, problem
	}
	if err := e.finish(); err != nil {
		problem.Message = err.Error()
		return Config{}, problem
	}
	return config, nil
}

// lines decodes a file up to the Ctrl-Z that ended it under DOS.
func lines(data []byte) []string {
	text, _, _ := strings.Cut(decode.File(data), "\x1a")
	return strings.Split(text, "\n")
}

// File returns the configuration as a .cfg file that spells out every switch.
func (c *Config) File() []byte {
	text := []byte("* Switches for chessdoc normalize\n")
	if c.FmtIn != pgn.Detect {
		text = fmt.Appendf(text, "[fmtIn=%s]\n", formatNames[c.FmtIn])
	}
	text = fmt.Appendf(text, "[fmtOut=%s]\n", formatNames[c.FmtOut])
	for _, pair := range c.BracketIn {
		text = fmt.Appendf(text, "[bracketIn=\"%s\"]\n", pair)
	}
	for _, t := range c.toggles() {
		value := 0
		if *t.on {
			value = 1
		}
		text = fmt.Appendf(text, "[%s=%d]\n", t.name, value)
	}
	return text
}
