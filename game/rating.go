package game

import (
	"iter"
	"math"
	"strconv"
)

// Rating is the level at which a player wins two deals in three at the first try. A win
// adds a third of a level and a loss takes two thirds, so it is kept in thirds, which
// add up exactly. The zero value is a newcomer's.
type Rating struct {
	thirdsGained int
	deals        int
}

const (
	firstRating = 3
	// firstStep is how many times larger the first step is. Each next one is one less,
	// so that a strong player is soon among deals that are hard enough.
	firstStep = 6
)

// After is the rating after one more deal.
func (r Rating) After(won bool) Rating {
	step := max(1, firstStep-r.deals)
	if won {
		r.thirdsGained += step
	} else {
		r.thirdsGained -= 2 * step
	}
	r.thirdsGained = max(3*(1-firstRating), min(r.thirdsGained, 3*(Levels-firstRating)))
	r.deals++
	return r
}

// Value is the rating as it is shown, to a tenth of a level.
func (r Rating) Value() float64 {
	return math.Round(10*(firstRating+float64(r.thirdsGained)/3)) / 10
}

// Level is the one that the next deal comes from.
func (r Rating) Level() int { return int(math.Round(r.Value())) }

func (r Rating) String() string { return strconv.FormatFloat(r.Value(), 'f', 1, 64) }

// RatingBefore returns the rating with which the player began a rated deal.
func RatingBefore(deal Header, history iter.Seq[Summary]) (rating Rating) {
	for match := range history {
		if match.Game == deal.Game && match.Mode == Rated && match.ID != deal.ID {
			rating = rating.After(match.Result.Stars == MaxStars)
		}
	}
	return rating
}
