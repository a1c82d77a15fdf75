package duel

import (
	"image"
	"slices"

	"arcade/game/caves"
	"arcade/game/graph"
	"arcade/screens/internal/chests"
)

func (s *screen) setCursor(chest int) { s.cursor, s.typedOne, s.moveErr = chest, false, nil }

func (s *screen) typeDigit(digit string) {
	chest := int(digit[0] - '0')
	if s.typedOne && 10+chest < s.snapshot.Game.Deal().Cave.Count {
		chest += 10
	}
	s.setCursor(chest)
	s.typedOne = chest == 1
}

// moveCursor skips the chests that cannot be taken.
func (s *screen) moveCursor(arrow string) {
	stops := append([]int{s.cursor}, slices.Collect(s.snapshot.Game.Legal().All())...)
	var places []image.Point
	for _, chest := range stops {
		places = append(places, arrowPlace(s.snapshot.Game.Deal().Cave.Cells[chest]))
	}
	s.setCursor(stops[chests.Toward(places, 0, arrow)])
}

// arrowPlace returns a chest's position for arrow keys, with the rows spread far apart. Left and right
// then stay in a row while they can, and up and down skip no row, so every chest can be reached
// however few are left.
func arrowPlace(cell graph.Cell) image.Point {
	return image.Pt(cell.Column, cell.Row*2*caves.Columns)
}

// keepCursorLegal moves the cursor to the nearest chest that can be taken.
func (s *screen) keepCursorLegal() {
	cells := s.snapshot.Game.Deal().Cave.Cells
	distance := func(chest int) int {
		down, across := cells[chest].Row-cells[s.cursor].Row, cells[chest].Column-cells[s.cursor].Column
		return down*down + across*across
	}
	if legal := slices.Collect(s.snapshot.Game.Legal().All()); len(legal) > 0 {
		s.setCursor(slices.MinFunc(legal, func(a, b int) int { return distance(a) - distance(b) }))
	}
}
