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

// Cell is a place on the map as one number, so that tables indexed by cell can be arrays.
// Cells are numbered from the bottom left, in rows of maxWidth.
type Cell int16

// Nowhere stands for no cell.
const Nowhere Cell = -1

// CellXY returns the cell in column x and row y.
func CellXY(x, y int) Cell { return Cell(y*maxWidth + x) }

// CellAt returns the cell at a point of the map.
func CellAt(p tracker.Point) Cell { return CellXY(int(p.X), int(p.Y)) }

// X returns the cell's column.
func (c Cell) X() int { return int(c) % maxWidth }

// Y returns the cell's row.
func (c Cell) Y() int { return int(c) / maxWidth }

// Point is the inverse of CellAt.
func (c Cell) Point() tracker.Point { return tracker.Point{X: int64(c.X()), Y: int64(c.Y())} }

// SameParity reports whether two cells are an even number of steps apart.
func SameParity(a, b Cell) bool { return (a.X()+a.Y()+b.X()+b.Y())%2 == 0 }

// offsets has the change in cell number for each of grid.Directions.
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

// Contains reports whether a point is on the map.
func (g *Terrain) Contains(p tracker.Point) bool {
	return p.X >= 0 && p.X < int64(g.Width) && p.Y >= 0 && p.Y < int64(g.Height)
}

// OnBorder reports whether a cell is on the edge of the map.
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

// InPassage reports whether an open cell is in a passage, such as a doorway or the cell in
// front of one. That is so if its eight neighbours form more than one run of open ground.
// Anything placed on another cell can be walked round.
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
