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

// maxGain is Elo's K: what a win over a far stronger player brings.
const maxGain = 32

// retrySaveAfter is how soon a duel that could not be written is tried again.
const retrySaveAfter = time.Minute

// eloGain is what an outcome adds to a rating. The other side loses as much.
func eloGain(rating, against int, outcome game.Outcome) int {
	expected := 1 / (1 + math.Pow(10, float64(against-rating)/400))
	scored := map[game.Outcome]float64{game.Won: 1, game.Tied: 0.5, game.Lost: 0}[outcome]
	return int(math.Round(maxGain * (scored - expected)))
}

// count writes a finished duel in the background. Nobody is shown the result, or the new
// ratings, until that transaction has been committed or has failed.
func (c *contest) count() {
	h, leroy, leora := c.hall, c.seats[duel.Leroy], c.seats[duel.Leora]
	rated := c.rated()
	if rated {
		leroy.gained = eloGain(leroy.person.Rating, leora.person.Rating, c.outcome(duel.Leroy))
		leora.gained = -leroy.gained
	}
	for _, s := range c.seats {
		if !s.person.guest() {
			s.person.stored = true
			h.unsavedDuels = append(h.unsavedDuels, s.result())
		}
	}
	h.log.Info("duel ended", "duel", c.id, "leroy", c.outcome(duel.Leroy).String(), "gained", leroy.gained)

	saved, players, gains := make(chan struct{}), [2]*person{leroy.person, leora.person}, [2]int{leroy.gained, leora.gained}
	c.saving = saved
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
		c.saving, c.unsaved = nil, err != nil
		close(saved)
		h.boardsChanged()
	})
}

// result makes one side's record, by playing the duel again as that side's match.
func (s *seat) result() store.DuelResult {
	c := s.contest
	live := &duel.Live{Side: s.side, Opponent: s.opposite().person.Name, Length: c.game.MoveCount()}
	if c.ending != nil {
		live.Forfeit = new(c.ending.Side)
	}
	header := catalog.NewHeader(duel.Name, game.Duel, c.dealt)
	header.Against, header.Given, header.Finished = duel.AgainstVisitor, c.given, c.hall.now()
	match := game.NewMatch(header, duel.Setup{Deal: c.game.Deal(), Live: live})
	for _, chest := range c.game.Taken() {
		_ = match.Move(chest) // the duel has accepted it
	}
	return store.DuelResult{Key: s.person.Key, Name: s.person.Name, Record: match.Record(), Result: match.Result(), Rated: c.rated(), Gained: s.gained}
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
