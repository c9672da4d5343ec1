package pgn

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/chessdoc/chessdoc/chess"
	"github.com/chessdoc/chessdoc/internal/decode"
)

// maxHeaderLine bounds, in bytes, a line of an NTR header.
const maxHeaderLine = 250

// ntrHeader is the two lines that open a game in NTR: the players, then the place and year.
type ntrHeader struct {
	players
	venue string
	end   int
}

type players struct {
	white, black, whiteElo, blackElo, eco string
	result                                Result
}

var ntrPatterns = sync.OnceValue(func() (p struct{ eco, rating, divider, year, round *regexp.Regexp }) {
	p.eco = regexp.MustCompile(`\s*[\[(] ?([A-Ea-e]\d\d[a-z/\d]{0,3}) ?[\])]$`)
	p.rating = regexp.MustCompile(`\s*\( ?(\d{1,4}) ?\)$`)
	p.divider = regexp.MustCompile(`\s(?:--?|[‐-―−])\s?|(?:--?|[‐-―−])\s|[–—]|\svs?\.?\s`)
	p.year = regexp.MustCompile(`(?:^|[\s,)])((?:\d\d?\.\d\d?\.)?(?:1[4-9]|20)\d\d|(?:1[4-9]|20)\d\d\.[\d?]{2}\.[\d?]{2})\.?$`)
	p.round = regexp.MustCompile(`\s*\((\d{1,3}(?:\.\d+)*)\)$`)
	return p
})

// ntrHeaderAt reads the header whose first line begins at i. A title may have a
// dash too, so the less the line looks like two players, the more must follow it.
func ntrHeaderAt(s string, i int) (h ntrHeader, ok bool) {
	first, end := headerLine(s, i)
	if h.players, ok = parsePlayers(first); !ok {
		return h, false
	}
	if h.end = end; opensMoves(s, end) {
		return h, h.certain() || h.named() && !strings.ContainsAny(first, "0123456789")
	}
	h.venue, h.end = headerLine(s, end)
	if h.venue == "" || h.venue[0] == '[' {
		return h, false
	}
	dated := ntrPatterns().year.MatchString(h.venue)
	if next, ok := parsePlayers(h.venue); ok && (next.certain() && !dated || !h.certain() && next.named() && !dated) {
		return h, false // the first line is a title
	}
	if h.certain() && dated {
		return h, true
	}
	if dated && h.named() && !opensMoves(s, h.end) { // the opening's name or an annotator's may come between
		remark, end := headerLine(s, h.end)
		_, isHeader := parsePlayers(remark)
		return h, !isHeader && !strings.HasSuffix(remark, `"]`) && opensMoves(s, end)
	}
	return h, (h.certain() || h.named()) && opensMoves(s, h.end)
}

// headerLine returns the next line that is not blank, decoded, and its end. A line too long for a header is empty.
func headerLine(s string, i int) (line string, end int) {
	i = len(s) - len(strings.TrimLeftFunc(s[i:], isSpace))
	end = lineEnd(s[:min(len(s), i+maxHeaderLine+1)], i)
	if line = s[i:end]; len(line) > maxHeaderLine {
		return "", end
	}
	if !utf8.ValidString(line) {
		line, _ = decode.Text(line)
	}
	return strings.Join(strings.FieldsFunc(line, isSpace), " "), end
}

// opensMoves reports whether the text at i begins like the moves of a game, or is a result alone.
func opensMoves(s string, i int) bool {
	l := lexer{text: window(s, i)}
	if rest := strings.TrimLeftFunc(l.text, isSpace); strings.HasPrefix(rest, "{") {
		l.text = rest[1+max(0, strings.IndexAny(rest[1:], "{}")):]
		l.text = strings.TrimPrefix(l.text, "}")
	}
	if first, _, _ := strings.Cut(l.text[:min(len(l.text), maxMoveWord)], "{"); first != l.text {
		l.text = first // a comment would be scanned for the next header in turn
	}
	switch t, next := l.next(), l.next(); t.kind {
	case numberToken:
		return strings.TrimRight(l.source(t), ".") == "1" && next.kind == wordToken && hasSquare(l.source(next))
	case wordToken:
		_, isForfeit := forfeit(l.source(t))
		return isForfeit || hasSquare(l.source(t)) && hasSquare(l.source(next))
	default:
		return t.kind == resultToken
	}
}

