package hall

import (
	"crypto/rand"
	"math"
	"slices"
	"strings"
	"time"

	"arcade/game"
	"arcade/game/duel"
)

// Result is a finished duel as one side saw it. The hall keeps it until that side's own
// folder has it, since a duel can be lost by someone who is not here.
type Result struct {
	ID       string    `json:"id"`
	Started  time.Time `json:"started"`
	Finished time.Time `json:"finished"`
	Deal     duel.Deal `json:"deal"`
	Given    bool      `json:"given,omitempty"`
	Taken    []int     `json:"taken"`
	Side     duel.Side `json:"side"`
	Against  string    `json:"against"`
	// Forfeit is the side that lost before the rules ended the game, if one did.
	Forfeit *duel.Side `json:"forfeit,omitempty"`
}

const (
	// mostResults bounds a profile whose folder takes nothing more.
	mostResults = 20

	firstRating = 1200
	// mostGain is Elo's K: what a win over a far stronger player brings.
	mostGain = 32
)

func (p *profile) rating() int { return firstRating + p.Gained }

// eloGain is what an outcome adds to a rating. The other side loses as much.
func eloGain(rating, against int, outcome game.Outcome) int {
	expected := 1 / (1 + math.Pow(10, float64(against-rating)/400))
	scored := map[game.Outcome]float64{game.Won: 1, game.Tied: 0.5, game.Lost: 0}[outcome]
	return int(math.Round(mostGain * (scored - expected)))
}

// count gives both sides their result, and moves their ratings.
func (c *contest) count() {
	h, leroy, leora := c.hall, c.seats[duel.Leroy], c.seats[duel.Leora]
	if c.rated() {
		leroy.gained = eloGain(leroy.person.rating(), leora.person.rating(), c.outcome(duel.Leroy))
		leora.gained = -leroy.gained
	}
	for _, s := range c.seats {
		p := s.person
		if c.rated() {
			p.Gained += s.gained
			p.RatedDuels++
		}
		latest := p.Results[max(0, len(p.Results)+1-mostResults):]
		p.Results = slices.Concat(latest, []Result{s.result()})
		h.changed(p)
	}
	h.log.Info("duel ended", "duel", c.id, "leroy", c.outcome(duel.Leroy).String(), "gained", leroy.gained)
	h.saveSoon()
}

func (s *seat) result() Result {
	c := s.contest
	result := Result{
		ID: "live-" + strings.ToLower(rand.Text()), Started: c.dealt, Finished: c.hall.now(),
		Deal: c.game.Deal(), Given: c.given, Taken: c.game.Taken(), Side: s.side, Against: s.opposite().person.Name,
	}
	if c.ending != nil {
		result.Forfeit = &c.ending.Side
	}
	return result
}

// Results is the visitor's duels that have not been called Kept, oldest first.
func (v *Visitor) Results() []Result {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	return slices.Clone(v.person.Results)
}

// Kept says that a result is safe in the visitor's own folder.
func (v *Visitor) Kept(id string) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.person.Results = slices.DeleteFunc(slices.Clone(v.person.Results), func(r Result) bool { return r.ID == id })
	v.hall.changed(v.person) // the next save is soon enough: a result that is stored twice counts once
}
