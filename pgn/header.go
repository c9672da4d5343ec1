package pgn

import (
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"
)

// usualTags are the names that mark a tag even without quotes, and whose letter case is corrected.
var usualTags = [...]string{
	"Event", "Site", "Date", "Round", "White", "Black", "Result", "WhiteElo", "BlackElo", "ECO",
	"FEN", "SetUp", "Variant", "Annotator", "Opening", "Variation", "PlyCount", "EventDate",
	"WhiteTitle", "BlackTitle", "WhiteTeam", "BlackTeam", "Board", "TimeControl", "UTCDate",
}

// usualByShape holds, for a length and an initial, one bit for each such name in usualTags.
var usualByShape = func() (sets [16][32]uint32) {
	for i, name := range usualTags {
		sets[len(name)][name[0]%32] |= 1 << i
	}
	return sets
}()

// usualTag returns the index of a name in usualTags, or -1.
func usualTag(name string) int {
	if name == "" || len(name) >= len(usualByShape) {
		return -1
	}
	for set := usualByShape[len(name)][name[0]%32]; set != 0; set &= set - 1 {
		if i := bits.TrailingZeros32(set); usualTags[i] == name || strings.EqualFold(usualTags[i], name) {
			return i
		}
	}
	return -1
}

// quotes may enclose a value. The last three are Windows-1252, for text that is not decoded yet.
var quotes = []string{`"`, "“", "”", "„", "\x93", "\x94", "\x84"}

// rawTag is a tag as it stands in the text.
type rawTag struct {
	name, value string
	usual       int // index in usualTags, or -1
	quoted      bool
	unclosed    bool
	start, end  int
}

// tagHead reads what may be a tag up to its value, and leaves end there.
func tagHead(s string, i int) rawTag {
	rest := trimBlanks(s[i+1:])
	name := rest[:nameLength(rest)]
	rest = trimBlanks(rest[len(name):])
	if rest != "" && (rest[0] == ':' || rest[0] == '=') && usualTag(name) >= 0 {
		rest = trimBlanks(rest[1:])
	}
	if n := nameLength(rest); n > 0 && strings.HasPrefix(rest[n:], ` "`) && usualTag(name+rest[:n]) >= 0 {
		name, rest = name+rest[:n], rest[n+1:] // [White Elo "2000"]
	}
	quote := prefixAmong(rest, quotes)
	return rawTag{name: name, usual: usualTag(name), quoted: quote > 0, start: i, end: len(s) - len(rest) + quote}
}

func trimBlanks(s string) string {
	for s != "" && (s[0] == ' ' || s[0] == '\t') {
		s = s[1:]
	}
	return s
}

// opensGame reports whether the "[" at i, met among moves or prose, begins a
// header rather than a remark such as "[White resigns]".
func opensGame(s string, i int) bool {
	tag := tagHead(s, i)
	if tag.quoted {
		return tag.usual >= 0 || tag.name != "" && startsLine(s, i)
	}
	if tag.usual < 0 {
		return false
	}
	rest := window(s, tag.end)
	n := strings.IndexAny(rest, "[]\n")
	if n < 0 || rest[n] != ']' {
		return false
	}
	rest = strings.TrimLeftFunc(rest[n+1:], isSpace)
	if strings.HasPrefix(rest, "[") {
		return tagHead(rest, 0).name != ""
	}
	return strings.HasPrefix(rest, "1.") && startsLine(s, i)
}

// finish reads the value of a tag whose head has been read.
func (t *rawTag) finish(s string) {
	from := t.end
	// Looking a little further than the limit shows that it was passed.
	rest := s[from:min(len(s), from+maxTag+1)]
	if !t.quoted {
		n := strings.IndexAny(rest, "]\n")
		if n < 0 {
			n = len(rest)
		}
		t.value, t.end, t.unclosed = rest[:n], from+n, !strings.HasPrefix(rest[n:], "]")
		if !t.unclosed {
			t.end++
		}
		return
	}
	value, n, closed := quotedValue(rest)
	t.value, t.end, t.unclosed = value, from+n, !closed
}

