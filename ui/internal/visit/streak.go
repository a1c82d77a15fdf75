package visit

import (
	"time"

	"arcade/screens/daily"
	"arcade/ui/internal/store"
)

func (v *Visit) today() time.Time { return daily.DateOf(v.outside.Now()) }

// daysPlayed is the dates on which the finished dailies were started. Giving a puzzle
// up without a move is not playing.
func daysPlayed(finished []store.Finished) map[time.Time]bool {
	played := map[time.Time]bool{}
	for _, result := range finished {
		neverTried := result.GaveUpUnmoved && result.Retries == 0
		if result.Daily != "" && !neverTried {
			played[daily.DateOf(result.Started)] = true
		}
	}
	return played
}

// streak is the longest run of played days that has not lapsed. A run that ends
// after today has not: the clock was set back, or the player flew west.
func streak(played map[time.Time]bool, today time.Time) (longest int) {
	for last := range played {
		if last.Before(today.AddDate(0, 0, -1)) {
			continue
		}
		length := 0
		for played[last.AddDate(0, 0, -length)] {
			length++
		}
		longest = max(longest, length)
	}
	return longest
}
