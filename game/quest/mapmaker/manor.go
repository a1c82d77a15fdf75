package mapmaker

import (
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
)

// The manor fills a whole map with rooms. It is cut in two by a wall with a door
// or two, and each part is cut again until it is the size of a room. Walls stand
// on even rows and columns and doors on odd ones, so no wall can block a door.
// The map's width and height must therefore be odd.

const (
	minRoom = 3
	maxRoom = 7
	// A wall longer than this has two doors, which gives a choice of ways round.
	longWall = 7
)

// room is a box of cells, its edges included.
type room struct{ left, bottom, right, top int }

func (r room) width() int  { return r.right - r.left + 1 }
func (r room) height() int { return r.top - r.bottom + 1 }

func manor(l *land) bool {
	l.divide(room{left: 1, bottom: 1, right: l.Width - 2, top: l.Height - 2})
	return true
}

func (l *land) divide(r room) {
	first, second := r, r
	switch {
	case r.width() > maxRoom && r.width() >= r.height():
		x := l.wallPlace(r.left, r.right)
		l.drawWall(r.bottom, r.top, func(y int) board.Cell { return board.CellXY(x, y) })
		first.right = x - 1
		second.left = x + 1
	case r.height() > maxRoom:
		y := l.wallPlace(r.bottom, r.top)
		l.drawWall(r.left, r.right, func(x int) board.Cell { return board.CellXY(x, y) })
		first.top = y - 1
		second.bottom = y + 1
	default:
		l.furnish(r)
		return
	}
	l.divide(first)
	l.divide(second)
}

// wallPlace picks an even coordinate that leaves space for a room on each side.
func (l *land) wallPlace(low, high int) int {
	first, last := low+minRoom, high-minRoom
	return 2 * between(l.chance, first/2, last/2)
}

func (l *land) drawWall(low, high int, at func(int) board.Cell) {
	for i := low; i <= high; i++ {
		l.Ground[at(i)] = grid.Wall
	}
	door := func(from, to int) {
		odd := 2*between(l.chance, from/2, (to-1)/2) + 1
		l.Ground[at(odd)] = grid.Floor
	}
	if high-low+1 <= longWall {
		door(low, high)
		return
	}
	middle := (low + high) / 2
	door(low, middle-2)
	door(middle+2, high)
}

// furnish makes a large room a lawn with a fountain or a hall with pillars, and
// gives any other a bare floor.
func (l *land) furnish(r room) {
	large := min(r.width(), r.height()) >= 5
	lawn := large && coinFlip(l.chance)
	if lawn {
		l.Ground[board.CellXY((r.left+r.right)/2, (r.bottom+r.top)/2)] = grid.Water
		return
	}
	for y := r.bottom; y <= r.top; y++ {
		for x := r.left; x <= r.right; x++ {
			l.Ground[board.CellXY(x, y)] = grid.Floor
		}
	}
	if large && max(r.width(), r.height()) == maxRoom {
		for _, x := range []int{r.left + 1, r.right - 1} {
			l.Ground[board.CellXY(x, r.bottom+1)] = grid.Wall
			l.Ground[board.CellXY(x, r.top-1)] = grid.Wall
		}
	}
}
