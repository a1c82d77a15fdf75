package visit

import (
	"time"

	"arcade/game"
	"arcade/ui/internal/catalog"
)

// host is the visit as a match on screen sees it.
type host struct{ *Visit }

func (v host) Save(match catalog.Match) {
	v.save(match)
	if err := v.export.movedIn(match); err != nil {
		v.outside.Notify(err.Error())
	}
}

func (v *Visit) save(match catalog.Match) {
	record := match.Record()
	if match.Result().Outcome == game.Playing {
		record.Finished = time.Time{}
		v.store.Save(record)
		return
	}
	if match.MovesMade() == 0 && !record.GaveUp { // a board with no legal pick was never played
		return
	}
	record.Finished = v.outside.Now()
	v.store.Finish(record)
	if match.Rules().Slot == game.DailySlot {
		v.reportDaily()
	}
	if match.Rules().Slot != game.RatedSlot {
		return
	}
	if !match.Over() { // it was given up, and waits to be played out
		record.Finished, record.Practice = time.Time{}, true
		v.store.Save(record)
	}
	v.store.Flush() // before the player sees the loss, so that a kill cannot undo it
}

func (v host) SaveHint(g *catalog.Game, level int) { v.store.SaveHint(g.Name, level) }

func (v host) Redeal(old catalog.Match, level int) catalog.Match {
	record := old.Record()
	v.store.Drop(record)
	if old.Rules().Slot == game.RatedSlot {
		next, _ := v.continueOrStart(Request{Game: old.Game(), Rated: true}) // another copy of the program may have dealt it
		return next
	}
	return v.start(Request{Game: old.Game(), Mode: modeOf(old.Game(), record)}, level)
}

func (v host) Overtaken(mine catalog.Match) (catalog.Match, bool) {
	record := mine.Record()
	if record.Practice {
		return nil, false
	}
	theirs, overtaken := v.store.Overtaken(record)
	if !overtaken {
		return nil, false
	}
	v.outside.Notify("This deal was played on in another window. Those moves stand, and this one has caught up.")
	return catalog.Resume(theirs), true
}

func (v host) Ratings(match catalog.Match) []game.Rating {
	if match.Rules().Slot != game.RatedSlot {
		return nil
	}
	return ratingOf(match.Game(), v.store.Rated()).course
}
