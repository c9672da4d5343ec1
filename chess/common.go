package chess

// applyCommon is a short cut for nine moves in ten: only one piece can go to the
// square, it neither promotes nor takes en passant, and it is written as the
// standard has it. It leaves the rest unplayed, and then returns the null move.
func (p *Position) applyCommon(w Written) (standard Written) {
	role, to, turn := w.role, w.path.target(), p.turn
	ours, theirs := p.ours(), p.theirs()
	captures := theirs.at(to)
	able := visible(to, sources(turn, captures, role, to)&p.byRole[role]&ours, ours|theirs)
	if !able.single() || (p.closed() | promotionSquares[role]).has(to) || to == p.enPassant || p.exposed {
		return Written{}
	}

	// This is calculated, since the processor cannot predict which piece moves or whether it captures.
	from := able.first()
	pawnCaptures := captures & p.byRole[Pawn].at(from)
	parts := toSquare | captureSign*marks(captures) | fromFile*marks(pawnCaptures)
	wrongFile := pawnCaptures * uint(from.File()^w.path.From().File())
	if w.marks&^(checkSign|mateSign) != parts || wrongFile != 0 {
		return Written{}
	}
	if (p.checked || role == King || p.mayBePinned(from, p.our(King).first())) && !p.isSafe(role, from, to) {
		return Written{}
	}

	standard = Written{path: newMove(from, to, NoRole), role: role, marks: standardForm | parts}
	mayCheck := p.mayCheck(role, from, to)
	p.quiet++
	p.movePiece(role, able, to.bit(), theirs&to.bit())
	p.passTurn()
	if mayCheck {
		p.checked = p.kingAttacked()
	}
	if isDoubleStep(role, from, to) {
		p.offerEnPassant((from + to) / 2)
	}
	if p.checked {
		standard.marks |= p.checkOrMate()
	}
	return standard
}

// mayCheck reports whether a move ends in line with the other king, or leaves
// the line of a bishop, rook or queen to it.
func (p *Position) mayCheck(role Role, from, to Square) bool {
	king := (p.byRole[King] & p.theirs()).first()
	return sources(p.turn, 1, role, king)&to.bit()|beyond(king, from)&p.ours()&p.sliders() != 0
}