// quotedValue reads up to the first quote before a "]", so that the value may
// hold either of them alone. It returns the bytes consumed as well.
func quotedValue(s string) (value string, n int, closed bool) {
	end := 0
	for ; end < len(s) && (s[end] != '\n' || wrapsValue(s, end)); end++ {
		if s[end] != ']' {
			continue
		}
		value, ok := cutQuote(s[:end])
		if !ok {
			continue
		}
		// In `\"]` the backslash is an escape unless the tag visibly ends there.
		escaped := strings.HasSuffix(value, `\`) && !strings.HasSuffix(value, `\\`)
		if after := trimBlanks(s[end+1:]); !escaped || after == "" || after[0] == '\n' || after[0] == '[' {
			return value, end + 1, true
		}
	}
	value, _ = cutQuote(strings.TrimSuffix(strings.TrimRight(s[:end], " \t"), "]"))
	return value, end, false
}

// wrapsValue reports whether the line after the break at i finishes a value that an editor wrapped.
func wrapsValue(s string, i int) bool {
	rest, _, found := strings.Cut(s[i+1:lineEnd(s, i+1)], `"]`)
	return found && !strings.Contains(rest, "[")
}

func cutQuote(s string) (string, bool) {
	if value, ok := strings.CutSuffix(s, `"`); ok {
		return value, true
	}
	s = strings.TrimRight(s, " \t")
	// A whole character is compared: in UTF-8, "Ä" ends in the byte of a Windows-1252 quote.
	if _, size := utf8.DecodeLastRuneInString(s); slices.Contains(quotes, s[len(s)-size:]) {
		return s[:len(s)-size], true
	}
	return s, false
}

// readHeader advances l past the last tag of the header that it stands before,
// if there is one, and hands each tag to visit. Whatever stands between the tags
// is passed over.
func readHeader(l *lexer, visit func(rawTag)) {
	var seen uint32
	count := 0
	gap, commented := false, false // since the last tag
	for ahead := *l; ; {
		if ahead.pos == l.pos && l.pairs == nil {
			count += readPlainTags(l, &seen, visit)
			ahead.pos = l.pos
		}
		t := ahead.next()
		gap = gap || t.breaks > 1
		if t.kind != bracketToken {
			if count == 0 || beginsMoves(t, ahead.source(t)) {
				return
			}
			commented = commented || t.kind == commentToken
			continue
		}
		tag := tagHead(l.text, t.start)
		// "[A fine game]" after a blank line, and "[D]", are remarks.
		loose := count > 0 && !gap && !strings.HasPrefix(l.text[tag.end:], "]")
		if tag.name == "" || !tag.quoted && tag.usual < 0 && !loose {
			if count == 0 {
				return
			}
			continue
		}
		repeated := tag.usual >= 0 && seen&(1<<tag.usual) != 0
		if gap && commented || repeated && (gap || usualTags[tag.usual] == "Event" && count > 1) {
			return // the next game begins; this one has no moves
		}
		if tag.usual >= 0 {
			seen |= 1 << tag.usual
		}
		tag.finish(l.text)
		visit(tag)
		ahead.pos, l.pos = tag.end, tag.end
		count, gap, commented = count+1, false, false
	}
}

// beginsMoves reports whether a token shows that the header is over.
func beginsMoves(t token, source string) bool {
	switch t.kind {
	case commentToken, remarkToken, escapeToken:
		return false
	case wordToken:
		return hasSquare(source) || strings.Contains(source, "-")
	default:
		return true
	}
}

// hasSquare reports whether a word names a square, as nearly every move does.
func hasSquare(word string) bool {
	for i := 1; i < len(word); i++ {
		if '1' <= word[i] && word[i] <= '8' && 'a' <= word[i-1] && word[i-1] <= 'h' {
			return true
		}
	}
	return false
}
