package compose

import (
	"strings"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/chess"
)

// A typed move has no position to be checked against, and may be a whole plan
// ("Ne7-f5-d4"). So only its spelling is recognised, and only its number,
// pieces and castling are respelled.

// typedMove sets a move with its number, if one comes next.
func (p *proseSetter) typedMove() bool {
	rest := p.rest()
	number, gap, after := p.cutNumber(rest)
	if !p.chess && !p.afterChess && (number == "" || gap == "") {
		return false
	}
	// "21Nf3" is a move in Informant style, "3b4" hardly.
	bare := number != "" && gap == ""
	move, n := p.respell(after, bare)
	if n == 0 {
		return false
	}
	l := p.look.notation()
	p.out.add(number, l)
	p.out.add(gap, l)
	p.put(len(rest)-len(after)+n, move, l)
	return true
}

// cutNumber divides "12... Nf6" into the number, what ties it to its move in
// the house style, and the rest. An ellipsis needs no number.
func (p *proseSetter) cutNumber(s string) (number, gap, rest string) {
	const longest = 3 // digits; more is a year
	n := digits(s)
	if n > longest || n > 0 && s[0] == '0' {
		return "", "", s
	}
	number, rest = s[:n], s[n:]
	dots := 0
	for range len("1. ... ") {
		if after, ok := strings.CutPrefix(rest, "…"); ok {
			rest, dots = after, dots+3
		} else if after, ok := strings.CutPrefix(rest, "."); ok {
			rest, dots = after, dots+1
		} else if dots > 0 || n > 0 && strings.HasPrefix(rest, " ..") {
			rest = strings.TrimPrefix(rest, " ")
		}
	}
	switch {
	case n > 0 && dots > 0:
		return number, p.afterNumber(chess.Color(min(dots-1, 1))), rest
	case n == 0 && dots >= 2 && (!isAlphanumeric(p.previous()) || !strings.HasSuffix(s[:len(s)-len(rest)], " ")):
		return "", "...", rest
	}
	return number, "", s[n:]
}

// respell returns the move that s starts with, and the bytes it takes; none if there is no move.
func (p *proseSetter) respell(s string, needsPiece bool) (move string, n int) {
	if move, n = p.castling(s); n == 0 {
		var piece string
		piece, n = p.piece(s)
		squares := squaresLength(s[n:], n > 0)
		if squares == 0 || n == 0 && needsPiece {
			return "", 0
		}
		move, n = piece+s[n:n+squares], n+squares
		if promoted, length := p.piece(strings.TrimPrefix(s[n:], "=")); length > 0 && piece == "" && (s[n-1] == '8' || s[n-1] == '1') {
			move, n = move+"="+promoted, len(s)-len(strings.TrimPrefix(s[n:], "="))+length
		}
	}
	marks := markLength(s[n:])
	move, n = move+s[n:n+marks], n+marks
	// A letter ends the word's claim to be a move, unless it starts another: "Qh3Rf3".
	if next := firstRune(s[n:]); marks == 0 && isAlphanumeric(next) {
		if _, length := p.piece(s[n:]); length == 0 || squaresLength(s[n+length:], true) == 0 {
			return "", 0
		}
	}
	return move, n
}

func (p *proseSetter) castling(s string) (move string, n int) {
	if s == "" || s[0] != 'O' && s[0] != '0' && s[0] != 'o' {
		return "", 0
	}
	short := string(p.Castling)
	for _, dash := range [...]string{"-", "–"} {
		step := dash + s[:1]
		if rest, ok := strings.CutPrefix(s[1:], step); ok {
			if strings.HasPrefix(rest, step) {
				return short + short[1:], 1 + 2*len(step)
			}
			if decimals, ok := strings.CutPrefix(rest, "."); ok && s[0] == '0' && digits(decimals) > 0 {
				break // a score, such as 4.0-0.0
			}
			return short, 1 + len(step)
		}
	}
	return "", 0
}

