package mapmaker

import (
	"slices"

	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
	"arcade/tracker"
)

// changesBestRoute reports whether removing a feature makes the solution no longer
// optimal. That is true of almost any wall, so for kinds of ground the best route must
// also change its charms or their order.
func changesBestRoute(b *board.Board, f feature, with board.Solution) bool {
	bare := withoutFeature(b, f)
	without, found := bare.Solve(bare.StartPosition(), nil)
	if !found {
		return true
	}
	replayed := bare.Walk(bare.StartPosition(), with.Steps)
	if bare.Finished(replayed) && replayed.Health == without.Health {
		return false
	}
	if f == walls || f == water || f == thickets {
		return !slices.Equal(charmsOn(b, with.Steps), charmsOn(bare, without.Steps))
	}
	return true
}

// withoutFeature returns a copy of the board that lacks a feature.
func withoutFeature(b *board.Board, f feature) *board.Board {
	bare := &board.Board{Terrain: b.Terrain, Word: b.Word, Start: b.Start, Charms: b.Charms, Gates: b.Gates}
	for _, r := range b.Rivals {
		if r.Name != rivalFor[f] {
			bare.Rivals = append(bare.Rivals, r)
		}
	}
	switch f {
	case curses:
		bare.Charms = slices.DeleteFunc(slices.Clone(b.Charms), func(c tracker.Charm) bool { return c.Effect < 0 })
	case walls:
		clearAway(&bare.Terrain, grid.Wall)
	case water:
		clearAway(&bare.Terrain, grid.Water)
	case thickets:
		clearAway(&bare.Terrain, grid.Thicket)
	case gates:
		bare.Gates = nil
	}
	bare.Update()
	return bare
}

// clearAway turns one kind of ground into grass, inside the border.
func clearAway(g *board.Terrain, kind grid.Ground) {
	for c := range board.Cell(board.MaxCells) {
		if g.Ground[c] == kind && !g.OnBorder(c) {
			g.Ground[c] = grid.Grass
		}
	}
}

// positionsOn lists the positions of a walk, including the first.
func positionsOn(b *board.Board, from board.Position, dirs []grid.Direction) []board.Position {
	positions := []board.Position{from}
	for i, w := range dirs {
		positions = append(positions, b.Step(positions[i], w))
	}
	return positions
}

// charmsOn lists the charms that a walk from the start picks up, in order.
func charmsOn(b *board.Board, dirs []grid.Direction) []int {
	var charms []int
	positions := positionsOn(b, b.StartPosition(), dirs)
	for i, p := range positions[1:] {
		if p.Held != positions[i].Held {
			charms = append(charms, int(b.CharmOn[p.At]))
		}
	}
	return charms
}
