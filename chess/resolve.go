package chess

// choice is a legal move, with what resolving it found out on the way.
type choice struct {
	move   Move
	role   Role
	rivals bitboard // the other pieces of its role that may go to that square
}

// Resolve returns the one legal move that w can mean in p. Otherwise the error
// is an [*IllegalError] or an [*AmbiguousError].
//
// Capture and check signs may be wrong or missing, so they never choose
// between pieces. The null move is legal unless the king is in check.
func (w Written) Resolve(p *Position) (Move, error) {
	c, err := p.resolve(w)
	return c.move, err
}

// Apply resolves w, plays it, and returns the move with its standard form.
// After an error, which is that of [Written.Resolve], p is unchanged.
func (p *Position) Apply(w Written) (m Move, standard Written, err error) {
	if standard := p.applyCommon(w); !standard.IsNull() {
		return standard.path, standard, nil
	}
	c, err := p.resolve(w)
	if err != nil {
		return 0, Written{}, err
	}
	return c.move, p.playAndDescribe(c), nil
}

// Describe returns the standard form of a move that is legal in p: as little
// of the origin as is needed, and the right capture, check and mate signs.
func (p *Position) Describe(m Move) Written {
	c := choice{move: m, role: p.roleAt(m.From())}
	if to := m.target(); !m.isCastling() {
		c.rivals = p.safeOrigins(c.role, p.origins(c.role, to)&^m.From().bit(), to)
	}
	after := *p
	return after.playAndDescribe(c)
}

func (p *Position) playAndDescribe(c choice) Written {
	if c.move.IsNull() {
		p.play(c.move, NoRole)
		return Written{}
	}
	w := Written{path: c.move, role: c.role, marks: standardForm | p.spell(c)}
	if p.play(c.move, c.role); p.checked {
		w.marks |= p.checkOrMate()
	}
	return w
}

func (p *Position) checkOrMate() marks {
	if p.canEvade() {
		return checkSign
	}
	return mateSign
}

// spell returns the parts that the standard form of c has, checks aside.
func (p *Position) spell(c choice) marks {
	from, to := c.move.From(), c.move.target()
	if c.move.isCastling() {
		return castlingSide(from, to)
	}
	parts := toSquare
	if p.victim(c.role, to) != 0 {
		parts |= captureSign
		if c.role == Pawn {
			return parts | fromFile
		}
	}
	switch {
	case c.rivals == 0:
		return parts
	case c.rivals&from.wholeFile() == 0:
		return parts | fromFile
	case c.rivals&from.wholeRank() == 0:
		return parts | fromRank
	}
	return parts | fromSquare
}

func castlingSide(king, toward Square) marks {
	if toward < king {
		return castlesLong
	}
	return castlesShort
}

func (p *Position) resolve(w Written) (choice, error) {
	switch {
	case w.hasAny(toRank):
		return p.resolveToSquare(w)
	case w.hasAny(castles):
		return p.resolveCastling(w.marks&castles, everywhere)
	case w.hasAny(toFile):
		return p.resolveToFile(w)
	case p.checked:
		return illegal(KingInCheck)
	}
	return choice{}, nil
}

func illegal(r Reason) (choice, error) { return choice{}, &IllegalError{r} }

func (p *Position) resolveToSquare(w Written) (choice, error) {
	from, to := w.path.From(), w.path.target()
	if w.hasAll(fromSquare) {
		if w.role == NoRole {
			w.role = p.roleAt(from)
		}
		if rooks := p.castlingByCoordinates(w); rooks != 0 {
			return p.resolveCastling(castlingSide(from, to), rooks)
		}
	}
	able := p.safeOrigins(w.role, p.origins(w.role, to), to)
	meant := able & w.origins()
	switch {
	case meant == 0:
		return illegal(p.whyNot(w))
	case promotes(w.role, to) && w.path.Promotion() == NoRole:
		return illegal(PromotionMissing)
	case meant.rest() != 0:
		return choice{}, &AmbiguousError{appendMoves(nil, meant, to, w.path.Promotion())}
	}
	return choice{newMove(meant.first(), to, w.path.Promotion()), w.role, able &^ meant}, nil
}

