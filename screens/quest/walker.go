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

// Watch makes a replay screen.
type Watch func(name string, timeline *tracker.Timeline) kit.Screen

// walker is what the classic quest and the puzzles share: stepping, travelling and exporting.
type walker struct {
	kit.Clock
	*play.Base
	watch Watch

	travel
	// guide is the hint's way to its next charm. It lasts as long as it is followed.
	guide []stride
	// note answers the last key, if there is something to say.
	note kit.Span
}

func (w *walker) state() *quest.State { return w.State.(*quest.State) }

func (w *walker) at(moves int) *quest.State { return w.At(moves).(*quest.State) }

// stride is a step, and the cell that it ends on.
type stride struct {
	way grid.Direction
	to  tracker.Point
}

func (w *walker) walkKeys() []kit.Key {
	return []kit.Key{
		w.goKey().If(w.target != nil || len(w.guide) > 0),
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
	return kit.Bind("enter space", "enter", help).OnPress(w.setOut)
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

func (w *walker) step(way grid.Direction) {
	w.note, w.targets, w.focus = kit.Span{}, nil, nil
	before := w.state().Timeline.Len()
	if err := w.Move(int(way)); err != nil {
		w.note = kit.Bad.Text(kit.Sentence(err.Error()))
		return
	}
	if len(w.guide) > 0 && w.guide[0].way == way {
		w.guide = w.guide[1:]
	} else {
		w.guide = nil
	}
	if w.target != nil && *w.target == w.state().Hero().At {
		w.target = nil
	}
	if _, felt := w.feltSince(before); w.State.Outcome() == game.Won {
		w.Start(confettiTime)
	} else if felt {
		w.Start(flashTime)
	}
}

// lastFelt is the latest thing to have changed the player's health within about so many turns.
func (w *walker) lastFelt(turns int) (tracker.Event, bool) {
	return w.feltSince(w.state().Timeline.Len() - w.movesIn(turns))
}

func (w *walker) feltSince(move int) (tracker.Event, bool) {
	for event := range w.state().Timeline.Events() {
		if int(event.Move) <= move {
			break
		}
		if event.Kind == tracker.Found && event.Player == quest.Hero || event.Kind == tracker.Met && event.Other == quest.Hero {
			return event, true
		}
	}
	return tracker.Event{}, false
}

// movesIn is how many of the world's moves make up some turns.
func (w *walker) movesIn(turns int) int { return turns * len(w.state().Timeline.World.Players) }

// Refresh forgets all that was about another position.
func (w *walker) Refresh() { w.travel, w.guide, w.note = travel{}, nil, kit.Span{} }

// firstLeg is a route from here, as far as its first charm.
func (w *walker) firstLeg(route []grid.Direction) (leg []stride) {
	state := w.at(len(w.Moves))
	for _, way := range route {
		if state.Walk(way) != nil {
			break
		}
		leg = append(leg, stride{way, state.Hero().At})
		if state.Hero().Held != w.state().Hero().Held {
			break
		}
	}
	return leg
}

// charmAt is the charm that lies on a cell and that the player would pick up.
func charmAt(state *quest.State, at tracker.Point) (charm *tracker.Charm, found bool) {
	charms := state.Timeline.World.Charms
	for i := range charms {
		if charms[i].At == at && state.Timeline.World.Lying(i) && !state.Hero().Held.Has(charms[i].Letter) {
			return &charms[i], true
		}
	}
	return nil, false
}
