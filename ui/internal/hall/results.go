package hall

import (
	"math"
	"slices"
	"time"

	"arcade/game"
	"arcade/game/duel"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/store"
)

// eloK is the most that one duel can change a rating.
const eloK = 32

// retrySaveAfter is how soon a duel that could not be written is tried again.
const retrySaveAfter = time.Minute

// eloGain returns the change in a rating. The opponent's changes by the opposite amount.
func eloGain(rating, against int, outcome game.Outcome) int {
	expected := 1 / (1 + math.Pow(10, float64(against-rating)/400))
	scored := map[game.Outcome]float64{game.Won: 1, game.Tied: 0.5, game.Lost: 0}[outcome]
	return int(math.Round(eloK * (scored - expected)))
}

// saveResult writes a finished duel in the background. Nobody is shown the result, or the new
// ratings, until that transaction has been committed or has failed.
func (d *liveDuel) saveResult() {
	h, leroy, leora := d.hall, d.seats[duel.Leroy], d.seats[duel.Leora]
	rated := d.rated()
	if rated {
		leroy.ratingChange = eloGain(leroy.person.Rating, leora.person.Rating, d.outcome(duel.Leroy))
		leora.ratingChange = -leroy.ratingChange
	}
	for _, s := range d.seats {
		if !s.person.guest() {
			s.person.stored = true
			h.unsavedDuels = append(h.unsavedDuels, s.result())
		}
	}
	h.log.Info("duel ended", "duel", d.id, "leroy", d.outcome(duel.Leroy).String(), "gained", leroy.ratingChange)

	saved, players, gains := make(chan struct{}), [2]*person{leroy.person, leora.person}, [2]int{leroy.ratingChange, leora.ratingChange}
	d.saving = saved
	h.background.Go(func() {
		err := h.saveDuels()
		h.mutex.Lock()
		defer h.mutex.Unlock()
		for side, p := range players {
			if rated {
				p.Rating += gains[side]
				p.RatedDuels++
			}
		}
		d.saving, d.unsaved = nil, err != nil
		close(saved)
		h.boardsChanged()
		d.announceEnd()
	})
}

// result makes one side's record, by playing the duel again as that side's match.
func (s *seat) result() store.DuelResult {
	d := s.duel
	details := &duel.Live{Side: s.side, Opponent: s.opponent().person.Name, Length: d.game.MoveCount()}
	if d.ending != nil {
		details.Forfeit = new(d.ending.side)
	}
	header := catalog.NewHeader(duel.Name, game.Duel, d.dealtAt)
	header.Against, header.Given, header.Finished = duel.AgainstVisitor, d.seedGiven, d.hall.now()
	match := game.NewMatch(header, duel.Setup{Deal: d.game.Deal(), Live: details})
	for _, chest := range d.game.Taken() {
		_ = match.Move(chest) // the duel has accepted it
	}
	return store.DuelResult{Key: s.person.Key, Name: s.person.Name, Record: match.Record(), Result: match.Result(), Rated: d.rated(), Gained: s.ratingChange}
}

// saveDuels writes every unsaved duel. If that fails, they all wait for the next try.
func (h *Hall) saveDuels() error {
	h.saving.Lock()
	defer h.saving.Unlock()
	h.mutex.Lock()
	sides := slices.Clone(h.unsavedDuels)
	h.mutex.Unlock()
	if len(sides) == 0 {
		return nil
	}

	err := h.db.SaveDuels(sides)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.retrySave != nil {
		h.retrySave.Stop()
	}
	if err == nil {
		h.unsavedDuels = slices.Delete(h.unsavedDuels, 0, len(sides))
		return nil
	}
	h.log.Error("duels could not be saved", "records", len(sides), "error", err)
	if !h.closed {
		h.retrySave = time.AfterFunc(retrySaveAfter, func() { _ = h.saveDuels() })
	}
	return err
}
