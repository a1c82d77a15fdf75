// Package quest draws Charm Quest and its puzzles.
package quest

import (
	"time"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/tracker"
)

const (
	flashTime    = 600 * time.Millisecond
	confettiTime = 1600 * time.Millisecond
)

// Watch returns a screen that replays a timeline.
type Watch func(name string, timeline *tracker.Timeline) kit.Screen

// walker is what the classic quest and the puzzles share: stepping, travelling and exporting.
type walker struct {
	kit.Animation
	*play.Base
	watch Watch

	travel
	// hintPath is the hinted path to the next charm. It is dropped when the player leaves it.
	hintPath []pathStep
	// note is the response to the last key, if any.
	note kit.Span
}

func (w *walker) state() *quest.State { return w.State.(*quest.State) }

func (w *walker) at(moves int) *quest.State { return w.At(moves).(*quest.State) }

// pathStep is a step, and the cell that it ends on.
type pathStep struct {
	dir grid.Direction
	to  tracker.Point
}

func (w *walker) walkKeys() []kit.Key {
	return []kit.Key{
		w.goKey().If(w.target != nil || len(w.hintPath) > 0),
		kit.Bind("left right up down", "←↑↓→", "walk").OnKey(func(arrow string) {
			w.pointer = nil
			w.step(grid.ParseDirection(arrow))
		}),
		kit.Bind("shift+tab tab", "tab", "target").OnDirection(w.cycleTargets),
	}
}

func (w *walker) goKey() kit.Key {
	help := "go"
	if w.travelling() {
		help = "stop"
	}
	return kit.Bind("enter space", "enter", help).OnPress(w.startTrip)
}

func (w *walker) exportKey() kit.Key {
	return kit.Bind("e", "e", "export").If(w.Over()).OnPress(func() {
		if path, err := w.Export(); err != nil {
			w.note = kit.Bad.Text("Not saved: " + err.Error())
		} else {
			w.note = kit.Good.Text("Saved as " + path)
		}
	})
}

// watchKey opens the walk so far in the replay.
func (w *walker) watchKey() kit.Key {
	return kit.Bind("w", "w", "watch").Navigate(func() kit.Next { return kit.Next{Open: w.watch("your quest", w.at(len(w.Moves)).Timeline)} })
}

func (w *walker) step(dir grid.Direction) {
	w.note, w.targets, w.focus = kit.Span{}, nil, nil
	before := w.state().Timeline.Len()
	if err := w.Move(int(dir)); err != nil {
		w.note = kit.Bad.Text(kit.Sentence(err.Error()))
		return
	}
	if len(w.hintPath) > 0 && w.hintPath[0].dir == dir {
		w.hintPath = w.hintPath[1:]
	} else {
		w.hintPath = nil
	}
	if w.target != nil && *w.target == w.state().Hero().At {
		w.target = nil
	}
	if _, affected := w.effectSince(before); w.State.Outcome() == game.Won {
		w.Start(confettiTime)
	} else if affected {
		w.Start(flashTime)
	}
}

// lastEffect returns the player's latest pickup or meeting, if it was within about the
// given number of turns.
func (w *walker) lastEffect(turns int) (tracker.Event, bool) {
	return w.effectSince(w.state().Timeline.Len() - w.movesIn(turns))
}

func (w *walker) effectSince(move int) (tracker.Event, bool) {
	for event := range w.state().Timeline.Events() {
		if int(event.Move) <= move {
			break
		}
		found := event.Kind == tracker.Found && event.Player == quest.Hero
		met := event.Kind == tracker.Met && event.Other == quest.Hero && event.Change != 0
		if found || met {
			return event, true
		}
	}
	return tracker.Event{}, false
}

// movesIn converts turns to moves on the timeline.
func (w *walker) movesIn(turns int) int { return turns * len(w.state().Timeline.World.Players) }

// Refresh drops everything that depends on the position.
func (w *walker) Refresh() { w.travel, w.hintPath, w.note = travel{}, nil, kit.Span{} }

// firstLeg returns the part of a route up to its first charm.
func firstLeg(from *quest.State, route []grid.Direction) (leg []pathStep) {
	state := from.Clone()
	for _, dir := range route {
		if state.Walk(dir) != nil {
			break
		}
		leg = append(leg, pathStep{dir, state.Hero().At})
		if state.Hero().Held != from.Hero().Held {
			break
		}
	}
	return leg
}

// charmAt returns the charm on a cell, if the player would pick it up.
func charmAt(state *quest.State, at tracker.Point) (charm *tracker.Charm, found bool) {
	charms := state.Timeline.World.Charms
	for i := range charms {
		if charms[i].At == at && state.Timeline.World.Lying(i) && !state.Hero().Held.Has(charms[i].Letter) {
			return &charms[i], true
		}
	}
	return nil, false
}
