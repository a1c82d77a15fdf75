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
	// or walking in step with a rival would give, or take, health without end.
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
	if Distance(self.At, hero.At) <= huntRange && r.touch(w) < 0 {
		to = hero.At
	} else if self.Held.Len() < len(Word) {
		to = w.Charms[r.goal].At
	}
	ways := toward(self.At, to)
	way := ways[0]
	if way.from(self.At) == hero.At {
		if r.bumped {
			way = ways[1]
		}
		r.bumped = true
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

// touch is what walking into the player would do to them, if it still may.
func (r *rival) touch(w *tracker.World) (sum int64) {
	for charm := range w.Held(r.player) {
		if !r.bumped && !w.Players[Hero].Held.Has(charm.Letter) {
			sum += charm.Effect
		}
	}
	return sum
}

// Touch is what a rival would do to the player's health by walking into them.
func (s *State) Touch(player int) int64 { return s.rivals[player-1].touch(s.world()) }
