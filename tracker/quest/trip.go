package quest

import (
	"arcade/game"
	"arcade/tracker"
)

// longestTrip is more steps than any player has the health for.
const longestTrip = 500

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
	if s.isPuzzle() {
		return s.puzzleTrip(to)
	}
	from := s.Hero().At
	farAcross := to.X < from.X-longestTrip || to.X > from.X+longestTrip
	farAlong := to.Y < from.Y-longestTrip || to.Y > from.Y+longestTrip
	if farAcross || farAlong {
		return Trip{}, false
	}
	return classicTrip(s.sketch(), to), true
}

func classicTrip(k sketch, to tracker.Point) Trip {
	at := k.hero().at
	steps := k.walkTo(to, diagonal, make([]Direction, 0, Distance(at, to)))
	trip := Trip{Steps: steps, Cells: make([]tracker.Point, len(steps)), Cost: len(steps)}
	charm := k.index.on(to, k.wantedBy(k.hero()))
	for i, step := range steps {
		at = step.from(at)
		trip.Cells[i] = at
		if !k.over() {
			k.turn(step, nil)
		}
	}
	trip.Health = int(k.hero().health)
	gone := charm != 0 && !k.lying.has(charm.first())
	trip.RivalNearer = gone && !k.hero().carried.has(charm.first())
	return trip
}

func (s *State) puzzleTrip(to tracker.Point) (Trip, bool) {
	b := s.board
	if !b.contains(to) {
		return Trip{}, false
	}
	now := s.position()
	target := b.exit[cellAt(to)]
	paths := b.pathsFrom(now)
	if !paths.reaches(target) || target == now.at {
		return Trip{}, false
	}
	trip := Trip{Cost: paths.costTo(target)}
	ways := paths.waysTo(target)
	at := now.at
	for _, way := range ways {
		at = b.next[at][way]
		trip.Steps = append(trip.Steps, directions[way])
		trip.Cells = append(trip.Cells, at.point())
	}
	trip.Health = b.walk(now, ways).health
	charm := b.wantedAt(target, now)
	trip.RivalNearer = charm != noCharm && b.takenAt[charm] < now.time+len(ways)
	return trip, true
}
