package quest

import (
	"math"

	"arcade/tracker"
)

const (
	noGoal = -1
	// huntRange is how near a rival with curses must be to come for the player.
	huntRange = 6
)

// rival walks to the charm it likes best, and home once it has every letter.
type rival struct {
	player int
	// greed is how many steps it would go out of its way for two points of effect.
	greed int64
	goal  int
	// bumped is set once it has walked into the player. It never does so again,
	// or a rival walking in step with the player would be fatal in a few moves.
	bumped bool
}

func (r *rival) move(w *tracker.World) tracker.Move {
	self, hero := w.Players[r.player], w.Players[Hero]
	if self.Fallen() {
		return tracker.Move{Player: r.player}
	}
	if self.Held.Len() < len(Word) && (r.goal == noGoal || !wants(w, self.Held, r.goal)) {
		r.goal = r.choose(w, self)
	}
	to := w.Starts[r.player].At
	if Distance(self.At, hero.At) <= huntRange && r.harm(w) < 0 {
		to = hero.At
	} else if self.Held.Len() < len(Word) {
		to = w.Charms[r.goal].At
	}
	ways := toward(self.At, to)
	way := ways[0]
	if way.from(self.At) == hero.At {
		if r.harm(w) == 0 { // it does the player no favours
			way = ways[1]
		} else {
			r.bumped = true
		}
	}
	return tracker.Move{Player: r.player, By: way.Step()}
}

func (r *rival) choose(w *tracker.World, self tracker.Player) (goal int) {
	most := int64(math.MinInt64)
	for i, charm := range w.Charms {
		if worth := r.greed*charm.Effect - 2*Distance(self.At, charm.At); worth > most && wants(w, self.Held, i) {
			goal, most = i, worth
		}
	}
	return goal
}

// harm is what walking into the player would cost them, if it still may: 0 or less.
func (r *rival) harm(w *tracker.World) (sum int64) {
	for charm := range w.Held(r.player) {
		if !r.bumped && !w.Players[Hero].Held.Has(charm.Letter) {
			sum += charm.Effect
		}
	}
	return min(0, sum)
}

// Harm is what a rival is out to do to the player's health: 0 or less.
func (s *State) Harm(player int) int64 { return s.rivals[player-1].harm(s.world()) }
