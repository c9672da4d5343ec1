package pgn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
)

// lineState is a line while it is being read.
type lineState struct {
	Line
	before, position chess.Position // around the latest ply
	plies, notes     int            // where the line's part of the parser's stacks begins
	number           token          // the move number that awaits its move, if any
	early            []earlyVariation
}

// earlyVariation is a variation that was written before the move that it replaces.
type earlyVariation struct {
	note   Note
	source token
}

// line reads the main line or a variation, up to its end. With a reason, none of it is verified.
func (p *parser) line(start chess.Position, reason string) Line {
	s := lineState{position: start, plies: len(p.plies), notes: len(p.notes)}
	if p.depth == 0 {
		s.notes = 0 // comments between the tags
	}
	if reason != "" {
		p.fail(&s, reason)
	}
	return p.readLine(&s)
}

func (p *parser) readLine(s *lineState) Line {
	for p.fatal == nil {
		t := p.next()
		if t.kind == endToken || t.kind == closeToken && p.depth > 0 {
			p.closed = t.kind == closeToken
			break
		}
		switch t.kind {
		case wordToken:
			p.word(s, t)
		case numberToken:
			p.number(s, t)
		case openToken:
			p.parenthesis(s, t)
		case closeToken:
			p.stray(t)
		case resultToken:
			p.resultToken(t)
		case unclosedToken:
			p.unclosedComment(s, t)
		default:
			p.annotation(t)
		}
	}
	p.settleNotes(s)
	for _, early := range s.early { // no move came for them to replace
		s.Intro = append(s.Intro, Note{Kind: Comment, Text: p.source(early.source), at: early.note.at})
	}
	if len(p.plies) > s.plies {
		s.Plies = slices.Clone(p.plies[s.plies:])
		p.plies = p.plies[:s.plies]
	}
	return s.Line
}

// settleNotes gives the stacked notes to what they follow.
func (p *parser) settleNotes(s *lineState) {
	stacked := p.notes[s.notes:]
	if len(stacked) == 0 {
		return
	}
	if len(stacked) > len(p.slab) {
		const slabSize = 32
		p.slab = make([]Note, max(slabSize, len(stacked)))
	}
	n := copy(p.slab, stacked)
	notes := p.slab[:n:n]
	p.slab, p.notes = p.slab[n:], p.notes[:s.notes]
	switch {
	case s.Fault != nil:
		s.Fault.Rest = notes
	case len(p.plies) == s.plies:
		s.Intro = notes
	default:
		p.plies[len(p.plies)-1].Notes = notes
	}
}

// fail stops verifying a line. What follows becomes the rest of its fault.
func (p *parser) fail(s *lineState, reason string) {
	p.settleNotes(s)
	s.Fault = &Fault{Reason: reason}
}

// number takes a move number. Its value is not needed: the position knows it.
func (p *parser) number(s *lineState, t token) {
	for p.dotsFollow() { // "27. ..."
		t.end = p.next().end
	}
	bare := isDigit(p.text[t.end-1])
	switch {
	case s.Fault != nil:
		s.number = t
		if next := p.peek(); next.kind != wordToken || next.start > t.end {
			p.flushNumber(s)
		}
	case !bare || p.peek().kind == wordToken:
		s.number = t
	case p.peek().kind == endToken && (p.source(t) == "0" || p.source(t) == "1"):
		p.cutOffResult(t)
	default:
		p.stray(t)
	}
}

func (p *parser) dotsFollow() bool {
	rest := strings.TrimLeft(p.text[p.pos:], " \n")
	return (strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "…")) && p.peek().kind == numberToken
}

// flushNumber keeps a waiting move number as unchecked text.
func (p *parser) flushNumber(s *lineState) {
	if s.number.kind == numberToken {
		p.notes = append(p.notes, Note{Kind: Unchecked, Text: strings.Join(strings.Fields(p.source(s.number)), "")})
		s.number = token{}
	}
}

// annotation takes a comment or a NAG.
func (p *parser) annotation(t token) {
	switch text := p.source(t); {
	case t.kind == nagToken:
		if nag, err := strconv.ParseUint(text[1:], 10, 16); err == nil {
			p.notes = append(p.notes, Note{Kind: Sign, NAG: NAG(nag), at: p.locate(t.start)})
		} else {
			p.report(diag.Warning, "unknown-nag", t, clip(text)+" is no annotation glyph and is left out", "glyphs run from $0 to $255")
		}
	case t.kind == commentToken:
		p.comment(text[1:len(text)-1], t)
	case t.kind == remarkToken:
		p.comment(strings.TrimLeft(text, ";"), t)
	case t.kind == escapeToken:
		p.escapes = append(p.escapes, text)
		p.report(diag.Note, "text-between-games", t, "a line that starts with % is part of no game", "")
	case text == "[":
		p.stray(t)
	case text == "[#]" || text == "[D]" || strings.HasPrefix(text, "[%"):
		p.comment(text, t)
	default:
		p.comment(text[1:len(text)-1], t)
	}
}