// origins returns the squares that w allows the piece to come from.
func (w Written) origins() bitboard {
	squares := everywhere
	switch {
	case w.hasAny(fromFile):
		squares = w.path.From().wholeFile()
	case w.role == Pawn && w.hasAny(captureSign):
		squares = w.path.target().wholeFile().beside()
	case w.role == Pawn:
		squares = w.path.target().wholeFile()
	}
	if w.hasAny(fromRank) {
		squares &= w.path.From().wholeRank()
	}
	return squares
}

func appendMoves(dst []Move, origins bitboard, to Square, promotion Role) []Move {
	for ; origins != 0; origins = origins.rest() {
		dst = append(dst, newMove(origins.first(), to, promotion))
	}
	return dst
}

// resolveToFile resolves a pawn's capture that names only files, such as ed.
func (p *Position) resolveToFile(w Written) (choice, error) {
	pawns, promotion := p.our(Pawn)&w.origins(), w.path.Promotion()
	if pawns == 0 {
		return illegal(NoSuchPiece)
	}
	prey := pawns.forward(p.turn).beside() & w.path.target().wholeFile() & p.pawnPrey() &^ p.closed()
	if promotion != NoRole {
		prey &= rank1 | rank8
	}
	if prey == 0 {
		return illegal(NothingToCapture)
	}
	moves := make([]Move, 0, 8)
	for ; prey != 0; prey = prey.rest() {
		to := prey.first()
		moves = appendMoves(moves, p.safeOrigins(Pawn, p.pawnsAttacking(to)&pawns, to), to, promotion)
	}
	switch {
	case len(moves) == 0:
		return illegal(p.whyUnsafe(Pawn))
	case len(moves) > 1:
		return choice{}, &AmbiguousError{append([]Move(nil), moves...)}
	case promotion == NoRole && promotes(Pawn, moves[0].target()):
		return illegal(PromotionMissing)
	}
	return choice{move: moves[0], role: Pawn}, nil
}

// castlingByCoordinates returns where the rook may stand if w is castling
// written as the king's long step (e1g1) or as its taking the rook (e1h1).
func (p *Position) castlingByCoordinates(w Written) bitboard {
	from, to, home := w.path.From(), w.path.target(), homeRank(p.turn)
	switch {
	case w.role != King || !(p.our(King) & home).has(from) || !home.has(to):
		return 0
	case (p.rights & home).has(to):
		return to.bit()
	case newCastling(from, to).To() == to && between(from, to) != 0:
		return home
	}
	return 0
}

func (p *Position) resolveCastling(side marks, rooks bitboard) (choice, error) {
	king := p.our(King).first()
	rooks &= p.rights & p.ours() & wing(king, side == castlesLong)
	if rooks == 0 {
		return illegal(CastlingRightLost)
	}
	m := newCastling(king, rooks.first())
	if fault := p.castlingFault(m); fault != legal {
		return illegal(fault)
	}
	return choice{move: m, role: King}, nil
}

// whyNot explains why no piece can make a move to a square.
func (p *Position) whyNot(w Written) Reason {
	to := w.path.target()
	pieces := p.our(w.role) & w.origins()
	switch {
	case pieces == 0 && (w.hasAny(fromSquare) || p.our(w.role) == 0):
		return NoSuchPiece
	case p.ours().has(to):
		return OwnPiece
	case pieces&p.origins(w.role, to) != 0:
		return p.whyUnsafe(w.role)
	case w.role == Pawn:
		return p.whyNoPawn(pieces, to)
	case pieces&reach(w.role, to) == 0:
		return CannotReach
	case visible(to, pieces&reach(w.role, to), p.occupied()) != 0:
		return CapturesKing
	}
	return Blocked
}

func (p *Position) whyNoPawn(pawns bitboard, to Square) Reason {
	steps := pawns.forward(p.turn)
	switch {
	case (steps | (steps & thirdRank(p.turn)).forward(p.turn)).has(to):
		return Blocked
	case !steps.beside().has(to):
		return CannotReach
	case p.byRole[King].has(to):
		return CapturesKing
	}
	return NothingToCapture
}

func (p *Position) whyUnsafe(role Role) Reason {
	switch {
	case role == King:
		return KingIntoCheck
	case p.checked:
		return KingInCheck
	}
	return Pinned
}
