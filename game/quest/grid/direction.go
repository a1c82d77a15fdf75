// Package grid has the directions and the kinds of ground that all parts of the quest
// share.
package grid

import (
	"arcade/tracker"
)

// Direction is a move of one cell. As an int, it is a move of a game.Match.
type Direction int

// The directions. Up is toward greater y.
const (
	NoDirection Direction = iota
	Up
	Down
	Left
	Right
)

func (d Direction) String() string { return [...]string{"", "up", "down", "left", "right"}[d] }

// ParseDirection is the inverse of String.
func ParseDirection(name string) Direction {
	for _, direction := range Directions {
		if direction.String() == name {
			return direction
		}
	}
	return NoDirection
}

// Directions lists the valid directions. Searches try them in this order.
var Directions = [...]Direction{Up, Down, Left, Right}

// Delta returns the change in position, which is zero for an invalid direction.
func (d Direction) Delta() tracker.Point {
	switch d {
	case Up:
		return tracker.Point{Y: 1}
	case Down:
		return tracker.Point{Y: -1}
	case Left:
		return tracker.Point{X: -1}
	case Right:
		return tracker.Point{X: 1}
	}
	return tracker.Point{}
}

// From returns the cell one step from p.
func (d Direction) From(p tracker.Point) tracker.Point {
	step := d.Delta()
	return tracker.Point{X: p.X + step.X, Y: p.Y + step.Y}
}

// FormatWalk writes each step's initial, as in "uurd".
func FormatWalk(walk []Direction) string {
	text := make([]byte, len(walk))
	for i, direction := range walk {
		text[i] = direction.String()[0]
	}
	return string(text)
}

// ParseWalk is the inverse of FormatWalk. An unknown letter becomes NoDirection.
func ParseWalk(text string) []Direction {
	walk := make([]Direction, len(text))
	for i := range walk {
		for _, direction := range Directions {
			if direction.String()[0] == text[i] {
				walk[i] = direction
			}
		}
	}
	return walk
}

// Distance counts the steps between two cells.
func Distance(a, b tracker.Point) int64 { return absDiff(a.X, b.X) + absDiff(a.Y, b.Y) }

func absDiff(a, b int64) int64 { return max(a-b, b-a) }

// Toward sorts the directions by how well they lead from one cell to another, best first.
func Toward(from, to tracker.Point) [4]Direction {
	across, back, along, away := Right, Left, Up, Down
	if to.X < from.X {
		across, back = back, across
	}
	if to.Y < from.Y {
		along, away = away, along
	}
	if absDiff(from.X, to.X) < absDiff(from.Y, to.Y) {
		return [4]Direction{along, across, back, away}
	}
	return [4]Direction{across, along, away, back}
}
