package visit

import (
	"time"

	"arcade/game"
	"arcade/screens/stats"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// rating is a ladder's, as it follows from the stored results.
type rating struct {
	// course is a newcomer's rating, and then that after each deal; dates has those deals' ends.
	course []game.Rating
	dates  []time.Time
}

func ratingOf(g *catalog.Game, history []store.Finished) rating {
	r := rating{course: []game.Rating{{}}}
	for i := range history {
		if finished := &history[i]; finished.Game == g.Name && finished.Mode == store.RatedMode {
			firstTry := finished.Result.Stars == game.MostStars
			r.course = append(r.course, r.now().After(firstTry))
			r.dates = append(r.dates, finished.Finished)
		}
	}
	return r
}

func (r rating) now() game.Rating { return r.course[len(r.course)-1] }

// earned is nil before the first rated deal.
func (r rating) earned() *float64 {
	if len(r.dates) == 0 {
		return nil
	}
	return new(r.now().Value())
}

// dated is the course from a newcomer's rating on, or nothing before the first rated deal.
func (r rating) dated() (course []stats.DatedRating) {
	if len(r.dates) == 0 {
		return nil
	}
	for i, point := range r.course {
		course = append(course, stats.DatedRating{When: r.dates[max(0, i-1)], Value: point.Value()})
	}
	return course
}

// waitingRated is the rated deal that has been dealt, and not yet played to an end.
func (v *Visit) waitingRated(g *catalog.Game) (match catalog.Match, found bool) {
	saved, found := v.store.SavedRated(g.Name)
	// A kill can come between storing a result and emptying the slot. Only a deal that was given up goes on.
	if !found || saved.Practice && !saved.GaveUp {
		return nil, false
	}
	match = catalog.Resume(saved)
	return match, !match.Over()
}
