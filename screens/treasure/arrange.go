package treasure

import (
	"image"

	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// arrangement implements chests.Picture. It places the chests on a grid whose rows are half a chest high.
// A ring runs clockwise, along the top and back along the bottom, with a chest half
// way down at the right end and, if their number is even, at the left.
type arrangement struct {
	shape   treasure.Shape
	places  []image.Point
	columns int
}

const middleRow, bottomRow = 1, 2

func arrange(layout treasure.Layout) arrangement {
	a := arrangement{shape: layout.Shape, columns: layout.Count}
	switch layout.Shape {
	case treasure.TwoRows:
		a.columns = layout.Count / 2
		for chest := range layout.Count {
			a.places = append(a.places, image.Pt(chest%a.columns, chest/a.columns*bottomRow))
		}
	case treasure.Ring:
		side := (layout.Count - 1) / 2
		a.columns = side + 2
		for column := 1; column <= side; column++ {
			a.places = append(a.places, image.Pt(column, 0))
		}
		a.places = append(a.places, image.Pt(side+1, middleRow))
		for column := side; column >= 1; column-- {
			a.places = append(a.places, image.Pt(column, bottomRow))
		}
		a.places = append(a.places, image.Pt(0, middleRow))[:layout.Count]
	default:
		for chest := range layout.Count {
			a.places = append(a.places, image.Pt(chest, 0))
		}
	}
	return a
}

func (a arrangement) Arrows() kit.Key {
	if a.shape == treasure.Row {
		return kit.Bind("left right", "←→", "choose")
	}
	return kit.Bind("left right up down", "←↑↓→", "choose")
}

func (a arrangement) Draw(c kit.Canvas, now *chests.Scene, words ...kit.Span) {
	(&scene{now, a}).draw(c, words...)
}

// Toward returns the chest that an arrow key leads to. A row wraps round.
func (a arrangement) Toward(chest int, arrow string) int {
	if a.shape != treasure.Row {
		return chests.Toward(a.places, chest, arrow)
	}
	by := 1
	if arrow == "left" {
		by = -1
	}
	return kit.Cycle(min(chest, len(a.places)-1), by, len(a.places))
}

// slots cuts a canvas into a part for each chest.
func (a arrangement) slots(c kit.Canvas, height int) (slots []kit.Canvas) {
	pitch := c.W / a.columns
	for _, place := range a.places {
		slots = append(slots, c.Sub(place.X*pitch, place.Y*(c.H-height)/bottomRow, pitch, height))
	}
	return slots
}

// drawLinks joins the neighbours of a ring or of two rows. The chests will cover the ends.
func (a arrangement) drawLinks(c kit.Canvas, height int) {
	pitch := c.W / a.columns
	loop := c.Sub((pitch-1)/2, height/2, (a.columns-1)*pitch+1, c.H-height+1)
	switch a.shape {
	case treasure.Ring:
		loop.Box(kit.Muted, kit.Span{})
	case treasure.TwoRows:
		loop.Box(kit.Muted, kit.Span{})
		for column := range a.columns {
			loop.Sub(column*pitch, 1, 1, loop.H-2).Fill('│', kit.Muted)
		}
	}
}
