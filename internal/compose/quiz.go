package compose

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/chessdoc/chessdoc/document"
	"github.com/chessdoc/chessdoc/pgn"
	"github.com/chessdoc/chessdoc/settings"
)

// puzzle is a game whose start is the question and whose moves are the answer.
type puzzle struct {
	*pgn.Game
	number int
	house  *house
}

// Quiz composes sheets of puzzles and their key. Each game starts from the
// position to be solved, and its moves, if any, are the solution.
func Quiz(games []*pgn.Game, design Design) Result {
	p, s := newPublication(design), design.Settings
	title := s.Title
	if title == "" {
		title = p.locale.Words.Quiz
		p.doc.Title = title
	}
	puzzles := p.numberPuzzles(p.house, games)
	if s.Solutions != settings.SolutionsOnly {
		head := p.sheetHead(title)
		p.addAcross(document.MainPart, p.grid(p.house, puzzles, head))
	}
	if s.Solutions == settings.SolutionsOnly || s.Solutions == settings.SolutionsAtEnd && len(p.unanswered) > 0 {
		p.breakTo(document.NewPage)
		var t text
		p.phrase(&t, joinKnown(": ", s.Title, p.locale.Words.Solutions))
		p.heading(document.MainPart, 1, &t)
		p.solutions()
	}
	return p.finish()
}

// numberPuzzles numbers puzzles through the document, and notes those that await a key.
func (p *publication) numberPuzzles(h *house, games []*pgn.Game) []puzzle {
	puzzles := make([]puzzle, len(games))
	for i, game := range games {
		p.result.Puzzles++
		puzzles[i] = puzzle{game, p.FirstDiagram - 1 + p.result.Puzzles, h}
		if len(game.Main.Plies) > 0 || game.Main.Fault != nil {
			p.unanswered = append(p.unanswered, puzzles[i])
		} else {
			p.result.Unsolved++
		}
	}
	return puzzles
}

// sheetHead adds the title and the lines for name and date, and returns their height.
func (p *publication) sheetHead(title string) document.Length {
	var t text
	p.phrase(&t, title)
	lines := t.appendParagraph(nil, document.SheetTitle)
	p.phrase(&t, p.Subtitle)
	lines = t.appendParagraph(lines, document.Subtitle)
	lines = append(lines, p.nameLine())

	var height document.Length
	if p.logo != nil {
		p.addLogo()
		height = p.logoHeight() + p.doc.Styles.Paragraphs[document.Logo].SpaceAfter
	}
	for _, line := range lines {
		part := document.Masthead
		if line.Style == document.NameLine {
			part = document.MainPart
		}
		p.addAcross(part, line)
		height += p.height(line, p.textWidth())
	}
	return height
}

func (h *house) nameLine() *document.Paragraph {
	blanks := h.locale.Words.Name + nbsp + "\t" + nbsp + nbsp + h.locale.Words.Date + nbsp + "\t"
	return &document.Paragraph{Style: document.NameLine, Runs: []document.Run{{Text: blanks}}}
}

// height estimates the room that a paragraph takes, never too low for ordinary text.
func (p *publication) height(line *document.Paragraph, width document.Length) document.Length {
	style := &p.doc.Styles.Paragraphs[line.Style]
	lines := 1 + int(estimateWidth(runsText(line.Runs), style.Size)/width)
	return style.SpaceBefore + style.Leading*document.Length(lines) + style.RuleGap + style.RuleBelow + style.SpaceAfter
}

// question sets a puzzle's board with nothing that gives the answer away unasked.
func (s *gameSetter) question(z puzzle) question {
	s.house, s.game = s.usual.forComments(z.Game), z.Game
	intro := s.readOpening()
	if !s.IsSet("diagram-arrows") {
		intro.arrows, intro.marks = nil, nil
	}
	f := s.newFigure(&z.Start, &intro)
	f.Narrow = true
	f.Diagram.TurnMark = f.Diagram.TurnMark || !hasMarker(s.QuizCaption, 'm') && !hasMarker(s.QuizCaption, 'c')

	values := s.moverFields(&z.Start)
	values['d'] = words(strconv.Itoa(z.number))
	values['v'] = signs(verdict(z.Result))
	halves := divide(s.QuizCaption.Parts)
	style := document.QuizCaptionCenter
	if s.fill(halves[0], values); len(halves) > 1 {
		style = document.QuizCaption
		s.add("\t", look{})
		s.fill(halves[1], values)
	}
	f.Above = s.appendParagraph(nil, style)

	s.hint(&intro)
	if s.AnswerLines == 0 {
		return question{f, s.paragraph(document.Caption)}
	}
	f.Below = s.appendParagraph(nil, document.Caption)
	for range s.AnswerLines {
		f.Below = append(f.Below, &document.Paragraph{Style: document.AnswerLine, Runs: []document.Run{{Text: "\t"}}})
	}
	return question{Figure: f}
}

// verdict is the evaluation that a result implies.
func verdict(result pgn.Result) string {
	return map[pgn.Result]string{pgn.WhiteWins: "+−", pgn.BlackWins: "−+", pgn.Draw: "="}[result]
}

// hint appends what quiz-hint asks to be shown under a board.
func (s *gameSetter) hint(intro *notes) {
	switch s.QuizHint {
	case settings.HintNone:
	case settings.HintPlayers:
		s.phrase(&s.text, s.source(s.game.Tags))
	case settings.HintThemes:
		s.phrase(&s.text, themeWords(s.game.Tags.Get("Themes")))
	case settings.HintComment:
		for _, it := range intro.items {
			s.comment(it.text)
		}
	}
}

// themeWords makes "back rank mate, mate in 2" of "backRankMate mateIn2".
func themeWords(themes string) string {
	var b strings.Builder
	last := ' '
	for _, r := range strings.Join(strings.Fields(themes), ", ") {
		if unicode.IsLower(last) && unicode.IsDigit(r) || (unicode.IsLower(last) || unicode.IsDigit(last)) && unicode.IsUpper(r) {
			b.WriteByte(' ')
		}
		b.WriteRune(unicode.ToLower(r))
		last = r
	}
	return b.String()
}
