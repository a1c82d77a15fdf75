package sim

import (
	"math"

	"arcade/game/quest/grid"
	"arcade/tracker"
)

const (
	noTarget = -1
	// huntRange is the distance within which a harmful rival chases the player.
	huntRange = 6
)

// rival is the state of a rival's strategy. A rival walks to the charm that it values
// most, and back to its start once it has every letter.
type rival struct {
	player int
	// greed is how many steps it would go out of its way for two points of effect.
	greed  int64
	target int
	// hasHit is set once the rival has walked into the player. It does so only once, because
	// otherwise a rival in step with the player would be fatal within a few moves.
	hasHit bool
}

func (r *rival) move(world *World) tracker.Move {
	self := &world.players[r.player]
	if self.fallen() {
		return tracker.Move{Player: r.player}
	}
	to := world.index.starts[r.player].At
	if !self.finished() {
		if r.target == noTarget || !world.wantedBy(self).has(r.target) {
			r.target = r.choose(world)
		}
		to = world.index.charms[r.target].At
	}
	if r.hunts(world) {
		to = world.hero().at
	}
	dirs := grid.Toward(self.at, to)
	dir := dirs[0]
	if dir.From(self.at) == world.hero().at {
		if r.harm(world) == 0 { // it avoids a meeting that would not hurt the player
			dir = dirs[1]
		} else {
			r.hasHit = true
		}
	}
	return tracker.Move{Player: r.player, By: dir.Delta()}
}

// choose returns the charm that the rival values most.
func (r *rival) choose(world *World) int {
	self := &world.players[r.player]
	goal := 0
	most := int64(math.MinInt64)
	for left := world.wantedBy(self); left != 0; left = left.rest() {
		charm := &world.index.charms[left.first()]
		worth := r.greed*charm.Effect - 2*grid.Distance(self.at, charm.At)
		if worth > most {
			goal = left.first()
			most = worth
		}
	}
	return goal
}

// hunts reports whether the rival is chasing the player.
func (r *rival) hunts(world *World) bool {
	self := &world.players[r.player]
	return !self.fallen() && grid.Distance(self.at, world.hero().at) <= huntRange && r.harm(world) < 0
}

// harm returns the change in the player's health, 0 or less, if the rival walks into them.
func (r *rival) harm(world *World) int64 {
	if r.hasHit {
		return 0
	}
	return min(0, world.meetingEffect(&world.players[r.player], world.hero()))
}

// Harm returns the change in the player's health, 0 or less, if a rival walks into them.
func (world *World) Harm(player int) int64 { return world.rivals[player-1].harm(world) }

// Target returns the charm that a rival last chose to walk to, or -1.
func (world *World) Target(player int) int { return world.rivals[player-1].target }

// Hunted reports whether any rival is chasing the player.
func (world *World) Hunted() bool {
	for i := range len(world.index.starts) - 1 {
		if world.rivals[i].hunts(world) {
			return true
		}
	}
	return false
}
