package chess

import (
	"strings"
	"unicode/utf8"
)

// ParseMove reads one move, without its number or a suffix such as "!?".
//
// It accepts short (Nf3), long (Ng1-f3), compact (ed) and coordinate (e7e8q)
// notation, castling with letters or zeros, and the null moves "--" and "Z0".
// Pieces are named by the given letters or by figurines of either colour.
func ParseMove(text string, letters *Letters) (Written, bool) {
	if w, ok := parseCommon(text, letters); ok {
		return w, true
	}
	return parseAny(text, letters)
}

// parseCommon is a short cut for the shapes e4, exd5, Nf3 and Nxf3, with or
// without a check, which are nine moves in ten. It leaves the rest to parseAny.
func parseCommon(text string, letters *Letters) (Written, bool) {
	w := Written{role: Pawn, marks: toSquare}
	n := len(text)
	if n > 0 && text[n-1] == '+' {
		w.marks |= checkSign
		n--
	}
	if n < 2 || !isFile(text[n-2]) || !isRank(text[n-1]) {
		return Written{}, false
	}
	to := NewSquare(int(text[n-2]-'a'), int(text[n-1]-'1'))
	w.path = newMove(0, to, NoRole)
	switch {
	case n == 2:
		return w, true
	case n == 4 && text[1] == 'x':
		w.marks |= captureSign
	case n != 3:
		return Written{}, false
	}
	if c := text[0]; isFile(c) {
		w.marks |= fromFile
		w.path |= Move(c - 'a')
		return w, w.changesFile()
	}
	// A table answers for English without a loop, whose end the processor cannot predict.
	if w.role = englishRoles[text[0]]; len(letters[w.role]) == 1 && letters[w.role][0] == text[0] {
		return w, true
	}
	for w.role = Knight; w.role <= King; w.role++ {
		if letter := letters[w.role]; len(letter) == 1 && letter[0] == text[0] {
			return w, true
		}
	}
	return Written{}, false
}

func parseAny(text string, letters *Letters) (Written, bool) {
	if text == nullMove || text == "Z0" {
		return Written{}, true
	}
	text, signs := cutSigns(text)
	if side := parseCastling(text); side != 0 && signs&(captureSign|enPassantSign) == 0 {
		return Written{role: King, marks: side | signs}, true
	}
	role, text := cutPiece(text, letters)
	w, text := cutPath(text)
	w.marks |= signs
	w.role = role
	if role == NoRole && (!w.hasAll(fromSquare|toSquare) || text != "") {
		w.role = Pawn
	}
	if text != "" {
		promotion := w.parsePromotion(text, letters)
		if promotion <= Pawn || promotion == King {
			return Written{}, false
		}
		w.path |= newMove(0, 0, promotion)
	}
	if !w.wellFormed(role != NoRole) {
		return Written{}, false
	}
	return w, true
}

func isFile(c byte) bool { return c-'a' < 8 }
func isRank(c byte) bool { return c-'1' < 8 }

// wellFormed reports whether the parts of w make up a move of some notation.
func (w Written) wellFormed(named bool) bool {
	switch {
	case w.role > Pawn:
		return w.hasAll(toSquare) && !w.hasAny(enPassantSign) && w.path.Promotion() == NoRole
	case w.hasAll(fromSquare):
		return w.hasAll(toSquare)
	case w.hasAny(fromRank | dashSign):
		return false
	case w.hasAny(fromFile):
		return w.hasAny(toFile) && w.changesFile()
	}
	return w.hasAll(toSquare) && (named || !w.hasAny(captureSign))
}

// changesFile reports whether w goes to a neighbouring file, as a pawn's
// capture does. That keeps a bishop's "bb5" from passing for a pawn's b5.
func (w Written) changesFile() bool {
	step := w.path.From().File() - w.path.target().File()
	return step == 1 || step == -1
}

// cutSigns removes what follows the move itself. "e.p." may stand on either
// side of a check, and older books put the colon of a capture last.
func cutSigns(text string) (string, marks) {
	text, signs := cutEnPassant(text)
	var check marks
	switch {
	case strings.HasSuffix(text, "++"):
		text, check = text[:len(text)-2], doubleSign
	case strings.HasSuffix(text, "+"):
		text, check = text[:len(text)-1], checkSign
	case strings.HasSuffix(text, "#"):
		text, check = text[:len(text)-1], mateSign
	}
	if signs == 0 && check != 0 {
		text, signs = cutEnPassant(text)
	}
	if rest, ok := strings.CutSuffix(text, ":"); ok {
		text, signs = rest, signs|captureSign
	}
	return text, signs | check
}

