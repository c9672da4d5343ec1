package pgn

import "strings"

// firstMove returns where a game without tags begins, with the comments that
// introduce it, or the end of the text if all of it is prose.
func (p *parser) firstMove() int {
	l := p.lexer
	finished := endsInResult(l)
	intro, sawMoves := -1, false
	for first := true; ; first = false {
		t := l.next()
		if intro < 0 {
			intro = t.start
		}
		opensLine := first || t.breaks > 0 || intro < t.start
		switch next := l.peek(); t.kind {
		case endToken:
			return len(p.text)
		case commentToken:
			continue
		case numberToken:
			move := l.source(next)
			if strings.TrimRight(l.source(t), ".") == "1" && next.kind == wordToken &&
				(opensLine && p.opensPlay(move) || finished && hasSquare(move)) {
				return intro
			}
			sawMoves = sawMoves || hasSquare(move)
		case wordToken:
			// "a4 paper" is no game, nor is the tail of one.
			prose := next.kind == wordToken && !hasSquare(l.source(next))
			if opensLine && !sawMoves && !prose && p.opensPlay(l.source(t)) {
				return intro
			}
		default:
		}
		intro = -1
	}
}

// untaggedGameIn returns where a game without tags begins inside a comment
// that is still open at end, or end. Trying a line is slow, so only the comment's start is searched.
func untaggedGameIn(s string, open, end int) int {
	for i := open; ; {
		next := lineEnd(s[:end], i) + 1
		if next >= end || next-open > lookahead {
			return end
		}
		previous := trimSpace(s[i:next])
		i = next
		line := trimSpace(s[i:lineEnd(s[:end], i)])
		if line == "" {
			continue
		}
		if _, ok := ntrHeaderAt(s, i); ok {
			return i
		}
		last := previous[strings.LastIndexByte(previous, ' ')+1:]
		if _, n := resultAt(last); (n == len(last) || last == "*") && strings.HasPrefix(line, "1.") && opensMoves(s, i) {
			return i
		}
	}
}

func endsInResult(l lexer) bool {
	found := false
	for t := l.next(); t.kind != endToken; t = l.next() {
		found = t.kind == resultToken || found && t.kind != wordToken
	}
	return found
}

// opensPlay reports whether a word is a legal first move.
func (p *parser) opensPlay(word string) bool {
	move, ok := p.parseMove(word)
	if !ok {
		move, ok = p.firstOfTwo(&p.game.Start, word)
	}
	if !ok || !hasSquare(respell.Replace(word)) {
		return false
	}
	_, err := move.written.Resolve(&p.game.Start)
	return err == nil
}
