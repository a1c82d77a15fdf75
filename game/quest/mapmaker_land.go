package quest

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// land is a map in the making. It starts as a walled meadow, and each landmark
// in turn is drawn on what grass is left.
type land struct {
	grid
	chance *rand.Rand
	// enclosed marks the rooms, islands and clearings.
	enclosed [maxCells]bool
}

// landmark draws one thing, and reports whether there was room for it.
type landmark func(*land) bool

func newLand(width, height int, chance *rand.Rand) *land {
	l := &land{grid: grid{width: width, height: height}, chance: chance}
	for y := range height {
		for x := range width {
			if l.onBorder(cellXY(x, y)) {
				l.ground[cellXY(x, y)] = Wall
			}
		}
	}
	return l
}

// drawLand draws a map, and reports whether it has all its landmarks and every
// open cell can be reached.
func drawLand(width, height int, landmarks []landmark, chance *rand.Rand) (*land, bool) {
	l := newLand(width, height, chance)
	for _, draw := range landmarks {
		if !draw(l) {
			return nil, false
		}
	}
	b := &board{grid: l.grid}
	b.link()
	open := l.openCells()
	costs := b.costsTo(open[0])
	cutOff := slices.ContainsFunc(open, func(c cell) bool { return costs[c] == unreachable })
	return l, !cutOff
}

// between draws a number from low to high, both included.
func between(chance *rand.Rand, low, high int) int { return low + chance.IntN(high-low+1) }

func toss(chance *rand.Rand) bool { return chance.IntN(2) == 0 }

func pick[T any](chance *rand.Rand, list []T) T { return list[chance.IntN(len(list))] }

// The landmarks that come from drawings. A building stands clear of the border,
// so that it can be walked round. What is wild may run off the map's edge.

const standingClear = -1

func cottage(l *land) bool   { return l.place(cottages, standingClear) }
func house(l *land) bool     { return l.place(houses, standingClear) }
func courtyard(l *land) bool { return l.place(courtyards, standingClear) }
func castle(l *land) bool    { return l.place(castles, standingClear) }
func garden(l *land) bool    { return l.place(gardens, standingClear) }
func lake(l *land) bool      { return l.place(lakes, standingClear) }
func pond(l *land) bool      { return l.place(ponds, 1) }
func grove(l *land) bool     { return l.place(groves, 2) }
func wood(l *land) bool      { return l.place(woods, 1) }

// place sets down one of some drawings, so that at most overhang rows or
// columns of it are lost beyond the border.
func (l *land) place(drawings []drawing, overhang int) bool {
	const tries = 40
	for range tries {
		turned := pick(l.chance, drawings).turned(l.chance)
		first := 1 - overhang
		lastX := l.width - len(turned[0]) - first
		lastY := l.height - len(turned) - first
		if lastX < first || lastY < first {
			continue
		}
		x := between(l.chance, first, lastX)
		y := between(l.chance, first, lastY)
		if l.hasRoom(turned, x, y) {
			l.setDown(turned, x, y)
			return true
		}
	}
	return false
}

// turned is the drawing in one of its eight positions.
func (d drawing) turned(chance *rand.Rand) drawing {
	rows := slices.Clone(d)
	if toss(chance) {
		slices.Reverse(rows)
	}
	for range chance.IntN(4) {
		rows = rows.quarterTurn()
	}
	return rows
}

func (d drawing) quarterTurn() drawing {
	turned := make(drawing, len(d[0]))
	for x := range turned {
		row := make([]byte, len(d))
		for y := range row {
			row[y] = d[len(d)-1-y][x]
		}
		turned[x] = string(row)
	}
	return turned
}

func (l *land) inside(x, y int) bool { return x > 0 && y > 0 && x < l.width-1 && y < l.height-1 }

// hasRoom reports whether a drawing would lie on open grass, with more all round it.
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
			if l.inside(x, y) && (l.ground[cellXY(x, y)] != Grass || l.enclosed[cellXY(x, y)]) {
				return false
			}
		}
	}
	return true
}

func (l *land) setDown(d drawing, left, bottom int) {
	for y, row := range d {
		for x, mark := range row {
			if mark == ' ' || !l.inside(left+x, bottom+y) {
				continue
			}
			c := cellXY(left+x, bottom+y)
			l.ground[c] = l.groundFor(mark)
			l.enclosed[c] = mark == '_' || mark == ','
		}
	}
}

func (l *land) groundFor(mark rune) Ground {
	switch mark {
	case ',':
		return Grass
	case 'D':
		return Floor
	case 'd':
		if toss(l.chance) {
			return Floor
		}
		return Wall
	}
	return Ground(strings.IndexRune(groundMarks, mark))
}