func cutEnPassant(text string) (string, marks) {
	rest, ok := strings.CutSuffix(strings.TrimSuffix(text, "."), "p")
	if ok {
		rest, ok = strings.CutSuffix(strings.TrimSuffix(rest, "."), "e")
	}
	if !ok {
		return text, 0
	}
	return strings.TrimSuffix(rest, " "), enPassantSign
}

// parseCastling returns the side, or 0 if text is not castling.
func parseCastling(text string) marks {
	switch text {
	case "OO":
		return castlesShort
	case "OOO":
		return castlesLong
	}
	for rings := 1; text != "" && (text[0] == 'O' || text[0] == '0' || text[0] == 'o'); rings++ {
		switch last := len(text) == 1; {
		case last && rings == 2:
			return castlesShort
		case last && rings == 3:
			return castlesLong
		}
		var link marks
		if text, link = cutLink(text[1:]); link != dashSign {
			break
		}
	}
	return 0
}

// cutLink removes a dash or a capture sign from the start of text.
func cutLink(text string) (string, marks) {
	switch c, size := utf8.DecodeRuneInString(text); c {
	case 'x', 'X', ':', '×':
		return text[size:], captureSign
	case '-', '\u2010', '\u2011', '\u2012', '–', '—', '\u2015', '\u2212':
		return text[size:], dashSign
	}
	return text, 0
}

// cutPiece removes a piece letter or a figurine from the start of text.
func cutPiece(text string, letters *Letters) (Role, string) {
	if text == "" || isFile(text[0]) {
		return NoRole, text
	}
	role, size := NoRole, 0
	for r := King; r >= Pawn; r-- {
		// The longest letter wins: Кр is a king, К a knight.
		if letter := letters[r]; len(letter) > size && letter[0] == text[0] && strings.HasPrefix(text, letter) {
			role, size = r, len(letter)
		}
	}
	if role != NoRole {
		return role, text[size:]
	}
	switch c, size := utf8.DecodeRuneInString(text); {
	case c == 'P':
		return Pawn, text[size:]
	case '♔' <= c && c <= '♟':
		return King - Role(c-'♔')%6, text[size:]
	}
	return NoRole, text
}

// cutPath removes the origin, the link and the destination, as far as they are
// there, from the start of text.
func cutPath(text string) (Written, string) {
	from, origin, text := cutSquare(text)
	rest, link := cutLink(text)
	to, destination, rest := cutSquare(rest)
	// The b of e8b is a bishop, not the start of a second square.
	if link == 0 && (destination == 0 || origin == fromSquare && destination == fromFile) {
		return Written{path: newMove(0, from, NoRole), marks: origin.asDestination()}, text
	}
	return Written{path: newMove(from, to, NoRole), marks: origin | link | destination.asDestination()}, rest
}

// cutSquare removes a file, a rank or both; parts is fromFile, fromRank or both.
func cutSquare(text string) (s Square, parts marks, rest string) {
	if text != "" && isFile(text[0]) {
		s, parts, text = Square(text[0]-'a'), fromFile, text[1:]
	}
	if text != "" && isRank(text[0]) {
		s, parts, text = s|Square(text[0]-'1')<<3, parts|fromRank, text[1:]
	}
	return s, parts, text
}

// asDestination turns fromFile and fromRank into toFile and toRank.
func (m marks) asDestination() marks { return m << 2 }

// parsePromotion reads what follows w's destination: Q, =Q, /Q, (Q) or q.
func (w Written) parsePromotion(text string, letters *Letters) Role {
	if w.hasAny(toRank) && !promotes(Pawn, w.path.target()) {
		return NoRole
	}
	if text[0] == '=' || text[0] == '/' {
		text = text[1:]
	}
	if n := len(text); n > 2 && text[0] == '(' && text[n-1] == ')' {
		text = text[1 : n-1]
	}
	if role, rest := cutPiece(text, letters); rest == "" {
		return role
	}
	if !w.hasAny(toRank) { // or the word "ban" would be bxa=N
		return NoRole
	}
	for role := Knight; role < King; role++ {
		if strings.EqualFold(text, letters[role]) {
			return role
		}
	}
	// Programs write coordinates with English letters in every country.
	if len(text) == 1 && w.hasAll(fromSquare) {
		return Role(max(0, strings.IndexByte(fenLetters[Black], text[0])))
	}
	return NoRole
}

var englishRoles = [256]Role{'N': Knight, 'B': Bishop, 'R': Rook, 'Q': Queen, 'K': King}
