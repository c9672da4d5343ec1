package pgn

import "math"

// lineWidth is the longest line of PGN's export format.
const lineWidth = 79

// page fills lines with words. A word is appended first and moved to a new line
// afterwards, by turning the space before it into a line break, so nothing is measured twice.
type page struct {
	text  []byte
	width int
	line  int  // where the current line begins
	gap   int  // the latest space at which it may break
	glued bool // the next word needs no space before it
}

func pageAfter(text []byte) page {
	return page{text: text, width: lineWidth, line: len(text), glued: true}
}

// endlessPage never breaks a line.
func endlessPage() page { return page{width: math.MaxInt, glued: true} }

// space ends a word.
func (p *page) space() {
	if p.glued {
		p.glued = false
		return
	}
	p.fit()
	p.gap = len(p.text)
	p.text = append(p.text, ' ')
}

func (p *page) fit() {
	if len(p.text)-p.line > p.width && p.gap > p.line {
		p.text[p.gap], p.line = '\n', p.gap+1
	}
}

func (p *page) newLine() {
	p.fit()
	p.text = append(p.text, '\n')
	p.line = len(p.text)
}

func (p *page) write(s string) { p.text = append(p.text, s...) }

// prose writes a comment's text. It keeps the line breaks, and adds more at single
// spaces, but none inside a command or before what would look like a tag or an escape.
func (p *page) prose(s string) {
	from, inCommand := 0, false
	for i := range len(s) {
		switch s[i] {
		case '[':
			inCommand = inCommand || i+1 < len(s) && s[i+1] == '%'
		case ']':
			inCommand = false
		case '\n':
			p.write(s[from:i])
			p.newLine()
			from = i + 1
		case ' ':
			if !inCommand && i > 0 && i+1 < len(s) && s[i-1] > ' ' && mayStartLine(s[i+1:]) {
				p.write(s[from:i])
				p.space()
				from = i + 1
			}
		}
	}
	p.write(s[from:])
}

func mayStartLine(s string) bool {
	return s[0] > ' ' && s[0] != '%' && (s[0] != '[' || len(s) > 1 && s[1] == '%')
}
