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

// first is the lowest charm of a set that is not empty, and rest is the others.
func (c charmSet) first() int     { return bits.TrailingZeros64(uint64(c)) }
func (c charmSet) rest() charmSet { return c & (c - 1) }

// charmIndex finds charms by letter and by cell. The charms on a cell are among
// those that are in both its column and its row. Columns and rows are known by
// their lowest eight bits, which tell apart all those of a map.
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

// at is those of some charms that are on a cell.
func (x *charmIndex) at(at tracker.Point, among charmSet) charmSet {
	found := among & x.columns[uint8(at.X)] & x.rows[uint8(at.Y)]
	if found != 0 && x.charms[found.first()].At != at {
		return 0 // the cell is far off the map
	}
	return found
}

// playerState is a player in a simulation.
type playerState struct {
	at      tracker.Point
	health  int64
	letters int
	carried charmSet
	// ofHeldLetters is every charm of the letters that the walker holds.
	ofHeldLetters charmSet
}

func (w *playerState) fallen() bool   { return w.health < 1 }
func (w *playerState) finished() bool { return w.letters == len(names.Word) }

// World is a classic quest as a plain value, which is copied by assignment and
// keeps no history. The planner plays millions of turns on simulations. The real
// game plays each of its turns on one too, so the rivals cannot behave one way
// in a plan and another way in play.
type World struct {
	index   *charmIndex
	onMap   charmSet
	players [1 + len(names.Rivals)]playerState
	rivals  [len(names.Rivals)]rival
}

// heroIndex is the player's index in walkers.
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

// wantedBy is the charms that a walker would pick up.
func (world *World) wantedBy(w *playerState) charmSet { return world.onMap &^ w.ofHeldLetters }

// Turn moves the player and then each rival, for as long as the quest goes on.
// If record is not nil, it hears of each move.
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

// meetingEffect is the change in one walker's health when the mover walks into them.
func (world *World) meetingEffect(mover, other *playerState) int64 {
	var sum int64
	for acting := mover.carried &^ other.ofHeldLetters; acting != 0; acting = acting.rest() {
		sum += world.index.charms[acting.first()].Effect
	}
	return sum
}
