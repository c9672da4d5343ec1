package compose

import (
	"strconv"

	"github.com/chessdoc/chessdoc/document"
)

// heading is a heading and where it stands among the games.
type heading struct {
	*document.Paragraph
	gamesBefore int
}

// heading adds what t holds as a heading, and returns its anchor. One of the
// first level opens a chapter and spans the columns.
func (p *publication) heading(part document.Part, level int, t *text) document.Anchor {
	line := t.paragraph(document.Heading1 + document.Style(level-1))
	if line == nil || p.headed {
		return ""
	}
	p.headings = append(p.headings, heading{line, len(p.printed)})
	anchor := document.Anchor("heading_" + strconv.Itoa(len(p.headings)))
	line.Mark = &document.Mark{Anchor: anchor, Title: runsText(line.Runs), Level: level}
	if level == 1 {
		p.openChapter(line.Mark.Title)
	}
	columns := p.Columns
	if level == 1 && !p.underGrid() || p.spanning {
		columns = 1
	}
	section := p.section(part, columns)
	section.Blocks = append(section.Blocks, line)
	return anchor
}

// underGrid reports whether the next block would follow a grid of puzzles on its page,
// which may be nearly full. A word processor keeps a heading with its text
// only within one section, so there the heading goes into the columns.
func (p *publication) underGrid() bool {
	n := len(p.doc.Sections)
	if n == 0 || p.pageBreak || len(p.doc.Sections[n-1].Blocks) == 0 {
		return false
	}
	blocks := p.doc.Sections[n-1].Blocks
	table, ok := blocks[len(blocks)-1].(*document.Table)
	return ok && table.Rules == document.NoRules
}

// ownHeading adds a heading of the author's, under which the games that follow belong.
func (p *publication) ownHeading(level int, t *text) document.Anchor {
	anchor := p.heading(document.MainPart, level, t)
	if anchor != "" {
		p.depth = level
		p.chapters++
	}
	return anchor
}
