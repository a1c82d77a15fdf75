package replay

import (
	"slices"

	"arcade/screens/kit"
	"arcade/tracker"
)

// reload reads the file again, while the last good replay stays up.
func (s *screen) reload() kit.Next {
	s.reloading = true
	from, rule, at := s.source, s.timeline.World.Rule, s.timeline.At()
	return kit.Next{Work: func() func() kit.Next {
		timeline, err := from.load(rule, 0, func(int64, int64) error { return nil })
		if err == nil {
			timeline.SeekTo(at) // most of the way is gone here, where it holds up no key
		}
		return func() kit.Next {
			if rule != s.timeline.World.Rule { // the player has switched meanwhile
				return s.reload()
			}
			s.reloading, s.fault = false, err
			if err == nil {
				s.adopt(timeline)
			}
			return from.whenSaved(s.reload)
		}
	}}
}

// adopt swaps in a new timeline, and keeps the place, the view and who is followed.
func (s *screen) adopt(timeline *tracker.Timeline) {
	const large = 20_000 // moves and players
	followed := 0
	if s.hasPlayers() {
		name := s.timeline.World.Starts[s.followed].Name
		followed = max(0, slices.IndexFunc(timeline.World.Starts, func(start tracker.Start) bool { return start.Name == name }))
	}
	timeline.SeekTo(s.timeline.At())
	if outside := s.source.options.Outside; outside != nil && s.timeline.Len()+len(s.timeline.World.Players) >= large {
		outside.Discarded()
	}
	s.timeline, s.followed = timeline, followed
	s.playing = s.playing && !s.atEnd()
}

func (s *screen) nextRule() kit.Next {
	old := s.timeline
	options := tracker.Options{Rule: old.World.Rule.Next(), Order: old.World.Order, At: old.World.Moves}
	load := func(progress tracker.Progress) (*tracker.Timeline, error) {
		options.Progress = progress
		return old.Under(options)
	}
	return kit.Next{Open: &loader{source: s.source, behind: s, load: load, done: func(loaded *tracker.Timeline) kit.Screen {
		if s.timeline == old { // or else the file was saved meanwhile, and these moves are stale
			s.adopt(loaded)
			s.aim()
		}
		return s
	}}}
}
