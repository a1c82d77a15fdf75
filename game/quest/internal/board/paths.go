package board

import (
	"slices"

	"arcade/game/quest/grid"
)

// Unreachable is the cost of a cell that no path leads to.
const Unreachable = 10_000

// costs has the cost of a cheapest path for each cell.
type costs [MaxCells]int16

// noPaths is what a search starts from: every cell is unreachable.
var noPaths = func() (none costs) {
	for c := range none {
		none[c] = Unreachable
	}
	return none
}()

// Paths holds the cheapest paths from one cell to all the others.
type Paths struct {
	origin   Cell
	cost     costs
	previous [MaxCells]Cell
	lastStep [MaxCells]uint8 // a Direction, in one byte because searches allocate many paths
}

// PathsFrom finds the player's cheapest paths. A path may end on a wanted charm, but does
// not pass over one.
func (b *Board) PathsFrom(p Position) *Paths {
	return b.Flood(p.At, func(c Cell) bool { return b.WantedAt(c, p) != NoCharm })
}

// Flood finds the cheapest paths from origin that do not pass through a cell for which
// endsAt is true. It is a breadth-first search that queues a cell again when it finds a
// cheaper path to it, as happens around thickets.
func (b *Board) Flood(origin Cell, endsAt func(Cell) bool) *Paths {
	found := &Paths{origin: origin, cost: noPaths}
	found.cost[origin] = 0
	queue := append(make([]Cell, 0, 2*MaxCells), origin)
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for w, to := range b.Next[from] {
			if to == Nowhere {
				continue
			}
			cost := found.cost[from] + int16(b.Ground[to].Cost())
			if cost >= found.cost[to] {
				continue
			}
			found.cost[to] = cost
			found.previous[to] = from
			found.lastStep[to] = uint8(w)
			if !endsAt(to) {
				queue = append(queue, to)
			}
		}
	}
	return found
}

// Reaches reports whether there is a path to a cell.
func (p *Paths) Reaches(c Cell) bool { return p.cost[c] != Unreachable }

// CostTo returns the cost of the path to a cell, or Unreachable.
func (p *Paths) CostTo(c Cell) int { return int(p.cost[c]) }

// LengthTo returns the number of steps to a reachable cell.
func (p *Paths) LengthTo(c Cell) int {
	steps := 0
	for ; c != p.origin; c = p.previous[c] {
		steps++
	}
	return steps
}

// CellsTo lists the cells on the path to a reachable cell, including both ends.
func (p *Paths) CellsTo(c Cell) []Cell {
	cells := []Cell{c}
	for c != p.origin {
		c = p.previous[c]
		cells = append(cells, c)
	}
	slices.Reverse(cells)
	return cells
}

// StepsTo lists the steps to a reachable cell.
func (p *Paths) StepsTo(c Cell) []grid.Direction {
	cells := p.CellsTo(c)[1:]
	dirs := make([]grid.Direction, len(cells))
	for i, c := range cells {
		dirs[i] = grid.Direction(p.lastStep[c])
	}
	return dirs
}

// CostsTo returns the cost from every cell to target, ignoring charms. Because of gates
// and thickets, that can differ from the cost in the other direction.
func (b *Board) CostsTo(target Cell) costs {
	found := noPaths
	found[target] = 0
	queue := append(make([]Cell, 0, 2*MaxCells), target)
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		cost := found[to] + int16(b.Ground[to].Cost())
		entrance := b.Exit[to] // a gate is reached by stepping into its twin
		for _, offset := range offsets {
			from := entrance + offset
			if b.Ground[from].Open() && cost < found[from] {
				found[from] = cost
				queue = append(queue, from)
			}
		}
	}
	return found
}
