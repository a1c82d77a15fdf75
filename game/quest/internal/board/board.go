// Package board is a compact model of a quest puzzle, with its stored form, its path
// finding and its exact solver. The rules, the map maker and the planner all use it.
package board

import (
	"math"
	"slices"
	"strings"

	"arcade/game/quest/grid"
	"arcade/tracker"
)

// Values for a cell with no charm, and for a charm that no rival takes.
const (
	NoCharm    = -1
	NeverTaken = math.MaxInt32
)

// LetterSet is a set of a puzzle's letters, with one bit for each position in its word.
type LetterSet uint8

// Board is a puzzle's map, with the tables that searches need.
//
// A Position records only the turn number, and nothing else about the rivals. Three
// properties, which Check enforces, make that enough:
//
//   - A rival passes at most one charm of each letter, and no other rival passes that
//     charm. If the player takes it first, only a letter that they hold is affected.
//   - Rivals start an even number of steps from the player, and gates preserve parity. So
//     a moving rival can land on the player, but the player cannot land on it.
//   - Rivals never meet each other, and never run out of health.
type Board struct {
	Terrain
	Word   string
	Start  Cell
	Charms []tracker.Charm
	Gates  [][2]Cell
	Rivals []Rival

	// Update computes the remaining fields.

	Exit      [MaxCells]Cell                 // where a step into a cell ends: a gate's twin, or itself
	Next      [MaxCells][grid.Right + 1]Cell // where a step from a cell ends, or nowhere
	CharmOn   [MaxCells]int8
	LetterBit []LetterSet // by charm
	TakenAt   []int       // by charm: the turn in which a rival takes it
	lastTurn  int         // the last turn in which a rival moves
}

// Rival is a rival and its fixed route.
type Rival struct {
	Name string
	// Cells has its start, and then its cell after each turn.
	Cells   []Cell
	pickups []pickup
}

// pickup is a charm that a rival takes on its route.
type pickup struct {
	charm, turn, effect int
	letter              LetterSet
}

// Steps returns the length of the rival's route.
func (r *Rival) Steps() int { return len(r.Cells) - 1 }

// at returns the rival's cell after a turn.
func (r *Rival) at(turn int) Cell { return r.Cells[min(turn, r.Steps())] }

// MeetingEffect returns the change in health when the rival lands, in the given turn, on a
// player who holds the given letters.
func (r *Rival) MeetingEffect(turn int, held LetterSet) int {
	sum := 0
	for _, item := range r.pickups {
		if item.turn <= turn && held&item.letter == 0 {
			sum += item.effect
		}
	}
	return sum
}

// Update recomputes the board's tables. Call it after every change to the board.
func (b *Board) Update() {
	for c := range Cell(MaxCells) {
		b.Exit[c] = c
		b.CharmOn[c] = NoCharm
	}
	for _, pair := range b.Gates {
		b.Exit[pair[0]] = pair[1]
		b.Exit[pair[1]] = pair[0]
	}
	for _, c := range b.OpenCells() {
		b.Next[c][grid.NoDirection] = Nowhere
		for i, offset := range offsets {
			w := grid.Directions[i]
			b.Next[c][w] = Nowhere
			if b.Ground[c+offset].Open() {
				b.Next[c][w] = b.Exit[c+offset]
			}
		}
	}
	b.LetterBit = make([]LetterSet, len(b.Charms))
	for i, charm := range b.Charms {
		b.CharmOn[CellAt(charm.At)] = int8(i)
		b.LetterBit[i] = 1 << strings.IndexByte(b.Word, charm.Letter)
	}
	b.updateRivals()
}

func (b *Board) updateRivals() {
	b.TakenAt = slices.Repeat([]int{NeverTaken}, len(b.Charms))
	b.lastTurn = 0
	for i := range b.Rivals {
		r := &b.Rivals[i]
		b.lastTurn = max(b.lastTurn, r.Steps())
		r.pickups = nil
		for turn, c := range r.Cells {
			charm := int(b.CharmOn[c])
			if charm == NoCharm || slices.Contains(r.Cells[:turn], c) {
				continue
			}
			r.pickups = append(r.pickups, pickup{charm: charm, turn: turn, effect: int(b.Charms[charm].Effect), letter: b.LetterBit[charm]})
			b.TakenAt[charm] = turn
		}
	}
}

// CharmCell returns a charm's cell.
func (b *Board) CharmCell(charm int) Cell { return CellAt(b.Charms[charm].At) }

// Position is the state of a puzzle in play. Turn is the number of turns played.
type Position struct {
	At           Cell
	Held         LetterSet
	Turn, Health int
}

// StartPosition returns the position before the first move.
func (b *Board) StartPosition() Position { return Position{At: b.Start, Health: tracker.StartHealth} }

// Finished reports whether the player holds every letter.
func (b *Board) Finished(p Position) bool { return p.Held == 1<<len(b.Word)-1 }

// Over reports whether the player has finished or fallen.
func (b *Board) Over(p Position) bool { return p.Health < 1 || b.Finished(p) }

// Wanted reports whether a charm is on the map, and of a letter that the player lacks.
func (b *Board) Wanted(charm int, p Position) bool {
	return p.Held&b.LetterBit[charm] == 0 && p.Turn < b.TakenAt[charm]
}

// WantedAt returns the wanted charm on a cell, or NoCharm.
func (b *Board) WantedAt(c Cell, p Position) int {
	charm := int(b.CharmOn[c])
	if charm == NoCharm || !b.Wanted(charm, p) {
		return NoCharm
	}
	return charm
}

// Step returns the position after one turn. The step must be legal.
func (b *Board) Step(p Position, w grid.Direction) Position {
	p.At = b.Next[p.At][w]
	p.Health = max(0, p.Health-b.Ground[p.At].Cost()) // as in the tracker, a fallen player pays no more
	charm := b.WantedAt(p.At, p)
	if charm != NoCharm {
		p.Held |= b.LetterBit[charm]
		p.Health += int(b.Charms[charm].Effect)
	}
	p.Turn++
	for i := range b.Rivals {
		r := &b.Rivals[i]
		if p.Turn <= r.Steps() && r.Cells[p.Turn] == p.At && !b.Over(p) {
			p.Health += r.MeetingEffect(p.Turn, p.Held)
		}
	}
	return p
}

// Walk takes steps until they run out, one is refused, or the puzzle is over.
func (b *Board) Walk(p Position, dirs []grid.Direction) Position {
	for _, w := range dirs {
		if b.Over(p) || b.Next[p.At][w] == Nowhere {
			break
		}
		p = b.Step(p, w)
	}
	return p
}
