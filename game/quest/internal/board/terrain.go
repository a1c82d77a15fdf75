package board

import (
	"arcade/game/quest/grid"
	"arcade/tracker"
)

// The largest puzzle map, border included. It fits an 80 by 24 screen.
const (
	maxWidth, maxHeight = 26, 17
	MaxCells            = maxWidth * maxHeight
)

// Cell is a place on a puzzle's map as one number, counted in rows of maxWidth
// from the bottom left, so that tables by cell are plain arrays.
type Cell int16

const Nowhere Cell = -1

func CellXY(x, y int) Cell        { return Cell(y*maxWidth + x) }
func CellAt(p tracker.Point) Cell { return CellXY(int(p.X), int(p.Y)) }

func (c Cell) X() int               { return int(c) % maxWidth }
func (c Cell) Y() int               { return int(c) / maxWidth }
func (c Cell) Point() tracker.Point { return tracker.Point{X: int64(c.X()), Y: int64(c.Y())} }

// SameParity reports whether two cells would have the same colour on a chessboard.
func SameParity(a, b Cell) bool { return (a.X()+a.Y()+b.X()+b.Y())%2 == 0 }

// offsets has the change of cell for each way.
var offsets = [len(grid.Directions)]Cell{maxWidth, -maxWidth, -1, 1}

// Terrain is the ground of a puzzle's map. Its border is all wall and water, so
// every open cell has four neighbours.
type Terrain struct {
	Width, Height int
	Ground        [MaxCells]grid.Ground
}

// NewTerrain returns grass with a wall all round it.
func NewTerrain(width, height int) Terrain {
	g := Terrain{Width: width, Height: height}
	for y := range height {
		for x := range width {
			if g.OnBorder(CellXY(x, y)) {
				g.Ground[CellXY(x, y)] = grid.Wall
			}
		}
	}
	return g
}

func (g *Terrain) Contains(p tracker.Point) bool {
	return p.X >= 0 && p.X < int64(g.Width) && p.Y >= 0 && p.Y < int64(g.Height)
}

func (g *Terrain) OnBorder(c Cell) bool {
	return c.X() == 0 || c.Y() == 0 || c.X() == g.Width-1 || c.Y() == g.Height-1
}

// OpenCells lists the cells inside the border that can be stood on.
func (g *Terrain) OpenCells() []Cell {
	cells := make([]Cell, 0, g.Width*g.Height)
	for y := 1; y < g.Height-1; y++ {
		for x := 1; x < g.Width-1; x++ {
			if g.Ground[CellXY(x, y)].Open() {
				cells = append(cells, CellXY(x, y))
			}
		}
	}
	return cells
}

// InPassage reports whether an open cell is in a passage, such as a doorway or the
// cell in front of one. Going round its eight neighbours, open ground then
// starts more than once. Whatever stands on any other cell can be walked round.
func (g *Terrain) InPassage(c Cell) bool {
	const up = maxWidth
	ring := [...]Cell{c + up, c + up + 1, c + 1, c - up + 1, c - up, c - up - 1, c - 1, c + up - 1}
	stretches := 0
	previous := ring[len(ring)-1]
	for _, neighbour := range ring {
		if g.Ground[neighbour].Open() && !g.Ground[previous].Open() {
			stretches++
		}
		previous = neighbour
	}
	return stretches > 1
}