// parsePlayers reads "Alder,Ann (1900) - Birch,Ben (2000) [B35]".
func parsePlayers(line string) (p players, ok bool) {
	if r, _ := utf8.DecodeRuneInString(line); !unicode.IsLetter(r) && r != '?' || hasSquare(line[:wordEnd(line, 0)]) {
		return p, false
	}
	patterns := ntrPatterns()
	if last := strings.LastIndexByte(line, ' ') + 1; last > 0 {
		if result, n := resultAt(line[last:]); n == len(line)-last {
			line, p.result = line[:last-1], result
		}
	}
	line, p.eco = cutMatch(patterns.eco, line)
	if strings.ContainsAny(line, "{}[];!") {
		return p, false
	}
	sides := patterns.divider.Split(line, 3)
	if len(sides) == 1 {
		sides = cutAtHyphen(line)
	}
	if len(sides) != 2 {
		return p, false
	}
	p.white, p.whiteElo = cutMatch(patterns.rating, trimSpace(sides[0]))
	p.black, p.blackElo = cutMatch(patterns.rating, trimSpace(sides[1]))
	return p, p.white != "" && p.black != "" && !holdsMove(p.white) && !holdsMove(p.black)
}

// holdsMove tells moves from a name that happens to spell a square, as "Nagy,Ga1" does.
func holdsMove(name string) bool {
	for word := range strings.FieldsSeq(name) {
		if _, ok := chess.ParseMove(strings.Trim(word, "0.!?"), new(chess.English())); hasSquare(word) && (ok || isDigit(word[0])) {
			return true
		}
	}
	return false
}

// cutAtHyphen divides players at a hyphen without spaces, where only one reading is possible.
func cutAtHyphen(line string) []string {
	if white, black, found := strings.Cut(line, ")-"); found {
		return []string{white + ")", black}
	}
	sides := strings.Split(line, "-")
	if len(sides) != 2 || sides[0] == "O" || strings.Contains(sides[0], ",") != strings.Contains(sides[1], ",") ||
		strings.Contains(line, " ") && !strings.Contains(line, ",") {
		return nil
	}
	return sides
}

// cutMatch cuts a pattern off the end of s, and returns its group.
func cutMatch(pattern *regexp.Regexp, s string) (rest, group string) {
	at := pattern.FindStringSubmatchIndex(s)
	if at == nil {
		return s, ""
	}
	return s[:at[0]], s[at[2]:at[3]]
}

// certain reports whether the line has a mark that a title would not have.
func (p players) certain() bool {
	return p.eco != "" || p.whiteElo != "" && p.blackElo != "" ||
		p.named() && (p.whiteElo != "" || strings.Contains(p.white, ",") && strings.Contains(p.black, ","))
}

func (p players) named() bool { return isName(p.white) && isName(p.black) }

// isName reports whether s is a few capitalised words, perhaps with particles such as "van der".
func isName(s string) bool {
	const maxWords, maxParticle = 5, len("della")
	words, capital := strings.Fields(s), false
	for _, word := range words {
		r, _ := utf8.DecodeRuneInString(word)
		if capital = !unicode.IsLower(r) || strings.ContainsFunc(word, unicode.IsUpper); !capital && len(word) > maxParticle {
			return false
		}
	}
	return len(words) <= maxWords && (capital || strings.Contains(s, ","))
}

// tags returns what the header says, as PGN would.
func (h ntrHeader) tags() Tags {
	patterns := ntrPatterns()
	site, round := cutMatch(patterns.round, h.venue) // some put the round last
	date := ""
	if at := patterns.year.FindStringSubmatchIndex(site); at != nil {
		site, date = strings.TrimRight(site[:at[2]], ", \t"), site[at[2]:at[3]]
	}
	if len(date) == len("1994") {
		date += ".??.??"
	}
	if round == "" {
		site, round = cutMatch(patterns.round, site)
	}
	var tags Tags
	for _, tag := range []Tag{
		{"Site", site}, {"Date", date}, {"Round", round}, {"White", h.white}, {"Black", h.black},
		{"WhiteElo", h.whiteElo}, {"BlackElo", h.blackElo}, {"ECO", h.eco},
	} {
		if tag.Value != "" {
			tags = append(tags, tag)
		}
	}
	return tags
}
