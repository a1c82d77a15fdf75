package quest

import "arcade/tracker"

// The largest puzzle map, border included. It fits an 80 by 24 screen.
const (
	maxWidth, maxHeight = 26, 17
	maxCells            = maxWidth * maxHeight
)

// cell is a place on a puzzle's map as one number, counted in rows of maxWidth
// from the bottom left, so that tables by cell are plain arrays.
type cell int16

const nowhere cell = -1

func cellXY(x, y int) cell        { return cell(y*maxWidth + x) }
func cellAt(p tracker.Point) cell { return cellXY(int(p.X), int(p.Y)) }

func (c cell) x() int               { return int(c) % maxWidth }
func (c cell) y() int               { return int(c) / maxWidth }
func (c cell) point() tracker.Point { return tracker.Point{X: int64(c.x()), Y: int64(c.y())} }

// sameColour reports whether two cells would have the same colour on a chessboard.
func sameColour(a, b cell) bool { return (a.x()+a.y()+b.x()+b.y())%2 == 0 }

// way is a direction as its place in directions.
type way uint8

// strides has the change of cell for each way.
var strides = [len(directions)]cell{maxWidth, -maxWidth, -1, 1}

func asDirections(ways []way) []Direction {
	steps := make([]Direction, len(ways))
	for i, w := range ways {
		steps[i] = directions[w]
	}
	return steps
}

// grid is the ground of a puzzle's map. Its border is all wall and water, so
// every open cell has four neighbours.
type grid struct {
	width, height int
	ground        [maxCells]Ground
}

func (g *grid) contains(p tracker.Point) bool {
	return p.X >= 0 && p.X < int64(g.width) && p.Y >= 0 && p.Y < int64(g.height)
}

func (g *grid) onBorder(c cell) bool {
	return c.x() == 0 || c.y() == 0 || c.x() == g.width-1 || c.y() == g.height-1
}

// openCells lists the cells inside the border that can be stood on.
func (g *grid) openCells() []cell {
	cells := make([]cell, 0, g.width*g.height)
	for y := 1; y < g.height-1; y++ {
		for x := 1; x < g.width-1; x++ {
			if g.ground[cellXY(x, y)].Open() {
				cells = append(cells, cellXY(x, y))
			}
		}
	}
	return cells
}

// narrow reports whether an open cell is in a passage, such as a doorway or the
// cell in front of one. Going round its eight neighbours, open ground then
// starts more than once. Whatever stands on any other cell can be walked round.
func (g *grid) narrow(c cell) bool {
	const up = maxWidth
	ring := [...]cell{c + up, c + up + 1, c + 1, c - up + 1, c - up, c - up - 1, c - 1, c + up - 1}
	stretches := 0
	previous := ring[len(ring)-1]
	for _, neighbour := range ring {
		if g.ground[neighbour].Open() && !g.ground[previous].Open() {
			stretches++
		}
		previous = neighbour
	}
	return stretches > 1
}
