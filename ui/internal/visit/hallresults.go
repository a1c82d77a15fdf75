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
	if v.config.Hall == nil {
		return
	}
	for _, result := range v.config.Hall.Results() {
		if v.store.Load(matchOf(result).Header) != nil {
			v.config.Hall.Kept(result.ID)
		}
	}
	v.storeLiveDuels()
}

// storeLiveDuels may be called at any time, since the store counts a game only once.
func (v *Visit) storeLiveDuels() {
	for _, result := range v.config.Hall.Results() {
		match := matchOf(result)
		v.store.Save(game.Change{After: match.Record(), Result: match.Result()})
	}
}

func matchOf(result hall.Result) *game.Match {
	header := catalog.NewHeader(duel.Name, game.Duel, result.Started)
	header.ID, header.Finished, header.Given, header.Against = result.ID, result.Finished, result.Given, duel.AgainstVisitor
	live := &duel.Live{Side: result.Side, Opponent: result.Against, Forfeit: result.Forfeit, Length: len(result.Taken)}
	match := game.NewMatch(header, duel.Setup{Deal: result.Deal, Live: live})
	for _, chest := range result.Taken {
		_ = match.Move(chest)
	}
	return match
}

// reportDaily tells the hall what is solved of today's daily. A puzzle that was begun
// on an earlier day, by naming this date, does not count.
func (v *Visit) reportDaily() {
	if v.config.Hall == nil {
		return
	}
	daily := hall.Daily{Date: v.Today().Format(time.DateOnly)}
	for finished := range v.store.History(store.Dailies) {
		if finished.Daily == daily.Date && !finished.Given && finished.Result.Outcome == game.Won {
			daily.Solved++
			daily.Tries += finished.Retries + 1
			daily.Time += max(0, finished.Finished.Sub(finished.Started)).Round(time.Second)
		}
	}
	v.config.Hall.ReportDaily(daily)
}
