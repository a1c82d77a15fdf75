package tracker

import (
	"iter"
	"slices"
)

// Player is a player's current state.
type Player struct {
	At         Point
	Health     int64
	Held       Letters
	firstCharm int32
}

// Fallen reports whether the player has too little health to move.
func (p Player) Fallen() bool { return p.Health < 1 }

// World is the state after some number of moves. Callers must not modify it.
type World struct {
	*Setup
	Rule    Rule
	Order   Order
	Moves   int64
	Players []Player

	crowd      crowdIndex
	charmIndex *charmIndex
	tops       []int32 // the top charm of each stack in the charm index
	nextHeld   []int32 // for each charm, the next in its holder's list, or noIndex, or lying
	step       moveResult
}

// lying in nextHeld marks a charm that is still on the map.
const lying = -2

func newWorld(setup *Setup, rule Rule, order Order, meter *meter) (*World, error) {
	charmIndex, tops, err := newCharmIndex(setup.Charms, meter)
	if err != nil {
		return nil, err
	}
	w := &World{
		Setup:      setup,
		Rule:       rule,
		Order:      order,
		Players:    make([]Player, len(setup.Starts)),
		crowd:      newCrowdIndex(len(setup.Starts)),
		charmIndex: charmIndex,
		tops:       tops,
		nextHeld:   slices.Repeat([]int32{lying}, len(setup.Charms)),
	}
	for i, start := range setup.Starts {
		if err := meter.addWork(moveWork); err != nil {
			return nil, err
		}
		w.Players[i] = Player{At: start.At, Health: StartHealth, firstCharm: noIndex}
		w.crowd.join(w.Players, int32(i))
	}
	return w, nil
}

// copyFrom makes w a copy of other, reusing w's memory. The setup and the charm
// index are immutable, so they are shared.
func (w *World) copyFrom(other *World) *World {
	w.Setup = other.Setup
	w.charmIndex = other.charmIndex
	w.Rule = other.Rule
	w.Order = other.Order
	w.Moves = other.Moves
	w.Players = append(w.Players[:0], other.Players...)
	w.tops = append(w.tops[:0], other.tops...)
	w.nextHeld = append(w.nextHeld[:0], other.nextHeld...)
	w.crowd.copyFrom(&other.crowd)
	return w
}

// size estimates the bytes that a copy of w takes.
func (w *World) size() int {
	const world, player, node, link = 512, 32, 16, 4
	links := len(w.tops) + len(w.nextHeld) + len(w.crowd.buckets)
	return world + len(w.Players)*(player+node) + links*link
}

// Held yields a player's charms in the order they got them.
func (w *World) Held(player int) iter.Seq[*Charm] {
	return func(yield func(*Charm) bool) {
		for c := w.Players[player].firstCharm; c != noIndex; c = w.nextHeld[c] {
			if !yield(&w.Charms[c]) {
				return
			}
		}
	}
}

// Lying reports whether a charm is still on the map.
func (w *World) Lying(charm int) bool { return w.nextHeld[charm] == lying }

// hold appends a charm to a player's list.
func (w *World) hold(player *Player, charm int32) {
	link := &player.firstCharm
	for *link != noIndex {
		link = &w.nextHeld[*link]
	}
	*link = charm
	w.nextHeld[charm] = noIndex
	player.Held = player.Held.With(w.Charms[charm].Letter)
}
