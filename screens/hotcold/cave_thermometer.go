package hotcold

import (
	"fmt"
	"math"
	"strings"

	"arcade/game/hotcold"
	"arcade/screens/kit"
)

// caveThermometer is the thermometer that stands beside a cave.
type caveThermometer struct {
	ranges hotcold.Ranges
	level  float64
}

// The thermometer's widths: bare, with a labelled scale, and large.
const bareWidth, labelledWidth, largeWidth = 5, 15, 24

// width returns the columns that the thermometer takes of a picture.
func (caveThermometer) width(picture kit.Canvas) int {
	switch {
	case picture.W >= 130 && picture.H >= 28 && picture.Rich():
		return largeWidth
	case picture.W >= 72 && picture.H >= 12:
		return labelledWidth
	}
	return bareWidth
}

// reading returns the band of the scale that the mercury is nearest to.
func (t caveThermometer) reading() hotcold.Warmth {
	warmth := hotcold.Cold
	for warmth < hotcold.Found && t.level > (warmthLooks[warmth].level+warmthLooks[warmth+1].level)/2 {
		warmth++
	}
	return warmth
}

// scale returns the labels, from the bottom up.
func (t caveThermometer) scale() (labels []scaleLabel) {
	distances := func(from, to int) string {
		if from == to {
			return fmt.Sprint(from, " away")
		}
		return fmt.Sprint(from, " to ", to)
	}
	notes := [...]string{fmt.Sprint(t.ranges.Warm+1, "+ away"), distances(t.ranges.Hot+1, t.ranges.Warm), distances(1, t.ranges.Hot), ""}
	for warmth, look := range warmthLooks {
		labels = append(labels, scaleLabel{look.level, hotcold.Warmth(warmth).String(), notes[warmth], look.text})
	}
	return labels
}

func (t caveThermometer) draw(c kit.Canvas) {
	mercury := warmthLooks[t.reading()].mercury
	switch {
	case c.W == bareWidth:
		const tallestBare = 8 // a taller one would be wider
		c.Clear()
		drawGlass(c.Middle(c.W, tallestBare), t.level, mercury, nil)
	case !c.Rich():
		drawGlass(c.Middle(c.W, 18), t.level, mercury, t.scale())
	case c.W == largeWidth:
		t.paint(c.Inset(1, c.H/16), mercury)
	default:
		t.paint(c.Middle(c.W, 22), mercury)
	}
}

// paint draws a glass thermometer on a wooden board, in pixels.
func (t caveThermometer) paint(c kit.Canvas, mercury kit.Style) {
	// All in pixels. The tube is 2*bore+1 wide inside, and stands on a round bulb.
	bore, radius, middle := 0, 2, 4
	if c.W > labelledWidth {
		bore, radius, middle = 1, 4, 7
	}
	height := 2 * c.H
	top, bulb := 3, height-radius-3-bore
	heightOf := func(level float64) int { return bulb - radius - 1 - int(math.Round(level*float64(bulb-radius-1-top))) }
	inGlass := func(x, y, margin int) bool {
		dx, dy, r := x-middle, y-bulb, radius+margin
		return dx*dx+dy*dy <= r*r+r || max(dx, -dx) <= bore+margin && top-margin <= y && y <= bulb
	}
	c.Pixels(func(x, y int) kit.Style {
		edgeX, edgeY := min(x, c.W-1-x), min(y, height-1-y)
		switch {
		case x == middle-radius/2 && y == bulb-radius/2:
			return kit.Cream // a highlight
		case inGlass(x, y, 0) && y >= heightOf(t.level):
			return mercury
		case inGlass(x, y, 0):
			return kit.Ink
		case inGlass(x, y, 1):
			return kit.Cream
		case edgeX+edgeY == 0:
			return kit.Plain
		case edgeX == 0 || edgeY == 0:
			return kit.Wood
		}
		return kit.DarkWood
	})
	for warmth, label := range t.scale() {
		x, row := middle+bore+2, heightOf(label.level)/2
		name := kit.Cream.On(kit.DarkWood).Bold()
		if t.level > 0 && t.reading() == hotcold.Warmth(warmth) {
			name = label.style.Inverse()
		}
		x = c.Put(x, row, warmthLooks[warmth].mercury.On(kit.DarkWood).Text(strings.Repeat("━", 1+bore)+strings.Repeat(" ", bore)))
		c.Put(x, row, name.Text(label.name))
		c.Put(x, row+1, kit.Fur.On(kit.DarkWood).Text(label.note))
	}
}
