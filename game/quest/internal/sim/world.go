// Package sim is a compact model of the classic quest, with the rivals' behaviour and a
// search for good routes.
package sim

import (
	"math/bits"

	"arcade/game/quest/grid"
	"arcade/game/quest/internal/names"
	"arcade/tracker"
)

// charmSet is a set of a classic map's sixty charms, one bit for each.
type charmSet uint64

func (c charmSet) has(charm int) bool { return c&(1<<charm) != 0 }

// first returns the lowest charm of a set that is not empty, and rest returns the others.
func (c charmSet) first() int     { return bits.TrailingZeros64(uint64(c)) }
func (c charmSet) rest() charmSet { return c & (c - 1) }

// charmIndex finds charms by letter and by cell. The charms on a cell are those in both
// its column and its row. Columns and rows are indexed by their low eight bits, which are
// unique within a map.
type charmIndex struct {
	charms        []tracker.Charm
	starts        []tracker.Start
	byLetter      [26]charmSet
	columns, rows [256]charmSet
}

func newCharmIndex(setup *tracker.Setup) *charmIndex {
	index := &charmIndex{charms: setup.Charms, starts: setup.Starts}
	for i, charm := range setup.Charms {
		index.byLetter[charm.Letter-'A'] |= 1 << i
		index.columns[uint8(charm.At.X)] |= 1 << i
		index.rows[uint8(charm.At.Y)] |= 1 << i
	}
	return index
}

// at returns the charms of a set that are on a cell.
func (x *charmIndex) at(at tracker.Point, among charmSet) charmSet {
	found := among & x.columns[uint8(at.X)] & x.rows[uint8(at.Y)]
	if found != 0 && x.charms[found.first()].At != at {
		return 0 // the cell is far off the map
	}
	return found
}

// playerState is the player or a rival.
type playerState struct {
	at      tracker.Point
	health  int64
	letters int
	carried charmSet
	// ofHeldLetters is every charm whose letter this player already holds.
	ofHeldLetters charmSet
}

func (w *playerState) fallen() bool   { return w.health < 1 }
func (w *playerState) finished() bool { return w.letters == len(names.Word) }

// World is a classic quest as a plain value, with no history, so assignment copies it.
// Search plays millions of turns on worlds. The real game plays its turns on one too, so
// the rivals behave the same in a plan as in play.
type World struct {
	index   *charmIndex
	onMap   charmSet
	players [1 + len(names.Rivals)]playerState
	rivals  [len(names.Rivals)]rival
}

// heroIndex is the player's index in players.
const heroIndex = 0

// New returns the world before the first move.
func New(setup *tracker.Setup) World {
	world := World{index: newCharmIndex(setup), onMap: 1<<len(setup.Charms) - 1}
	for player, start := range setup.Starts {
		world.players[player] = playerState{at: start.At, health: tracker.StartHealth}
		if player != heroIndex {
			greed := len(setup.Starts) - 1 - player // the last rival has none
			world.rivals[player-1] = rival{player: player, greed: int64(greed), target: noTarget}
		}
	}
	return world
}

func (world *World) hero() *playerState { return &world.players[heroIndex] }

func (world *World) over() bool { return world.hero().fallen() || world.hero().finished() }

// wantedBy returns the charms that a player would pick up.
func (world *World) wantedBy(w *playerState) charmSet { return world.onMap &^ w.ofHeldLetters }

// Turn moves the player and then each rival, stopping early if the quest ends. If record
// is not nil, it is called with each move.
func (world *World) Turn(direction grid.Direction, record func(tracker.Move)) {
	world.apply(tracker.Move{Player: heroIndex, By: direction.Delta()}, record)
	for i := range len(world.index.starts) - 1 {
		if world.over() {
			return
		}
		world.apply(world.rivals[i].move(world), record)
	}
}

// apply makes a move as the tracker does under its effects rule.
func (world *World) apply(move tracker.Move, record func(tracker.Move)) {
	if record != nil {
		record(move)
	}
	mover := &world.players[move.Player]
	if mover.fallen() {
		return
	}
	mover.at.X += move.By.X
	mover.at.Y += move.By.Y
	mover.health--
	for found := world.index.at(mover.at, world.wantedBy(mover)); found != 0; found &^= mover.ofHeldLetters {
		world.hold(mover, found.first())
		mover.health += world.index.charms[found.first()].Effect
	}
	for i := range world.index.starts {
		other := &world.players[i]
		if i != move.Player && other.at == mover.at {
			other.health += world.meetingEffect(mover, other)
		}
	}
}

func (world *World) hold(w *playerState, charm int) {
	world.onMap &^= 1 << charm
	w.letters++
	w.carried |= 1 << charm
	w.ofHeldLetters |= world.index.byLetter[world.index.charms[charm].Letter-'A']
}

// meetingEffect returns the change in other's health when mover walks into them.
func (world *World) meetingEffect(mover, other *playerState) int64 {
	var sum int64
	for acting := mover.carried &^ other.ofHeldLetters; acting != 0; acting = acting.rest() {
		sum += world.index.charms[acting.first()].Effect
	}
	return sum
}
