// Package quest draws Charm Quest.
package quest

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
	"arcade/tracker/quest"
)

type table = play.Table[quest.Deal, *quest.State, quest.Direction]

const (
	flashTime    = 600 * time.Millisecond
	confettiTime = 1600 * time.Millisecond
)

// Outside is what the screen needs from beyond the game.
type Outside struct {
	// Watch makes a replay screen.
	Watch func(name string, timeline *tracker.Timeline) kit.Screen
	// Export saves a quest as a tracker file, and says where.
	Export func(*quest.Play) (path string, err error)
}

type screen struct {
	kit.Clock
	*table
	outside  Outside
	exported kit.Span
}

// New makes the screen for a game.
func New(t *table, outside Outside) play.Screen { return &screen{table: t, outside: outside} }

func (s *screen) Title() (string, []string) {
	return "Charm Quest", s.Notes(strconv.FormatUint(s.Deal.Seed, 10), fmt.Sprintf("par %d", s.Deal.Par))
}

func (s *screen) Rules() string {
	return play.Help(quest.Rules, quest.RivalRules, "You are the @. A charm you still need shows its letter and effect, as ◆W+18; the rest are small letters. Woods are only scenery. "+
		"The list gives the way and the steps to the nearest of each missing letter. The hint ★ is the bot's next step: a suggestion, not a proven best.")
}

func (s *screen) Keys() []kit.Key {
	keys := s.Controls(s, []string{"hint", "hint off"}, kit.Bind("left right up down", "←↑↓→", "walk").With(s.walk))
	return append(keys, kit.Bind("e", "e", "export").If(s.Over()).Do(s.export))
}

func (s *screen) walk(arrow string) {
	if s.Make(quest.Direction(arrow)) != nil {
		return
	}
	if _, felt := s.lastFelt(1); s.State.Outcome() == game.Won {
		s.Start(confettiTime)
	} else if felt {
		s.Start(flashTime)
	}
}

// lastFelt is the latest thing to have changed the player's health within some turns.
func (s *screen) lastFelt(turns int) (tracker.Event, bool) {
	for event := range s.State.Timeline.Events() {
		if int(event.Move) <= s.State.Timeline.Len()-s.moves(turns) {
			break
		}
		if event.Kind == tracker.Found && event.Player == quest.Hero || event.Kind == tracker.Met && event.Other == quest.Hero {
			return event, true
		}
	}
	return tracker.Event{}, false
}

// moves is how many of the world's moves make up some turns.
func (s *screen) moves(turns int) int { return turns * len(s.State.Timeline.World.Players) }

func (s *screen) export() {
	if path, err := s.outside.Export(s.Play); err != nil {
		s.exported = kit.Bad.Text("Not saved: " + err.Error())
	} else {
		s.exported = kit.Good.Text("Saved as " + path)
	}
}

func (s *screen) Refresh() { s.exported = kit.Span{} }

func (s *screen) Review() kit.Screen {
	return s.outside.Watch("your quest", s.At(len(s.Moves)).Timeline)
}

// nearestOfEach is the nearest charm of each missing letter that passes a test, nearest first.
func nearestOfEach(state *quest.State, keep func(tracker.Charm) bool) []int {
	var seen tracker.Letters
	return slices.DeleteFunc(state.Wanted(), func(i int) bool {
		charm := state.Timeline.World.Charms[i]
		if seen.Has(charm.Letter) || !keep(charm) {
			return true
		}
		seen = seen.With(charm.Letter)
		return false
	})
}

func helpful(charm tracker.Charm) bool { return charm.Effect >= 0 }

// drawMap keeps the player in the middle, so that a held key scrolls evenly.
func drawMap(c kit.Canvas, state *quest.State, linger int, border kit.Style) {
	const beacons = 5
	var camera worldmap.Camera
	camera.Resize(c.W, c.H)
	camera.Jump(state.Hero().At)
	nearest := nearestOfEach(state, helpful)
	camera.Draw(c, worldmap.Scene{
		Timeline: state.Timeline, Followed: quest.Hero, Linger: linger, Border: border, Quest: true,
		Beacons: append([]int{}, nearest[:min(beacons, len(nearest))]...),
	})
}

// Preview draws the start of a quest for the menu.
func Preview(c kit.Canvas) {
	state := quest.Deal{Seed: 3}.Begin()
	for range 6 {
		_ = state.Apply(state.Suggest()) // the bot's steps are legal
	}
	drawMap(c, state, 0, kit.Line)
}