func (p *parser) comment(text string, t token) {
	if text = trimSpace(text); text != "" {
		p.notes = append(p.notes, Note{Kind: Comment, Text: text, at: p.locate(t.start)})
	}
}

func (p *parser) unclosedComment(s *lineState, t token) {
	const reason = "a comment is never closed"
	p.report(diag.Error, "unclosed-comment", token{start: t.start, end: t.start + 1}, reason, "end it with }")
	p.unclosed = true
	if s.Fault == nil {
		p.fail(s, reason)
		p.flushNumber(s)
	}
	text := trimSpace(p.text[t.start+1 : t.end])
	last := strings.LastIndexAny(text, " \n") + 1
	if result, n := resultAt(text[last:]); n == len(text)-last || text[last:] == "*" {
		if text = text[:last]; p.game.Result == Unfinished {
			p.game.Result = result
		}
	}
	p.comment(text, t)
}

func (p *parser) stray(t token) {
	if !p.full(diag.Warning) {
		p.report(diag.Warning, "stray-text", t, fmt.Sprintf("the stray %q is left out", clip(p.source(t))), "")
	}
}

func (p *parser) resultToken(t token) {
	if p.depth > 0 && p.peek().kind != endToken {
		if p.source(t) != "*" { // the outcome of a game that the variation quotes
			p.comment(p.source(t), t)
		}
		return
	}
	result, _ := resultAt(p.source(t))
	p.result(result, t)
}

func (p *parser) cutOffResult(t token) {
	p.report(diag.Warning, "bad-result", t, fmt.Sprintf("the result %q is cut off", p.source(t)), "write 1-0, 0-1, 1/2-1/2 or *")
}

// parenthesis reads what a "(" opens: a variation, or a remark in prose.
func (p *parser) parenthesis(s *lineState, open token) {
	if p.depth == maxDepth {
		p.limit(open, "the game passes the limit of 4,096 levels of nested variations")
		return
	}
	if s.Fault == nil && p.opensProse() && p.proseInParentheses(open) {
		return
	}
	at, first := p.locate(open.start), len(p.plies) == s.plies
	inner := lineState{position: s.before, plies: len(p.plies), notes: len(p.notes)}
	switch {
	case s.Fault != nil:
		inner.Fault = &Fault{}
	case first:
		inner.position = s.position
	}
	p.depth++
	line := p.readLine(&inner)
	p.depth--
	if !p.closed && !p.unclosed {
		p.unclosed = true
		p.report(diag.Error, "unclosed-variation", open, "a variation is never closed", "end it with )")
	}
	switch note := (Note{Kind: Variation, Line: &line, at: at}); {
	case len(line.Intro) == 0 && len(line.Plies) == 0 && (line.Fault == nil || len(line.Fault.Rest) == 0):
		p.report(diag.Note, "empty-variation", token{start: p.pos - 1, end: p.pos}, "an empty variation is left out", "")
	case first && s.Fault == nil:
		s.early = append(s.early, earlyVariation{note, token{start: open.start, end: p.pos}})
	default:
		p.notes = append(p.notes, note)
	}
}

// opensProse reports whether the coming text starts with something other than a move.
func (p *parser) opensProse() bool {
	ahead := p.lexer
	for figure := false; ; {
		t := ahead.next()
		word := p.source(t)
		switch t.kind {
		case numberToken:
			if !isDigit(word[len(word)-1]) {
				return false
			}
			figure = true
		case wordToken:
			if _, isMove := p.parseMove(word); isMove || hasSquare(word) {
				return false
			}
			if _, isSign := parseSigns(word); !isSign && !isStray(word) {
				return true
			}
			figure = true
		case closeToken, resultToken:
			return figure || t.kind == resultToken
		case endToken, openToken, unclosedToken:
			return false
		default:
		}
	}
}

// proseInParentheses takes the text up to the matching ")" as a comment, if there is one.
func (p *parser) proseInParentheses(open token) bool {
	ahead := p.lexer
	for depth := 1; depth > 0; {
		if p.unbalanced {
			return false
		}
		switch ahead.next().kind {
		case openToken:
			depth++
		case closeToken:
			depth--
		case endToken:
			p.unbalanced = true // searching again would be quadratic
		default:
		}
	}
	p.lexer = ahead
	whole := token{start: open.start, end: p.pos}
	p.report(diag.Note, "prose-variation", whole, "text in parentheses that is no line of moves is read as a comment", "")
	p.comment(p.source(whole), whole)
	return true
}
