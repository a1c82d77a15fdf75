package quest

import (
	"math/bits"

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

// on is those of some charms that are on a cell.
func (x *charmIndex) on(at tracker.Point, among charmSet) charmSet {
	found := among & x.columns[uint8(at.X)] & x.rows[uint8(at.Y)]
	if found != 0 && x.charms[found.first()].At != at {
		return 0 // the cell is far off the map
	}
	return found
}

// walker is a player in a simulation.
type walker struct {
	at      tracker.Point
	health  int64
	letters int
	carried charmSet
	// covered is every charm of the letters that the walker holds.
	covered charmSet
}

func (w *walker) fallen() bool   { return w.health < 1 }
func (w *walker) finished() bool { return w.letters == len(Word) }

// simulation is a classic quest as a plain value, which is copied by assignment and
// keeps no history. The planner plays millions of turns on simulations. The real
// game plays each of its turns on one too, so the rivals cannot behave one way
// in a plan and another way in play.
type simulation struct {
	index   *charmIndex
	lying   charmSet
	walkers [1 + len(rivalNames)]walker
	rivals  [len(rivalNames)]rival
}

// simulation is the classic quest as it now stands.
func (g *classicGame) simulation() simulation {
	if g.keptAt > 0 && g.keptAt == g.Timeline.At() {
		return g.kept
	}
	w := g.world()
	if g.index == nil {
		g.index = newCharmIndex(w.Setup)
	}
	sim := simulation{index: g.index}
	copy(sim.rivals[:], g.rivals)
	for i := range w.Charms {
		if w.Lying(i) {
			sim.lying |= 1 << i
		}
	}
	for i, player := range w.Players {
		sim.walkers[i] = walker{at: player.At, health: player.Health}
		for charm := range w.Held(i) {
			sim.hold(&sim.walkers[i], sim.index.on(charm.At, sim.index.byLetter[charm.Letter-'A']).first())
		}
	}
	return sim
}

func (sim *simulation) hero() *walker { return &sim.walkers[Hero] }

func (sim *simulation) over() bool { return sim.hero().fallen() || sim.hero().finished() }

// wantedBy is the charms that a walker would pick up.
func (sim *simulation) wantedBy(w *walker) charmSet { return sim.lying &^ w.covered }

// turn moves the player and then each rival, for as long as the quest goes on.
// If record is not nil, it hears of each move.
func (sim *simulation) turn(direction Direction, record func(tracker.Move)) {
	sim.apply(tracker.Move{Player: Hero, By: direction.Step()}, record)
	for i := range len(sim.index.starts) - 1 {
		if sim.over() {
			return
		}
		sim.apply(sim.rivals[i].move(sim), record)
	}
}

// apply makes a move as the tracker does under its effects rule.
func (sim *simulation) apply(move tracker.Move, record func(tracker.Move)) {
	if record != nil {
		record(move)
	}
	mover := &sim.walkers[move.Player]
	if mover.fallen() {
		return
	}
	mover.at.X += move.By.X
	mover.at.Y += move.By.Y
	mover.health--
	for found := sim.index.on(mover.at, sim.wantedBy(mover)); found != 0; found &^= mover.covered {
		sim.hold(mover, found.first())
		mover.health += sim.index.charms[found.first()].Effect
	}
	for i := range sim.index.starts {
		other := &sim.walkers[i]
		if i != move.Player && other.at == mover.at {
			other.health += sim.felt(mover, other)
		}
	}
}

func (sim *simulation) hold(w *walker, charm int) {
	sim.lying &^= 1 << charm
	w.letters++
	w.carried |= 1 << charm
	w.covered |= sim.index.byLetter[sim.index.charms[charm].Letter-'A']
}

// felt is the change in one walker's health when the mover walks into them.
func (sim *simulation) felt(mover, other *walker) int64 {
	var sum int64
	for acting := mover.carried &^ other.covered; acting != 0; acting = acting.rest() {
		sum += sim.index.charms[acting.first()].Effect
	}
	return sum
}