// Old ChessBase fonts put the figurines on other characters, in this order.
var chessBaseRoles = [...]chess.Role{chess.King, chess.Queen, chess.Knight, chess.Bishop, chess.Rook, chess.Pawn}

// Unicode's order, which ChessBase's private characters follow too.
var unicodeRoles = [...]chess.Role{chess.King, chess.Queen, chess.Rook, chess.Bishop, chess.Knight, chess.Pawn}

const (
	chessBaseKing = '¢'
	privateKing   = '\ue024'
	// Some exports fuse the weak-point sign and a figurine into one Hebrew letter.
	weakKing = '\u05e2'
)

// piece returns how the piece that s starts with prints, and the bytes it takes.
func (p *proseSetter) piece(s string) (printed string, n int) {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case r < 'A' || r >= 'a' && r <= 'z':
		return "", 0
	case r >= chessBaseKing && r < chessBaseKing+6:
		return p.notation.Letters[chessBaseRoles[r-chessBaseKing]], size
	case r >= weakKing && r < weakKing+6:
		return "✕" + p.notation.Letters[chessBaseRoles[r-weakKing]], size
	case r >= privateKing && r < privateKing+6:
		return p.notation.Letters[unicodeRoles[r-privateKing]], size
	case r >= '♔' && r <= '♟':
		return p.notation.Letters[unicodeRoles[(r-'♔')%6]], size
	}
	// Annotators mix their own letters with English ones; where a letter is both, theirs wins.
	for _, letters := range [...]chess.Letters{p.commentLetters, chess.English()} {
		for _, role := range unicodeRoles[:5] { // the king first: Russian Кр before К
			if strings.HasPrefix(s, letters[role]) {
				return p.notation.Letters[role], len(letters[role])
			}
		}
	}
	return "", 0
}

func startsWithSquare(s string) bool { return len(s) >= 2 && s[0]-'a' < 8 && s[1]-'1' < 8 }

// squaresLength measures the part of a move after its piece: "bxd7", "e7-f5-d4".
func squaresLength(s string, hasPiece bool) int {
	n := 0
	if len(s) > 2 && !startsWithSquare(s) && (s[0]-'a' < 8 || hasPiece && s[0]-'1' < 8) {
		n++
	}
	if n > 0 || hasPiece {
		n += linkLength(s[n:], "x", ":", "×", "-")
	}
	if !startsWithSquare(s[n:]) {
		return 0
	}
	for n += 2; ; {
		link := linkLength(s[n:], "x", ":", "×", "-", "–")
		if !startsWithSquare(s[n+link:]) {
			return n
		}
		n += link + 2
	}
}

func linkLength(s string, links ...string) int {
	for _, link := range links {
		if strings.HasPrefix(s, link) {
			return len(link)
		}
	}
	return 0
}

// markLength measures the check, quality and novelty marks after a move.
func markLength(s string) int {
	n := 0
	if _, isSign := asciiSignAt(s); !isSign {
		n = linkLength(s, "++", "+", "#")
	}
	n += linkLength(s[n:], "!!", "??", "!?", "?!", "!", "?")
	if strings.HasPrefix(s[n:], "N") && !isAlphanumeric(firstRune(s[n+1:])) {
		n++
	}
	return n
}

var typedResults = [...]struct{ typed, printed string }{
	{"1-0", "1–0"}, {"0-1", "0–1"}, {"1/2-1/2", "½–½"}, {"1/2:1/2", "½–½"}, {"½-½", "½–½"},
	{"1–0", "1–0"}, {"0–1", "0–1"}, {"½–½", "½–½"},
}

// typedResult sets the result of a quoted game.
func (p *proseSetter) typedResult() bool {
	for _, result := range typedResults {
		rest, ok := strings.CutPrefix(p.rest(), result.typed)
		if ok && !isAlphanumeric(firstRune(rest)) && !strings.HasPrefix(rest, "-") && p.previous() != '-' {
			p.put(len(result.typed), result.printed, p.look.notation())
			return true
		}
	}
	return false
}
