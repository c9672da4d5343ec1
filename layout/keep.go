package layout

// bond says how firmly a strip holds to the one before it.
type bond uint8

const (
	free         bond = iota
	inParagraph       // between two lines
	afterHyphen       // the reader would carry half a word to the next column
	afterLead         // a keep that may yield
	beforeFigure      // a figure belongs to the text that leads to it
	loosened          // a keep that cannot hold
	kept              // from here on a column breaks only when it has no choice
	widowed           // a break would leave a paragraph's first or last line alone
)

// breakCost weighs a column break against a column's stretch (see extent.cost).
func (b bond) breakCost() int64 {
	return [...]int64{
		free:         0,
		inParagraph:  10,
		afterHyphen:  150,
		afterLead:    700,
		beforeFigure: 900,
		loosened:     3000,
		kept:         costBrokenKeep,
		widowed:      2 * costBrokenKeep,
	}[b]
}

// bind works out the bonds between blocks.
func bind(strips []strip) {
	for i := range strips {
		s := &strips[i]
		s.bond = s.own
		switch {
		case i == 0:
		case strips[i-1].is(keepsNext), i > 1 && strips[i-2].is(keepsNext) && isSecondLine(&strips[i-1], s):
			s.bond = max(s.bond, kept)
		case s.kind == figureStrip && strips[i-1].kind == lineStrip:
			s.bond = max(s.bond, beforeFigure)
		case strips[i-1].is(leads), s.is(closes) && s.own == free: // a passage's last line, alone
			s.bond = max(s.bond, afterLead)
		}
	}
}

// isSecondLine reports whether s carries on from the line before it, so that a
// heading needs both. Another heading starts something new.
func isSecondLine(before, s *strip) bool {
	heading := s.kind == boxStrip || s.is(heads) || s.is(marked) && s.is(keepsNext)
	return before.kind == lineStrip && !heading
}

// loosen gives up each chain of keeps that is taller than a column. It has to
// break somewhere, and should not leave a hole before it as well.
func loosen(strips []strip, height length) {
	for from := 0; from < len(strips); {
		to, tall := from+1, int64(strips[from].height)
		for ; to < len(strips) && strips[to].bond >= kept; to++ {
			tall += int64(strips[to-1].after + strips[to].before + strips[to].height)
		}
		for i := from + 1; i < to && tall > int64(height); i++ {
			if strips[i].bond == kept {
				strips[i].bond = loosened
			}
		}
		from = to
	}
}
