package mapmaker

import (
	"math/rand/v2"
	"slices"
	"strings"

	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
)

// land is terrain under construction. It starts as walled grass, and each landmark is
// drawn on the grass that is left.
type land struct {
	board.Terrain
	chance *rand.Rand
	// enclosed marks the rooms, islands and clearings.
	enclosed [board.MaxCells]bool
}

// landmark draws one thing, and reports whether there was room for it.
type landmark func(*land) bool

// drawLand draws a map, and reports whether it has all its landmarks and every
// open cell can be reached.
func drawLand(width, height int, landmarks []landmark, chance *rand.Rand) (*land, bool) {
	l := &land{Terrain: board.NewTerrain(width, height), chance: chance}
	for _, draw := range landmarks {
		if !draw(l) {
			return nil, false
		}
	}
	b := &board.Board{Terrain: l.Terrain}
	b.Update()
	open := l.OpenCells()
	costs := b.CostsTo(open[0])
	cutOff := slices.ContainsFunc(open, func(c board.Cell) bool { return costs[c] == board.Unreachable })
	return l, !cutOff
}

// between draws a number from low to high, both included.
func between(chance *rand.Rand, low, high int) int { return low + chance.IntN(high-low+1) }

func coinFlip(chance *rand.Rand) bool { return chance.IntN(2) == 0 }

func pick[T any](chance *rand.Rand, list []T) T { return list[chance.IntN(len(list))] }

// These landmarks come from drawings. Buildings stay away from the border, so that they
// can be walked round. Ponds and woods may run off the edge of the map.

const awayFromBorder = -1

func cottage(l *land) bool   { return l.place(cottages, awayFromBorder) }
func house(l *land) bool     { return l.place(houses, awayFromBorder) }
func courtyard(l *land) bool { return l.place(courtyards, awayFromBorder) }
func castle(l *land) bool    { return l.place(castles, awayFromBorder) }
func garden(l *land) bool    { return l.place(gardens, awayFromBorder) }
func lake(l *land) bool      { return l.place(lakes, awayFromBorder) }
func pond(l *land) bool      { return l.place(ponds, 1) }
func grove(l *land) bool     { return l.place(groves, 2) }
func wood(l *land) bool      { return l.place(woods, 1) }

// place draws one of the drawings at a random position, with at most overhang of its rows
// or columns beyond the border.
func (l *land) place(drawings []drawing, overhang int) bool {
	const tries = 40
	for range tries {
		rotated := pick(l.chance, drawings).randomlyRotated(l.chance)
		first := 1 - overhang
		lastX := l.Width - len(rotated[0]) - first
		lastY := l.Height - len(rotated) - first
		if lastX < first || lastY < first {
			continue
		}
		x := between(l.chance, first, lastX)
		y := between(l.chance, first, lastY)
		if l.hasRoom(rotated, x, y) {
			l.draw(rotated, x, y)
			return true
		}
	}
	return false
}

// randomlyRotated returns the drawing in one of its eight orientations.
func (d drawing) randomlyRotated(chance *rand.Rand) drawing {
	rows := slices.Clone(d)
	if coinFlip(chance) {
		slices.Reverse(rows)
	}
	for range chance.IntN(4) {
		rows = rows.rotated()
	}
	return rows
}

func (d drawing) rotated() drawing {
	rotated := make(drawing, len(d[0]))
	for x := range rotated {
		row := make([]byte, len(d))
		for y := range row {
			row[y] = d[len(d)-1-y][x]
		}
		rotated[x] = string(row)
	}
	return rotated
}

func (l *land) inside(x, y int) bool { return x > 0 && y > 0 && x < l.Width-1 && y < l.Height-1 }

// hasRoom reports whether a drawing would lie on open grass, with a margin of one cell.
func (l *land) hasRoom(d drawing, left, bottom int) bool {
	for y, row := range d {
		for x, mark := range row {
			if mark != ' ' && !l.clearAround(left+x, bottom+y) {
				return false
			}
		}
	}
	return true
}

func (l *land) clearAround(middleX, middleY int) bool {
	for y := middleY - 1; y <= middleY+1; y++ {
		for x := middleX - 1; x <= middleX+1; x++ {
			if l.inside(x, y) && (l.Ground[board.CellXY(x, y)] != grid.Grass || l.enclosed[board.CellXY(x, y)]) {
				return false
			}
		}
	}
	return true
}

func (l *land) draw(d drawing, left, bottom int) {
	for y, row := range d {
		for x, mark := range row {
			if mark == ' ' || !l.inside(left+x, bottom+y) {
				continue
			}
			c := board.CellXY(left+x, bottom+y)
			l.Ground[c] = l.groundFor(mark)
			l.enclosed[c] = mark == '_' || mark == ','
		}
	}
}

func (l *land) groundFor(mark rune) grid.Ground {
	switch mark {
	case ',':
		return grid.Grass
	case 'D':
		return grid.Floor
	case 'd':
		if coinFlip(l.chance) {
			return grid.Floor
		}
		return grid.Wall
	}
	return grid.Ground(strings.IndexRune(grid.GroundSymbols, mark))
}
