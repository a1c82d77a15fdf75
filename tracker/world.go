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

func newWorld(setup *Setup, rule Rule, order Order, meter *meter) (*World, error) {
	ground, tops, err := newGround(setup.Charms, meter)
	if err != nil {
		return nil, err
	}
	w := &World{
		Setup:    setup,
		Rule:     rule,
		Order:    order,
		Players:  make([]Player, len(setup.Starts)),
		crowd:    newCrowd(len(setup.Starts)),
		ground:   ground,
		tops:     tops,
		nextHeld: slices.Repeat([]int32{lying}, len(setup.Charms)),
	}
	for i, start := range setup.Starts {
		if err := meter.spend(moveWork); err != nil {
			return nil, err
		}
		w.Players[i] = Player{At: start.At, Health: StartHealth, firstCharm: nobody}
		w.crowd.join(w.Players, int32(i))
	}
	return w, nil
}

// copyFrom makes w a copy of other, in the memory that w already has. The setup
// and the ground never change, and are shared.
func (w *World) copyFrom(other *World) *World {
	w.Setup = other.Setup
	w.ground = other.ground
	w.Rule = other.Rule
	w.Order = other.Order
	w.Moves = other.Moves
	w.Players = append(w.Players[:0], other.Players...)
	w.tops = append(w.tops[:0], other.tops...)
	w.nextHeld = append(w.nextHeld[:0], other.nextHeld...)
	w.crowd.copyFrom(&other.crowd)
	return w
}

// size is about how many bytes a copy takes.
func (w *World) size() int {
	const world, player, seat, link = 512, 32, 16, 4
	links := len(w.tops) + len(w.nextHeld) + len(w.crowd.chains)
	return world + len(w.Players)*(player+seat) + links*link
}

// Held yields a player's charms in the order they got them.
func (w *World) Held(player int) iter.Seq[*Charm] {
	return func(yield func(*Charm) bool) {
		for c := w.Players[player].firstCharm; c != nobody; c = w.nextHeld[c] {
			if !yield(&w.Charms[c]) {
				return
			}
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
	*link = charm
	w.nextHeld[charm] = nobody
	player.Held = player.Held.With(w.Charms[charm].Letter)
}
