package chess

import "math/bits"

// bitboard is a set of squares, one bit for each.
type bitboard uint64

const (
	fileA      bitboard = 0x0101010101010101
	fileH               = fileA << 7
	rank1      bitboard = 0xff
	rank8               = rank1 << 56
	everywhere          = ^bitboard(0)
)

// The masks with 63 here and in the table look-ups spare the range checks.
func (s Square) bit() bitboard       { return 1 << (s & 63) }
func (s Square) wholeFile() bitboard { return fileA << (s & 7) }
func (s Square) wholeRank() bitboard { return rank1 << (s & 56) }

func (b bitboard) has(s Square) bool { return b&s.bit() != 0 }
func (b bitboard) at(s Square) uint  { return uint(b >> (s & 63) & 1) }
func (b bitboard) first() Square     { return Square(bits.TrailingZeros64(uint64(b))) }
func (b bitboard) last() Square      { return Square(bits.Len64(uint64(b)) - 1) }
func (b bitboard) rest() bitboard    { return b & (b - 1) }
func (b bitboard) single() bool      { return b != 0 && b.rest() == 0 }

// forward moves every square one rank the way c's pawns go.
func (b bitboard) forward(c Color) bitboard {
	if c == White {
		return b << 8
	}
	return b >> 8
}

// beside returns the neighbours to the left and right.
func (b bitboard) beside() bitboard { return (b&^fileA)>>1 | (b&^fileH)<<1 }

// homeRank is where c's pieces start.
func homeRank(c Color) bitboard {
	if c == White {
		return rank1
	}
	return rank8
}

// thirdRank is the rank that a double step of c's pawns passes.
func thirdRank(c Color) bitboard { return rank1 << (16 + 24*(c&1)) }

// geometry is what each piece could do on an empty board. Verifying a move
// asks only whether one line is open, so no sliding-attack tables are needed.
type geometry struct {
	reach [King + 1][64]bitboard // by role; empty for pawns
	pawn  [2][64]bitboard        // captures, by colour
	// sources are where a piece may come from, by colour, whether it captures, role and target.
	sources [2][2][King + 1][64]bitboard
	between [64][64]bitboard // without the ends; empty off the lines
	beyond  [64][64]bitboard // what the second square hides from the first
}

// board is filled once, in some microseconds, and only read afterwards.
var board geometry

func init() {
	for s := range Square(64) {
		for _, d := range [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			board.addRay(Rook, s, d[0], d[1])
			board.addRay(Bishop, s, d[0]-d[1], d[0]+d[1])
		}
		board.reach[Queen][s] = board.reach[Rook][s] | board.reach[Bishop][s]

		one := s.bit().beside()
		two := one.beside() &^ s.bit()
		row := one | s.bit()
		board.pawn[White][s], board.pawn[Black][s] = one<<8, one>>8
		board.reach[King][s] = one | row<<8 | row>>8
		board.reach[Knight][s] = one<<16 | one>>16 | two<<8 | two>>8

		board.addSources(White, s)
		board.addSources(Black, s)
	}
}

func (g *geometry) addSources(c Color, to Square) {
	steps, captures := &g.sources[c][0], &g.sources[c][1]
	for role := Knight; role <= King; role++ {
		steps[role][to], captures[role][to] = g.reach[role][to], g.reach[role][to]
	}
	behind := to.bit().forward(c.Other())
	steps[Pawn][to] = behind | (behind & thirdRank(c)).forward(c.Other())
	captures[Pawn][to] = g.pawn[c.Other()][to]
}

func (g *geometry) addRay(role Role, from Square, fileStep, rankStep int) {
	var passed bitboard
	file, rank := from.File()+fileStep, from.Rank()+rankStep
	for ; (file|rank)&^7 == 0; file, rank = file+fileStep, rank+rankStep {
		to := NewSquare(file, rank)
		g.between[from][to] = passed
		passed |= to.bit()
	}
	g.reach[role][from] |= passed
	for b := passed; b != 0; b = b.rest() {
		to := b.first()
		g.beyond[from][to] = passed &^ (g.between[from][to] | to.bit())
	}
}

func reach(role Role, s Square) bitboard   { return board.reach[role][s&63] }
func pawnReach(c Color, s Square) bitboard { return board.pawn[c&1][s&63] }
func between(a, b Square) bitboard         { return board.between[a&63][b&63] }
func beyond(a, b Square) bitboard          { return board.beyond[a&63][b&63] }

func sources(c Color, captures uint, role Role, to Square) bitboard {
	return board.sources[c&1][captures&1][role][to&63]
}

// visible returns those of the targets that nothing occupied hides from s.
func visible(s Square, targets, occupied bitboard) bitboard {
	for b := targets; b != 0; b = b.rest() {
		if t := b.first(); between(s, t)&occupied != 0 {
			targets &^= t.bit()
		}
	}
	return targets
}
