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

// rival is a classic quest's rival. It walks to the charm it likes best, and
// home once it has every letter.
type rival struct {
	player int
	// greed is how many steps it would go out of its way for two points of effect.
	greed int64
	goal  int
	// bumped is set once it has walked into the player. It never does so again,
	// or a rival walking in step with the player would be fatal in a few moves.
	bumped bool
}

func (r *rival) move(sim *simulation) tracker.Move {
	self := &sim.walkers[r.player]
	if self.fallen() {
		return tracker.Move{Player: r.player}
	}
	to := sim.index.starts[r.player].At
	if !self.finished() {
		if r.goal == noGoal || !sim.wantedBy(self).has(r.goal) {
			r.goal = r.choose(sim)
		}
		to = sim.index.charms[r.goal].At
	}
	if r.hunts(sim) {
		to = sim.hero().at
	}
	ways := toward(self.at, to)
	way := ways[0]
	if way.from(self.at) == sim.hero().at {
		if r.harm(sim) == 0 { // it does the player no favours
			way = ways[1]
		} else {
			r.bumped = true
		}
	}
	return tracker.Move{Player: r.player, By: way.Step()}
}

// choose is the charm that the rival likes best.
func (r *rival) choose(sim *simulation) int {
	self := &sim.walkers[r.player]
	goal := 0
	most := int64(math.MinInt64)
	for left := sim.wantedBy(self); left != 0; left = left.rest() {
		charm := &sim.index.charms[left.first()]
		worth := r.greed*charm.Effect - 2*Distance(self.at, charm.At)
		if worth > most {
			goal = left.first()
			most = worth
		}
	}
	return goal
}

// hunts reports whether the rival is coming for the player.
func (r *rival) hunts(sim *simulation) bool {
	self := &sim.walkers[r.player]
	return !self.fallen() && Distance(self.at, sim.hero().at) <= huntRange && r.harm(sim) < 0
}

// harm is what walking into the player would cost them, if it still may: 0 or less.
func (r *rival) harm(sim *simulation) int64 {
	if r.bumped {
		return 0
	}
	return min(0, sim.felt(&sim.walkers[r.player], sim.hero()))
}
