// Package tournament works out results, scores and ranks from games. It knows
// nothing of how they are printed.
package tournament

import (
	"strconv"
	"strings"

	"github.com/chessdoc/chessdoc/pgn"
)

// EventAndRound returns the event that a game belongs to, and its round.
// A lichess broadcast writes "Round 3: White - Black" where the event belongs.
func EventAndRound(tags pgn.Tags) (string, pgn.Round) {
	event, round := strings.TrimSpace(tags.Get("Event")), tags.Round()
	title, _, _ := strings.Cut(event, ":")
	digits, named := strings.CutPrefix(title, "Round ")
	if number, err := strconv.Atoi(digits); named && err == nil && number > 0 {
		event = ""
		if round.Number == 0 {
			round.Number = number
		}
	} else if strings.HasSuffix(event, ": "+tags.Get("White")+" - "+tags.Get("Black")) {
		event = ""
	}
	if broadcast := tags.Get("BroadcastName"); broadcast != "" {
		event = broadcast
	}
	return event, round
}
