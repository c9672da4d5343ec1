package pgn

import (
	"strconv"
	"strings"
	"time"
)

// Tag is one fact from a game's header.
type Tag struct{ Name, Value string }

// Tags is a game's header, in the order of the source. The usual names have
// their usual letter case, however they were typed.
type Tags []Tag

// Get returns the value of the first tag of a name, in any letter case, or "".
func (t Tags) Get(name string) string {
	for _, tag := range t {
		if len(tag.Name) == len(name) && (tag.Name == name || strings.EqualFold(tag.Name, name)) {
			return tag.Value
		}
	}
	return ""
}

// Round is a round and a board within it. Zero fields are unknown.
type Round struct{ Number, Board int }

// Round reads the Round tag: "3", "3.1" or "3.1.2". Without a board there, it takes the Board tag.
func (t Tags) Round() Round {
	number, rest, _ := strings.Cut(t.Get("Round"), ".")
	board, _, _ := strings.Cut(rest, ".")
	if board == "" {
		board = t.Get("Board")
	}
	return Round{natural(number), natural(board)}
}

// natural returns the value of a small whole number, or 0.
func natural(s string) int {
	if s = strings.TrimSpace(s); s == "" || !isDigit(s[0]) { // spares making an error for each "??"
		return 0
	}
	n, err := strconv.ParseUint(s, 10, 30)
	if err != nil {
		return 0
	}
	return int(n)
}

// Date is when a game was played. Zero fields are unknown.
type Date struct {
	Year, Month, Day int
	// Typed is set instead of the numbers when the date is ambiguous, impossible
	// or unreadable. It should be printed as it is.
	Typed string
}

// Date reads the Date tag, or UTCDate when that says nothing.
func (t Tags) Date() Date {
	date, _ := parseDate(t.Get("Date"))
	if date == (Date{}) {
		date, _ = parseDate(t.Get("UTCDate"))
	}
	return date
}

// parseDate reads a date that has its year first or last.
func parseDate(value string) (date Date, ambiguous bool) {
	if strings.Trim(value, "?0./- ") == "" {
		return Date{}, false
	}
	typed := Date{Typed: strings.TrimSuffix(value, ".??.??")}
	var fields [3]int
	count, yearAt := 0, -1
	for field := range strings.FieldsFuncSeq(value, isDateSeparator) {
		n := natural(field)
		if count == len(fields) || n == 0 && strings.Trim(field, "?0") != "" {
			return typed, false
		}
		if len(field) == len("2012") && yearAt < 0 {
			yearAt = count
		}
		fields[count] = n
		count++
	}
	switch {
	case yearAt == 0:
		date = Date{Year: fields[0], Month: fields[1], Day: fields[2]}
	case yearAt == 1 && count == 2:
		date = Date{Year: fields[1], Month: fields[0]}
	case yearAt == 2:
		date = Date{Year: fields[2], Month: fields[1], Day: fields[0]}
		// With full stops the day comes first everywhere; otherwise it depends on the country.
		if !strings.Contains(value, ".") && date.Day <= 12 && date.Day != date.Month {
			if date.Month <= 12 {
				return typed, date.Day > 0 && date.Month > 0
			}
			date.Day, date.Month = date.Month, date.Day
		}
	default:
		return typed, false
	}
	if !date.possible() {
		return typed, false
	}
	return date, false
}

func isAmbiguousDate(value string) bool {
	if strings.Contains(value, ".") {
		return false
	}
	_, ambiguous := parseDate(value)
	return ambiguous
}

// isImpossibleDate reports whether three figures, one of them a year, name no day.
func isImpossibleDate(value string) bool {
	// Every month has a 28th, which spares nearly every date from being parsed.
	if len(value) == len("2012.12.28") && value[4] == '.' && (value[5:] == "??.??" || value[5:7] <= "12" && value[8:] <= "28") {
		return false
	}
	if date, ambiguous := parseDate(value); date.Typed == "" || ambiguous {
		return false
	}
	fields := strings.FieldsFunc(value, isDateSeparator)
	return strings.Trim(value, "0123456789?./- ") == "" &&
		len(fields) == 3 && (len(fields[0]) == len("2012") || len(fields[2]) == len("2012"))
}

func isDateSeparator(r rune) bool { return r == '.' || r == '/' || r == '-' || r == ' ' }

func (d Date) possible() bool {
	if d.Month == 0 {
		return d.Day <= 31
	}
	// Year 0 is a leap year, as an unknown year may be.
	return d.Month <= 12 && d.Day <= time.Date(d.Year, time.Month(d.Month)+1, 0, 0, 0, 0, 0, time.UTC).Day()
}
