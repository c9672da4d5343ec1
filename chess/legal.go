package chess

// AppendLegal appends every legal move to dst. The null move is not one of them.
func (p *Position) AppendLegal(dst []Move) []Move {
	for role := Pawn; role <= King; role++ {
		for pieces := p.our(role); pieces != 0; pieces = pieces.rest() {
			from := pieces.first()
			for b := p.targets(role, from); b != 0; b = b.rest() {
				if to := b.first(); p.isSafe(role, from, to) {
					dst = appendWithPromotions(dst, role, from, to)
				}
			}
		}
	}
	for rooks := p.rights & p.ours(); rooks != 0; rooks = rooks.rest() {
		if m := newCastling(p.our(King).first(), rooks.first()); p.castlingFault(m) == legal {
			dst = append(dst, m)
		}
	}
	return dst
}

func appendWithPromotions(dst []Move, role Role, from, to Square) []Move {
	if !promotes(role, to) {
		return append(dst, newMove(from, to, NoRole))
	}
	for promotion := Queen; promotion > Pawn; promotion-- {
		dst = append(dst, newMove(from, to, promotion))
	}
	return dst
}

var promotionSquares = [King + 1]bitboard{Pawn: rank1 | rank8}

func promotes(role Role, to Square) bool { return promotionSquares[role].has(to) }

// canEvade reports whether there is a way out of check. The king is tried
// first, since it usually has one.
func (p *Position) canEvade() bool {
	for role := King; role >= Pawn; role-- {
		for pieces := p.our(role); pieces != 0; pieces = pieces.rest() {
			from := pieces.first()
			for b := p.targets(role, from); b != 0; b = b.rest() {
				if p.isSafe(role, from, b.first()) {
					return true
				}
			}
		}
	}
	return false
}

// closed returns the squares that no move may end on. The other king is among
// them, as a composed position may leave it in check.
func (p *Position) closed() bitboard { return p.ours() | p.byRole[King] }

// targets returns the squares that a piece can go to, checks aside.
func (p *Position) targets(role Role, from Square) bitboard {
	if role != Pawn {
		return visible(from, reach(role, from)&^p.closed(), p.occupied())
	}
	steps := from.bit().forward(p.turn) &^ p.occupied()
	steps |= (steps & thirdRank(p.turn)).forward(p.turn) &^ p.occupied()
	return (steps | pawnReach(p.turn, from)&p.pawnPrey()) &^ p.closed()
}

// origins is the reverse of targets: the pieces of a role that can go to a
// square, checks aside.
func (p *Position) origins(role Role, to Square) bitboard {
	if p.closed().has(to) {
		return 0
	}
	return visible(to, sources(p.turn, p.pawnPrey().at(to), role, to)&p.our(role), p.occupied())
}

// pawnPrey returns the squares on which a pawn would capture.
func (p *Position) pawnPrey() bitboard { return p.theirs() | p.enPassant.bit()&^rank1 }

func (p *Position) pawnsAttacking(s Square) bitboard {
	return pawnReach(p.turn.Other(), s) & p.our(Pawn)
}

// safeOrigins keeps the pieces whose move to a square leaves no check.
func (p *Position) safeOrigins(role Role, origins bitboard, to Square) bitboard {
	king := p.our(King).first()
	risky := p.checked || role == King || to == p.enPassant
	for b := origins; b != 0; b = b.rest() {
		if from := b.first(); (risky || p.mayBePinned(from, king)) && !p.isSafe(role, from, to) {
			origins &^= from.bit()
		}
	}
	return origins
}

// mayBePinned reports whether a piece stands between its king and an enemy
// bishop, rook or queen, whichever way that moves.
func (p *Position) mayBePinned(s, king Square) bool {
	return beyond(king, s)&p.theirs()&p.sliders() != 0
}

func (p *Position) sliders() bitboard { return p.byRole[Bishop] | p.byRole[Rook] | p.byRole[Queen] }

// aimingAt returns the bishops, rooks and queens in line with a square.
func (p *Position) aimingAt(s Square) bitboard {
	return reach(Bishop, s)&(p.byRole[Bishop]|p.byRole[Queen]) | reach(Rook, s)&(p.byRole[Rook]|p.byRole[Queen])
}

// isSafe reports whether the mover's king is out of check after a move.
func (p *Position) isSafe(role Role, from, to Square) bool {
	kings := p.our(King)
	if !kings.single() {
		return true
	}
	king := kings.first()
	if role == King {
		king = to
	}
	victim := p.victim(role, to)
	return !p.attacked(king, p.occupied()&^(from.bit()|victim)|to.bit(), p.theirs()&^victim)
}

func (p *Position) kingAttacked() bool {
	kings := p.our(King)
	return kings.single() && p.attacked(kings.first(), p.occupied(), p.theirs())
}

// attacked reports whether one of the enemies of the side to move attacks s,
// given which squares are occupied.
func (p *Position) attacked(s Square, occupied, enemies bitboard) bool {
	attackers := p.aimingAt(s) | pawnReach(p.turn, s)&p.byRole[Pawn] |
		reach(Knight, s)&p.byRole[Knight] | reach(King, s)&p.byRole[King]
	for b := attackers & enemies; b != 0; b = b.rest() {
		if between(s, b.first())&occupied == 0 {
			return true
		}
	}
	return false
}

// castlingFault says what prevents castling with a rook that has the right.
func (p *Position) castlingFault(m Move) Reason {
	king, rook := m.From(), m.target()
	kingTo, rookTo := m.castledSquares()
	others := p.occupied() &^ (king.bit() | rook.bit())
	switch {
	case others&(between(king, kingTo)|kingTo.bit()|between(rook, rookTo)|rookTo.bit()) != 0:
		return CastlingBlocked
	case p.checked:
		return KingInCheck
	case p.attacked(kingTo, others|rookTo.bit(), p.theirs()):
		return KingIntoCheck
	}
	for b := between(king, kingTo); b != 0; b = b.rest() {
		if p.attacked(b.first(), others|rook.bit(), p.theirs()) {
			return CastlingThroughCheck
		}
	}
	return legal
}

// wing returns the squares of the king's rank on one side of it.
func wing(king Square, long bool) bitboard {
	below := king.bit() - 1
	if long {
		return king.wholeRank() & below
	}
	return king.wholeRank() &^ (below | king.bit())
}
