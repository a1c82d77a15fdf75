package quest

import (
	"slices"

	"arcade/tracker"
)

// Preview is a trip, with everything that changes the player's health on the way.
// It covers a single trip and has no outcome, so that a puzzle cannot be solved by
// trying routes for free.
type Preview struct {
	Trip
	// Charm is the charm that the trip picks up, or nil.
	Charm    *tracker.Charm
	Meetings []Meeting
}

// Meeting is a rival walking into the player, and changing their health.
type Meeting struct {
	Rival  int
	At     tracker.Point
	Change int
}

// Preview plays the trip to a cell on a copy of the quest. It reports false if there
// is no such trip.
func (s *State) Preview(to tracker.Point) (Preview, bool) {
	trip, possible := s.Trip(to)
	if !possible {
		return Preview{}, false
	}
	end := s.Clone()
	end.WalkAll(trip.Steps)
	found, meetings := end.EventsSince(s.Timeline.Len())
	preview := Preview{Trip: trip, Meetings: meetings}
	if len(found) > 0 {
		preview.Charm = found[0]
	}
	return preview, true
}

// EventsSince returns the player's pickups and meetings after the timeline's first moves,
// in order.
func (s *State) EventsSince(moves int) (found []*tracker.Charm, meetings []Meeting) {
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
