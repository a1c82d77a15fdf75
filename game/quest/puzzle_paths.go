package quest

import "slices"

// unreachable is the cost of a cell that no path leads to.
const unreachable = 10_000

// costs has the cost of a cheapest path for each cell.
type costs [maxCells]int16

func noPaths() (none costs) {
	for c := range none {
		none[c] = unreachable
	}
	return none
}

// paths is the cheapest paths from one cell to all the others.
type paths struct {
	origin   cell
	cost     costs
	previous [maxCells]cell
	lastWay  [maxCells]way
}

// pathsFrom finds the player's cheapest paths, which end at any wanted charm
// rather than pass over it.
func (b *board) pathsFrom(p position) *paths {
	return b.spread(p.at, func(c cell) bool { return b.wantedAt(c, p) != noCharm })
}

// spread finds cheapest paths that lead no further than a cell where endsAt is
// true. It is a breadth-first search in which a cell is queued again if a
// cheaper way to it turns up, as one can round a thicket.
func (b *board) spread(origin cell, endsAt func(cell) bool) *paths {
	found := &paths{origin: origin, cost: noPaths()}
	found.cost[origin] = 0
	queue := append(make([]cell, 0, 2*maxCells), origin)
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for w, to := range b.next[from] {
			if to == nowhere {
				continue
			}
			cost := found.cost[from] + int16(b.ground[to].cost())
			if cost >= found.cost[to] {
				continue
			}
			found.cost[to] = cost
			found.previous[to] = from
			found.lastWay[to] = way(w)
			if !endsAt(to) {
				queue = append(queue, to)
			}
		}
	}
	return found
}

func (p *paths) reaches(c cell) bool { return p.cost[c] != unreachable }

func (p *paths) costTo(c cell) int { return int(p.cost[c]) }

// stepsTo counts the steps of the path to a cell that it reaches.
func (p *paths) stepsTo(c cell) int {
	steps := 0
	for ; c != p.origin; c = p.previous[c] {
		steps++
	}
	return steps
}

// cellsTo lists the cells of the path to a cell that it reaches, both ends included.
func (p *paths) cellsTo(c cell) []cell {
	cells := []cell{c}
	for c != p.origin {
		c = p.previous[c]
		cells = append(cells, c)
	}
	slices.Reverse(cells)
	return cells
}

// waysTo lists the steps of the path to a cell that it reaches.
func (p *paths) waysTo(c cell) []way {
	cells := p.cellsTo(c)[1:]
	ways := make([]way, len(cells))
	for i, c := range cells {
		ways[i] = p.lastWay[c]
	}
	return ways
}

// costsTo is spread run backward: the cost from every cell to one, with nothing
// to go round. Gates and thickets make the two directions differ.
func (b *board) costsTo(target cell) costs {
	found := noPaths()
	found[target] = 0
	queue := append(make([]cell, 0, 2*maxCells), target)
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		cost := found[to] + int16(b.ground[to].cost())
		entrance := b.exit[to] // a gate is reached by stepping into its twin
		for _, stride := range strides {
			from := entrance + stride
			if b.ground[from].Open() && cost < found[from] {
				found[from] = cost
				queue = append(queue, from)
			}
		}
	}
	return found
}
