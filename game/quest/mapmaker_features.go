package quest

import (
	"slices"

	"arcade/tracker"
)

// changesBestRoute reports whether a best route would differ without a feature: the
// solution is then no best route any more. Going round a wall makes that true of
// almost any map, so for the ground the best route must also change its charms
// or their order.
func (b *board) changesBestRoute(f feature, with solution) bool {
	bare := b.without(f)
	without, found := bare.solve(bare.opening(), never)
	if !found {
		return true
	}
	replayed := bare.walk(bare.opening(), with.ways)
	if bare.finished(replayed) && replayed.health == without.health {
		return false
	}
	if f == walls || f == water || f == thickets {
		return !slices.Equal(b.charmsOn(with.ways), bare.charmsOn(without.ways))
	}
	return true
}

// without is a copy of the board that lacks a feature.
func (b *board) without(f feature) *board {
	bare := &board{grid: b.grid, word: b.word, start: b.start, charms: b.charms, gates: b.gates}
	for _, r := range b.rivals {
		if r.name != rivalFor[f] {
			bare.rivals = append(bare.rivals, r)
		}
	}
	switch f {
	case curses:
		bare.charms = slices.DeleteFunc(slices.Clone(b.charms), func(c tracker.Charm) bool { return c.Effect < 0 })
	case walls:
		bare.clearAway(Wall)
	case water:
		bare.clearAway(Water)
	case thickets:
		bare.clearAway(Thicket)
	case gates:
		bare.gates = nil
	}
	bare.link()
	return bare
}

// clearAway turns one kind of ground into grass, inside the border.
func (g *grid) clearAway(kind Ground) {
	for c := range cell(maxCells) {
		if g.ground[c] == kind && !g.onBorder(c) {
			g.ground[c] = Grass
		}
	}
}

// positionsOn lists the positions of a walk, from the one it starts in.
func (b *board) positionsOn(from position, ways []way) []position {
	positions := []position{from}
	for i, w := range ways {
		positions = append(positions, b.step(positions[i], w))
	}
	return positions
}

// charmsOn lists the charms that a walk from the start picks up, in order.
func (b *board) charmsOn(ways []way) []int {
	var charms []int
	positions := b.positionsOn(b.opening(), ways)
	for i, p := range positions[1:] {
		if p.held != positions[i].held {
			charms = append(charms, int(b.charmOn[p.at]))
		}
	}
	return charms
}
