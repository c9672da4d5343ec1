package compose

import (
	"iter"
	"slices"
	"strings"

	"github.com/chessdoc/chessdoc/document"
)

// symbols adds a key to the signs that the document uses, which finish fills.
func (p *publication) symbols() {
	var t text
	t.add(p.locale.Words.Symbols, look{})
	p.heading(document.MainPart, 1, &t)
	p.reserve(document.MainPart, p.listColumns(), p.symbolLines)
}

// keyEntry is a sign and the name of its meaning among the language's words.
type keyEntry struct{ sign, meaning string }

func (h *house) keyEntries() []keyEntry {
	entries := []keyEntry{{"+", "check"}, {"#", "mate"}}
	for _, row := range signTable {
		if sg, _ := h.sign(row.nags[0]); sg.text != "" && row.meaning != "" {
			entries = append(entries, keyEntry{sg.text, row.meaning})
		}
	}
	return entries
}

func (p *publication) symbolLines() []document.Block {
	entries := p.keyEntries()
	used := usedSigns(p.doc, entries)
	var t text
	var lines []document.Block
	for _, entry := range entries {
		if used[entry.sign] {
			t.add(entry.sign+"\t", look{}.notation())
			t.add(p.locale.Words.Signs[entry.meaning], look{})
			lines = append(lines, t.paragraph(document.SymbolKey))
			delete(used, entry.sign) // "=" has two meanings, and the commoner comes first
		}
	}
	return lines
}

// usedSigns searches the finished text, so that signs typed in prose count too.
func usedSigns(doc *document.Document, entries []keyEntry) map[string]bool {
	var byFirstByte [256][]string // longest first: "!?" is not "!" and "?"
	for _, entry := range entries {
		list := append(byFirstByte[entry.sign[0]], entry.sign)
		slices.SortStableFunc(list, func(a, b string) int { return len(b) - len(a) })
		byFirstByte[entry.sign[0]] = list
	}
	used := map[string]bool{}
	for run := range chessRuns(doc) {
		for i := 0; i < len(run.Text); i++ {
			rest := run.Text[i:]
			candidates := byFirstByte[rest[0]]
			if k := slices.IndexFunc(candidates, func(s string) bool { return strings.HasPrefix(rest, s) }); k >= 0 {
				sign := candidates[k]
				initial := sign == "N" && strings.HasSuffix(strings.TrimRight(run.Text[:i], " "+nbsp), ",") // "[Short, N]"
				used[sign] = used[sign] || sign[0] > '~' || run.Kind == document.Notation && !initial && !startsMove(rest[len(sign):])
				i += len(sign) - 1
			}
		}
	}
	return used
}

// startsMove tells the N of "Nf3" and the = of "e8=Q" from the signs.
func startsMove(s string) bool {
	r := firstRune(s)
	return r != 'N' && isAlphanumeric(r) || r >= '♔' && r <= '♟'
}

// chessRuns yields the runs of the running text. Headers, captions and tables
// use the same characters for other things.
func chessRuns(doc *document.Document) iter.Seq[*document.Run] {
	return func(yield func(*document.Run) bool) {
		for _, section := range doc.Sections {
			for _, block := range section.Blocks {
				paragraph, ok := block.(*document.Paragraph)
				for i := 0; ok && paragraph.Style != document.GamePlayers && i < len(paragraph.Runs); i++ {
					if !yield(&paragraph.Runs[i]) {
						return
					}
				}
			}
		}
	}
}
