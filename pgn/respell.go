package pgn

import (
	"strings"
)

// respell undoes what word processors and keyboards do to a move: invisible
// characters, Cyrillic letters that look like Latin ones, and older check signs.
// Cyrillic capitals that name pieces are left alone.
var respell = strings.NewReplacer(
	"\u00AD", "", "\u2060", "", "\uFE0E", "", "\uFE0F", "",
	"а", "a", "с", "c", "е", "e", "х", "x", "О", "O", "†", "+", "‡", "#", "ch", "+",
)

// spacedMove plays a move typed as three words, such as "e2 - e4" or "N x d5",
// and reports whether it did. It is tried only when t alone is no legal move.
func (p *parser) spacedMove(s *lineState, t token) bool {
	ahead := p.lexer
	link, last := ahead.next(), ahead.next()
	if mark := plainDashes(p.source(link)); len(mark) != 1 || !strings.Contains("-x:", mark) || last.kind != wordToken {
		return false
	}
	move, ok := p.parseMove(p.source(t) + p.source(link) + p.source(last))
	if !ok {
		return false
	}
	if _, err := move.written.Resolve(&s.position); err != nil {
		return false
	}
	p.lexer, t.end = ahead, last.end
	p.play(s, t, &move)
	return true
}

// respelled reads a word that is a move once it is respelled.
func (p *parser) respelled(word string) (moveWord, bool) {
	if !hasSquare(respell.Replace(word)) && !strings.Contains(word, "О") {
		return moveWord{}, false
	}
	return p.cutMove(respell.Replace(word))
}

// asideInParentheses takes "(!)", "(e.p.)" or a final "(1-0)", and reports whether it met one.
func (p *parser) asideInParentheses(s *lineState) bool {
	ahead := p.lexer
	t := ahead.next()
	if ahead.next().kind != closeToken || len(p.plies) == s.plies {
		return false
	}
	switch word := p.source(t); {
	case t.kind == resultToken && p.depth == 0 && ahead.peek().kind == endToken:
		p.resultToken(t)
	case t.kind == wordToken && (isAfterthought(word) || strings.Trim(word, "!?") == "" && p.signs(word, t)):
	default:
		return false
	}
	p.lexer = ahead
	return true
}
