package quest

import (
	"slices"

	"arcade/game"
	"arcade/tracker"
)

// Leg is the trip to one waypoint, with every part of its sum. Unless the player
// falls, Health is Before, less Cost, plus the charm's effect and each meeting's change.
type Leg struct {
	Trip
	To tracker.Point
	// Before is the health at the start of the leg.
	Before int
	// Charm is the one that the leg picks up, or nil.
	Charm    *tracker.Charm
	Meetings []Meeting

	// Arrival counts the steps of this leg and of all those before it.
	Arrival int
	// Players has everyone as they stand on arrival, the Hero first.
	Players []tracker.Player
	Outcome game.Outcome
}

// Meeting is a rival walking into the player, and changing their health.
type Meeting struct {
	Rival  int
	At     tracker.Point
	Change int
}

// Itinerary plays the trips to some waypoints, one after another, on a copy of the
// quest. It returns a leg for each, and the copy. A leg has no steps if there is
// no Trip to its waypoint from where the last one ended.
func (s *State) Itinerary(waypoints []tracker.Point) (legs []Leg, end *State) {
	end = s.after(len(s.steps))
	for _, to := range waypoints {
		leg := Leg{To: to, Before: end.Health()}
		leg.Trip, _ = end.Trip(to)
		moves := end.Timeline.Len()
		end.take(leg.Steps)
		found, meetings := end.since(moves)
		if len(found) > 0 {
			leg.Charm = found[0]
		}
		leg.Meetings = meetings
		leg.Health = end.Health()
		leg.Arrival = len(end.steps) - len(s.steps)
		leg.Players = slices.Clone(end.world().Players)
		leg.Outcome = end.Outcome()
		legs = append(legs, leg)
	}
	return legs, end
}

// take makes steps that are known to be legal, for as long as the quest goes on.
func (s *State) take(steps []Direction) {
	for _, step := range steps {
		if s.Outcome() != game.Playing {
			return
		}
		_ = s.Walk(step)
	}
}

// since lists what the player has found and felt since the timeline had some moves, in order.
func (s *State) since(moves int) (found []*tracker.Charm, meetings []Meeting) {
	for event := range s.Timeline.Events() { // the newest first
		if int(event.Move) <= moves {
			break
		}
		switch {
		case event.Kind == tracker.Found && event.Player == Hero:
			found = append(found, &s.world().Charms[event.Charm])
		case event.Kind == tracker.Met && event.Other == Hero && event.Change != 0:
			meetings = append(meetings, Meeting{Rival: int(event.Player), At: event.At, Change: int(event.Change)})
		}
	}
	slices.Reverse(found)
	slices.Reverse(meetings)
	return found, meetings
}
