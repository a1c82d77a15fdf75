package quest

import (
	"arcade/game"
	"arcade/tracker"
)

// Trip is a cheapest walk to a cell that picks up no charm on the way.
type Trip struct {
	Steps []Direction
	// Cells has the cell that each step ends on.
	Cells []tracker.Point
	// Cost is the health that the steps themselves take.
	Cost int
	// Health is what the player has on arrival, with the charm there and all that
	// the rivals do meanwhile. It is below 1 if they fall on the way.
	Health int
	// RivalNearer is set if a rival takes the charm there first.
	RivalNearer bool
}

// Trip plans the walk to a cell. There is none to the player's own cell, to a
// wall or water or far off the map, or once the quest is over. A trip to a gate steps into it, and
// so ends on its twin.
func (s *State) Trip(to tracker.Point) (Trip, bool) {
	if s.Outcome() != game.Playing || to == s.Hero().At {
		return Trip{}, false
	}
	return s.variant.trip(to)
}
