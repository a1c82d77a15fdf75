// Package replay plays a tracker file like a video, and has a picker for choosing one.
package replay

import (
	"slices"
	"time"

	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

const title = "Tracker Replay"

const rules = `Players jump about an endless map, and each move costs 1 health. They collect the charms on their cell whose letters they lack, and each adds its effect. Below 1 health a player has fallen, and cannot move until someone revives them.
When a player lands on others, the encounter rule decides. effects: the others feel the mover's charms, except letters they hold. mutual: the mover feels theirs too. steal: as effects, then the mover takes the letters they lack. none: nothing.
On the map, +A is a helpful charm and -A a cursed one, ◆◆ is several, ×3 is three players and †† is one who has fallen. Arrows on the border point to what is out of view. On the timeline, ◆ is a find, × a meeting, † a fall and ♥ a revival. In the log, "Al met Bo -5" means that Bo lost 5.
Zoomed in, a cell has its players' names and health at the top and its charms at the bottom, and the latest moves are arrows. The line above the timeline describes the current move. A file is reloaded whenever it changes.`

// speeds are in moves per second.
var speeds = []float64{1, 2, 4, 8, 16, 30, 60, 250, 1000, 4000, 20_000, 100_000}

type screen struct {
	source   *source
	timeline *tracker.Timeline
	camera   worldmap.Camera

	playing     bool
	speed       float64
	partialMove float64 // the fraction of a move carried over to the next tick

	followed  int
	scrolling bool

	// placed is set once the camera has been fitted to the world, and watching once
	// the screen is waiting for the file to change.
	placed, watching, reloading bool
	// reloadErr is the error from the last reload, if it failed.
	reloadErr error
}

// New plays a timeline from the start, at a speed that suits its length.
func New(name string, timeline *tracker.Timeline) kit.Screen {
	timeline.SeekTo(0)
	return newScreen(newSource(name, nil, Options{}), timeline)
}

func newScreen(from *source, timeline *tracker.Timeline) *screen {
	const targetDuration = 50 // seconds
	options := from.options
	s := &screen{source: from, timeline: timeline, speed: options.Speed, playing: !options.Paused && timeline.Len() > 0}
	if s.speed == 0 {
		enough, _ := slices.BinarySearch(speeds, float64(timeline.Len())/targetDuration)
		s.speed = speeds[max(1, min(enough, len(speeds)-1))]
	}
	return s
}

func (s *screen) hasPlayers() bool { return len(s.timeline.World.Players) > 0 }
func (s *screen) atEnd() bool      { return s.timeline.At() == s.timeline.Len() }

func (s *screen) Title() (string, []string) {
	notes := []string{"rule: " + s.timeline.World.Rule.String()}
	if s.scrolling {
		notes = slices.Insert(notes, 0, "scrolling freely")
	} else if s.hasPlayers() {
		notes = slices.Insert(notes, 0, "following "+kit.Clip(s.timeline.World.Starts[s.followed].Name, 16))
	}
	if order := s.timeline.World.Order; order != tracker.CollectFirst {
		notes = append(notes, order.String())
	}
	if s.reloading {
		notes = append(notes, "reloading…")
	}
	return title + " · " + s.source.name, notes
}

func (s *screen) Rules() string { return rules }

func (s *screen) Resize(width, height int) {
	l := layOut(width, height)
	if s.camera.Resize(l.mapWidth, l.mapHeight) {
		if !s.placed {
			s.camera.Fill(s.timeline.Low, s.timeline.High)
			s.placed = true
		}
		s.aimCamera()
		s.camera.Update(kit.Skip{})
	}
}

func (s *screen) Moving() bool { return s.playing || s.camera.Moving() }

func (s *screen) Update(event kit.Event) kit.Next {
	s.camera.Update(event)
	switch event := event.(type) {
	case kit.Tick:
		s.play(time.Duration(event))
	case kit.Closed:
		s.source.end()
	case kit.Shown:
		if !s.watching {
			s.watching = true
			return s.source.whenSaved(s.reload)
		}
	}
	return kit.Next{}
}

func (s *screen) play(elapsed time.Duration) {
	if s.playing {
		s.partialMove += s.speed * elapsed.Seconds()
		due := int(s.partialMove)
		s.partialMove -= float64(due)
		s.seek(s.timeline.At() + due)
	}
}

func (s *screen) aimCamera() {
	if !s.scrolling {
		s.camera.Follow(s.timeline, s.followed)
	}
}

func (s *screen) seek(move int) {
	s.timeline.SeekTo(move)
	s.playing = s.playing && !s.atEnd()
	s.aimCamera()
}
