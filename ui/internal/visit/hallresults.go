package visit

import (
	"time"

	"arcade/game"
	"arcade/game/duel"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/hall"
	"arcade/ui/internal/store"
)

// collectLiveDuels begins a visit to a server. The store holds nothing in memory yet, so a
// result that it has is on disk, and the hall can forget it. Any other is stored now.
func (v *Visit) collectLiveDuels() {
	if v.outside.Hall == nil {
		return
	}
	for _, result := range v.outside.Hall.Results() {
		if _, stored := v.store.Result(recordOf(result)); stored {
			v.outside.Hall.Kept(result.ID)
		}
	}
	v.storeLiveDuels()
}

// storeLiveDuels may be called at any time, since the store counts a game only once.
func (v *Visit) storeLiveDuels() {
	for _, result := range v.outside.Hall.Results() {
		v.store.Finish(recordOf(result))
	}
}

func recordOf(result hall.Result) store.Record {
	played, _ := duel.Resume(result.Deal, result.Taken) // the store judges what comes of it
	d := catalog.NewDuel(catalog.AgainstVisitor, played, result.Started)
	d.Header.ID, d.Header.Finished, d.Header.Given = result.ID, result.Finished, result.Given
	d.Live = &catalog.LiveDuel{Side: result.Side, Opponent: result.Against, Forfeit: result.Forfeit}
	return d.Record()
}

// reportDaily tells the hall what is solved of today's daily. A puzzle that was begun
// on an earlier day, by naming this date, does not count.
func (v *Visit) reportDaily() {
	if v.outside.Hall == nil {
		return
	}
	daily := hall.Daily{Date: v.today().Format(time.DateOnly)}
	for _, finished := range v.store.Dailies() {
		if finished.Daily == daily.Date && !finished.Given && finished.Result.Outcome == game.Won {
			daily.Solved++
			daily.Tries += finished.Retries + 1
			daily.Time += max(0, finished.Finished.Sub(finished.Started)).Round(time.Second)
		}
	}
	v.outside.Hall.ReportDaily(daily)
}
