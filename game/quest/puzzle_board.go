package quest

import (
	"math"
	"slices"
	"strings"

	"arcade/tracker"
)

const (
	noCharm    = -1
	neverTaken = math.MaxInt32
)

// wordSet is a set of a puzzle's letters, one bit for each place in its word.
type wordSet uint8

// board is a puzzle's map, and the light model that its searches run on.
//
// A position needs nothing about the rivals but the time, thanks to three things
// that checkRivals demands. A rival passes at most one charm of a letter, and no
// other rival passes that charm; so if the player takes it first, the only change
// is in a letter that no longer concerns the player. Rivals start on the player's
// chessboard colour, and gates keep to one colour; so a walking rival can land on
// the player, but never the player on it. And so no rival falls on its way.
type board struct {
	grid
	word   string
	start  cell
	charms []tracker.Charm
	gates  [][2]cell
	rivals []rivalRoute

	// The rest is worked out by link.

	exit     [maxCells]cell                  // where a step into a cell ends: a gate's twin, or itself
	next     [maxCells][len(directions)]cell // where a step from a cell ends, or nowhere
	charmOn  [maxCells]int8
	letterOf []wordSet // by charm
	takenAt  []int     // by charm: the turn in which a rival takes it
	lastTurn int       // the last turn in which a rival moves
}

// rivalRoute is a puzzle's rival.
type rivalRoute struct {
	name string
	// cells has its start, and then its cell after each turn.
	cells []cell
	loot  []loot
}

// loot is a charm on a rival's route.
type loot struct {
	charm, turn, effect int
	letter              wordSet
}

func (r *rivalRoute) steps() int { return len(r.cells) - 1 }

// at is the rival's cell after a turn.
func (r *rivalRoute) at(turn int) cell { return r.cells[min(turn, r.steps())] }

// felt is what the rival does by landing in some turn on a player with some letters.
func (r *rivalRoute) felt(turn int, held wordSet) int {
	sum := 0
	for _, item := range r.loot {
		if item.turn <= turn && held&item.letter == 0 {
			sum += item.effect
		}
	}
	return sum
}

// link works out the board's tables. It must follow every change to the board.
func (b *board) link() {
	for c := range cell(maxCells) {
		b.exit[c] = c
		b.charmOn[c] = noCharm
	}
	for _, pair := range b.gates {
		b.exit[pair[0]] = pair[1]
		b.exit[pair[1]] = pair[0]
	}
	for _, c := range b.openCells() {
		for w, stride := range strides {
			b.next[c][w] = nowhere
			if b.ground[c+stride].Open() {
				b.next[c][w] = b.exit[c+stride]
			}
		}
	}
	b.letterOf = make([]wordSet, len(b.charms))
	for i, charm := range b.charms {
		b.charmOn[cellAt(charm.At)] = int8(i)
		b.letterOf[i] = 1 << strings.IndexByte(b.word, charm.Letter)
	}
	b.linkRivals()
}

func (b *board) linkRivals() {
	b.takenAt = slices.Repeat([]int{neverTaken}, len(b.charms))
	b.lastTurn = 0
	for i := range b.rivals {
		r := &b.rivals[i]
		b.lastTurn = max(b.lastTurn, r.steps())
		r.loot = nil
		for turn, c := range r.cells {
			charm := int(b.charmOn[c])
			if charm == noCharm || slices.Contains(r.cells[:turn], c) {
				continue
			}
			r.loot = append(r.loot, loot{charm: charm, turn: turn, effect: int(b.charms[charm].Effect), letter: b.letterOf[charm]})
			b.takenAt[charm] = turn
		}
	}
}

func (b *board) charmCell(charm int) cell { return cellAt(b.charms[charm].At) }

// position is all that matters of a puzzle in play. Time counts the turns made.
type position struct {
	at           cell
	held         wordSet
	time, health int
}

func (b *board) opening() position { return position{at: b.start, health: tracker.StartHealth} }

func (b *board) finished(p position) bool { return p.held == 1<<len(b.word)-1 }

func (b *board) over(p position) bool { return p.health < 1 || b.finished(p) }

// wanted reports whether a charm is on the map, and of a letter that the player lacks.
func (b *board) wanted(charm int, p position) bool {
	return p.held&b.letterOf[charm] == 0 && p.time < b.takenAt[charm]
}

// wantedAt is the wanted charm on a cell, or noCharm.
func (b *board) wantedAt(c cell, p position) int {
	charm := int(b.charmOn[c])
	if charm == noCharm || !b.wanted(charm, p) {
		return noCharm
	}
	return charm
}

// step is the position after a turn whose step is not refused.
func (b *board) step(p position, w way) position {
	p.at = b.next[p.at][w]
	p.health = max(0, p.health-b.ground[p.at].cost()) // who has fallen pays no more
	charm := b.wantedAt(p.at, p)
	if charm != noCharm {
		p.held |= b.letterOf[charm]
		p.health += int(b.charms[charm].Effect)
	}
	p.time++
	for i := range b.rivals {
		r := &b.rivals[i]
		if p.time <= r.steps() && r.cells[p.time] == p.at && !b.over(p) {
			p.health += r.felt(p.time, p.held)
		}
	}
	return p
}

// walk takes steps until they run out, one is refused, or the puzzle is over.
func (b *board) walk(p position, ways []way) position {
	for _, w := range ways {
		if b.over(p) || b.next[p.at][w] == nowhere {
			break
		}
		p = b.step(p, w)
	}
	return p
}
