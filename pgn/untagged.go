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

// restartSearch looks for the "1." of a game without tags after one without a result.
type restartSearch struct {
	tagged bool // the chunk has a header
	begun  bool // White's first move was seen
}

// another reports whether the "1." at t, which l has just passed, begins another game.
func (r *restartSearch) another(l lexer, t, previous token, depth, words int) bool {
	if r.tagged && words <= 1 {
		return false
	}
	next := l.next()
	if next.kind != wordToken {
		return false
	}
	if !r.tagged && depth == 0 && isWhitesFirst(l.source(next)) {
		if r.begun && t.breaks > 0 {
			return true
		}
		r.begun = true
	}
	return words > 1 && standsApart(t, previous, depth)
}

// standsApart reports whether a game without tags may begin at t, although the
// one before it lacks its result or a ")".
func standsApart(t, previous token, depth int) bool {
	return t.breaks > 1 && depth == 0 || t.breaks > 0 && previous.kind == resultToken
}

// isWhitesFirst reports whether a move ends on a rank that only White reaches at move 1.
func isWhitesFirst(move string) bool {
	last := strings.LastIndexAny(move, "12345678")
	return hasSquare(move) && last > 0 && (move[last] == '3' || move[last] == '4')
}
