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

// walker is a player in a sketch.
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

// sketch is a classic quest as a plain value, which is copied by assignment and
// keeps no history. The planner plays millions of turns on sketches. The real
// game plays each of its turns on one too, so the rivals cannot behave one way
// in a plan and another way in play.
type sketch struct {
	index   *charmIndex
	lying   charmSet
	walkers [1 + len(rivalNames)]walker
	rivals  [len(rivalNames)]rival
}

// sketch is the classic quest as it now stands.
func (s *State) sketch() sketch {
	if s.keptAt > 0 && s.keptAt == s.Timeline.At() {
		return s.kept
	}
	w := s.world()
	if s.index == nil {
		s.index = newCharmIndex(w.Setup)
	}
	k := sketch{index: s.index}
	copy(k.rivals[:], s.rivals)
	for i := range w.Charms {
		if w.Lying(i) {
			k.lying |= 1 << i
		}
	}
	for i, player := range w.Players {
		k.walkers[i] = walker{at: player.At, health: player.Health}
		for charm := range w.Held(i) {
			k.hold(&k.walkers[i], k.index.on(charm.At, k.index.byLetter[charm.Letter-'A']).first())
		}
	}
	return k
}

func (k *sketch) hero() *walker { return &k.walkers[Hero] }

func (k *sketch) over() bool { return k.hero().fallen() || k.hero().finished() }

// wantedBy is the charms that a walker would pick up.
func (k *sketch) wantedBy(w *walker) charmSet { return k.lying &^ w.covered }

// turn moves the player and then each rival, for as long as the quest goes on.
// If record is not nil, it hears of each move.
func (k *sketch) turn(direction Direction, record func(tracker.Move)) {
	k.apply(tracker.Move{Player: Hero, By: direction.Step()}, record)
	for i := range len(k.index.starts) - 1 {
		if k.over() {
			return
		}
		k.apply(k.rivals[i].move(k), record)
	}
}

// apply makes a move as the tracker does under its effects rule.
func (k *sketch) apply(move tracker.Move, record func(tracker.Move)) {
	if record != nil {
		record(move)
	}
	mover := &k.walkers[move.Player]
	if mover.fallen() {
		return
	}
	mover.at.X += move.By.X
	mover.at.Y += move.By.Y
	mover.health--
	for found := k.index.on(mover.at, k.wantedBy(mover)); found != 0; found &^= mover.covered {
		k.hold(mover, found.first())
		mover.health += k.index.charms[found.first()].Effect
	}
	for i := range k.index.starts {
		other := &k.walkers[i]
		if i != move.Player && other.at == mover.at {
			other.health += k.felt(mover, other)
		}
	}
}

func (k *sketch) hold(w *walker, charm int) {
	k.lying &^= 1 << charm
	w.letters++
	w.carried |= 1 << charm
	w.covered |= k.index.byLetter[k.index.charms[charm].Letter-'A']
}

// felt is the change in one walker's health when the mover walks into them.
func (k *sketch) felt(mover, other *walker) int64 {
	var sum int64
	for acting := mover.carried &^ other.covered; acting != 0; acting = acting.rest() {
		sum += k.index.charms[acting.first()].Effect
	}
	return sum
}
