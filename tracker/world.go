package tracker

import (
	"iter"
	"slices"
)

// Player is a player as they now stand.
type Player struct {
	At         Point
	Health     int64
	Held       Letters
	firstCharm int32
}

// Fallen reports whether the player has too little health to move.
func (p Player) Fallen() bool { return p.Health < 1 }

// World is the state after some moves. Callers only read it.
type World struct {
	*Setup
	Rule    Rule
	Order   Order
	Moves   int64
	Players []Player

	crowd    crowd
	ground   *ground
	tops     []int32 // by stack
	nextHeld []int32 // by charm: the one its holder got next, or nobody, or lying
	step     step
}

const lying = -2

func newWorld(setup *Setup, rule Rule, order Order) *World {
	w := &World{
		Setup:    setup,
		Rule:     rule,
		Order:    order,
		Players:  make([]Player, len(setup.Starts)),
		crowd:    newCrowd(len(setup.Starts)),
		nextHeld: slices.Repeat([]int32{lying}, len(setup.Charms)),
	}
	w.ground, w.tops = newGround(setup.Charms)
	for i, start := range setup.Starts {
		w.Players[i] = Player{At: start.At, Health: StartHealth, firstCharm: nobody}
		w.crowd.link(int32(i), start.At)
	}
	return w
}

// become makes w a copy of other, in the memory that w already has.
func (w *World) become(other *World) *World {
	w.Setup, w.Rule, w.Moves, w.ground = other.Setup, other.Rule, other.Moves, other.ground
	w.Order = other.Order
	w.Players = append(w.Players[:0], other.Players...)
	w.tops = append(w.tops[:0], other.tops...)
	w.nextHeld = append(w.nextHeld[:0], other.nextHeld...)
	w.crowd.hasher = other.crowd.hasher
	w.crowd.next = append(w.crowd.next[:0], other.crowd.next...)
	w.crowd.previous = append(w.crowd.previous[:0], other.crowd.previous...)
	return w
}

// Held yields a player's charms in the order they got them.
func (w *World) Held(player int) iter.Seq[*Charm] {
	return func(yield func(*Charm) bool) {
		for c := w.Players[player].firstCharm; c != nobody && yield(&w.Charms[c]); {
			c = w.nextHeld[c]
		}
	}
}

// Lying reports whether a charm is still on the map.
func (w *World) Lying(charm int) bool { return w.nextHeld[charm] == lying }

// hold puts a charm at the end of a player's list.
func (w *World) hold(player *Player, charm int32) {
	link := &player.firstCharm
	for *link != nobody {
		link = &w.nextHeld[*link]
	}
	*link, w.nextHeld[charm] = charm, nobody
	player.Held = player.Held.With(w.Charms[charm].Letter)
}
