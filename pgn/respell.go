package pgn

import (
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/diag"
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

// capitalised reads a piece's move such as "nf3". A letter that also names a file is left alone.
func (p *parser) capitalised(word string) (moveWord, bool) {
	if word[0] <= 'h' || word[0] > 'z' || !hasSquare(word) {
		return moveWord{}, false
	}
	move, ok := p.cutMove(strings.ToUpper(word[:1]) + word[1:])
	move.text, move.small = word[:len(move.text)], true
	return move, ok
}

// joinedMoves plays the first of two moves that lack the space between them, and reports whether it did.
func (p *parser) joinedMoves(s *lineState, t token) bool {
	first, ok := p.firstOfTwo(&s.position, p.source(t))
	if !ok {
		return false
	}
	p.report(diag.Note, "corrected-move", t, p.source(t)+" is read as two moves", "")
	t.end = t.start + len(first.text) + len(first.suffix)
	p.pos = t.end
	p.play(s, t, &first)
	return true
}

// firstOfTwo cuts a word such as "Nf3Nc6" or "Nc63.Bb5", if exactly one cut gives two legal moves.
func (p *parser) firstOfTwo(start *chess.Position, word string) (first moveWord, ok bool) {
	if len(word) > maxMoveWord {
		return first, false
	}
	readings := 0
	for cut := len("e4"); cut < len(word); cut++ {
		position := *start
		move, ok := p.tryMove(&position, word[:cut])
		if !ok || strings.HasSuffix(move.suffix, "N") { // a knight, not a novelty
			continue
		}
		if _, ok := p.tryMove(&position, strings.TrimPrefix(word[cut:], strconv.Itoa(position.MoveNumber())+".")); ok {
			first, readings = move, readings+1
		}
	}
	return first, readings == 1
}

// tryMove plays a word if it is a legal move that names its square or castles.
func (p *parser) tryMove(position *chess.Position, word string) (moveWord, bool) {
	move, ok := p.cutMove(word)
	if !ok || move.written.IsNull() || !hasSquare(word) && !strings.Contains(word, "-") {
		return move, false
	}
	_, _, err := position.Apply(move.written)
	return move, err == nil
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
