package compose

import (
	"strings"
	"unicode"
)

// dash sets a spaced hyphen as an en dash, and an unspaced double one as an em dash.
func (p *proseSetter) dash() {
	rest := p.rest()
	n := len(rest) - len(strings.TrimLeft(rest, "-"))
	spaced := (p.at == 0 || p.previous() == ' ') && (n == len(rest) || rest[n] == ' ')
	switch {
	case n == 1 && p.chess && p.namesFile():
		p.put(n, "-", p.look.notation())
	case n == 1 && p.joinsYears():
		p.put(n, "–", p.look)
	case n == 1 && p.chess && p.negates():
		p.put(n, "−", p.look.notation())
	case n == 1 && p.chess && p.lacksSpace():
		p.out.tie()
		p.put(n, "– ", p.look)
	case n <= 3 && spaced:
		p.out.tie()
		p.put(n, "–", p.look)
	case n == 2 || n == 3:
		p.put(n, "—", p.look)
	default:
		p.put(n, rest[:n], p.look)
	}
}

// namesFile reports whether the last word is a file or a square, which must stay with its noun: "d-file", "c8-bishop".
func (p *proseSetter) namesFile() bool {
	before := strings.TrimRight(p.src[max(0, p.at-len(" c8")):p.at], "12345678")
	if before == "" || before[len(before)-1]-'a' > 'h'-'a' {
		return false
	}
	return len(before) == 1 || !isLetter(rune(before[len(before)-2]))
}

// joinsYears reports whether the hyphen stands in a range such as "1963-1969".
func (p *proseSetter) joinsYears() bool {
	const year = len("1963")
	before := p.src[max(0, p.at-year-1):p.at]
	before = before[strings.LastIndexAny(before, " (")+1:]
	return len(before) == year && digits(before) == year && digits(p.rest()[1:]) == year
}

// negates reports whether the hyphen is a minus, as in an engine's "-1.36" or a score of "+7 -2".
func (p *proseSetter) negates() bool {
	number := p.rest()[1:]
	whole := digits(number)
	fraction, ok := strings.CutPrefix(number[whole:], ".")
	_, wins, inScore := strings.Cut(p.src[max(0, p.at-len("+12, =12, ")):p.at], "+")
	return (p.at == 0 || strings.ContainsRune(" ([=", p.previous())) && whole > 0 && (ok && digits(fraction) > 0 || inScore && digits(wins) > 0)
}

// lacksSpace reports whether the hyphen is a dash with a space on one side only:
// before a transposition ("-14...Nf6"), or an opponent where a line was wrapped.
func (p *proseSetter) lacksSpace() bool {
	next := p.rest()[1:]
	number, gap, after := p.cutNumber(next)
	_, n := p.respell(after, false)
	name := unicode.IsUpper(firstRune(next)) && digits(next[1:]) == 0 // not an engine's "-M5"
	return (p.at == 0 || p.previous() == ' ') && (number != "" && gap != "" && n > 0 || name)
}
