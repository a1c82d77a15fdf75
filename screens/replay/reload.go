package replay

import (
	"slices"

	"arcade/screens/kit"
	"arcade/tracker"
)

// reload reads the file again in the background. The last good replay stays on screen.
func (s *screen) reload() kit.Next {
	s.reloading = true
	from, rule, at := s.source, s.timeline.World.Rule, s.timeline.At()
	return kit.Next{Work: func() func() kit.Next {
		timeline, err := from.load(rule, 0, func(int64, int64) error { return nil })
		if err == nil {
			timeline.SeekTo(at) // do the slow part of the seek in the background
		}
		return func() kit.Next {
			if rule != s.timeline.World.Rule { // the rule was changed during the load
				return s.reload()
			}
			s.reloading, s.reloadErr = false, err
			if err == nil {
				s.setTimeline(timeline)
			}
			return from.whenSaved(s.reload)
		}
	}}
}

// setTimeline switches to a new timeline, keeping the current move, the view and the
// followed player.
func (s *screen) setTimeline(timeline *tracker.Timeline) {
	const large = 20_000 // moves and players
	followed := 0
	if s.hasPlayers() {
		name := s.timeline.World.Starts[s.followed].Name
		followed = max(0, slices.IndexFunc(timeline.World.Starts, func(start tracker.Start) bool { return start.Name == name }))
	}
	timeline.SeekTo(s.timeline.At())
	if deps := s.source.options.Deps; deps != nil && s.timeline.Len()+len(s.timeline.World.Players) >= large {
		deps.Discarded()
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
	return kit.Next{Open: &loader{source: s.source, previous: s, load: load, done: func(loaded *tracker.Timeline) kit.Screen {
		if s.timeline == old { // otherwise the file was reloaded meanwhile, and loaded is stale
			s.setTimeline(loaded)
			s.aimCamera()
		}
		return s
	}}}
}
