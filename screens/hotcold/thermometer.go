package hotcold

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/harmonica"

	"arcade/game/hotcold"
	"arcade/screens/kit"
)

const warmMark = 0.55

// heat returns the mercury's level, from 0 to 1. It rises as the farthest number still
// possible comes nearer to the last guess, so it follows the clues alone.
func heat(known hotcold.Known) float64 {
	last, ok := known.Last()
	farthest := float64(max(last.Guess-known.Possible.Lo, known.Possible.Hi-last.Guess))
	switch {
	case !ok:
		return 0
	case last.Found:
		return 1
	case last.Warm:
		return warmMark + 0.35 - 0.2*farthest/hotcold.WarmDistance
	}
	return 0.42 - 0.34*farthest/hotcold.Highest
}

// colour returns the mercury's colour at a level. It is fully red a little below the top.
func colour(level float64) kit.Style { return kit.Heat((level - 0.1) / 0.7) }

// spring returns the mercury's level at a phase of its bounce.
func spring(from, to, phase float64) float64 {
	if phase == 1 {
		return to
	}
	level, _ := harmonica.NewSpring(phase*riseTime.Seconds(), 8, 0.4).Update(from, 0, to)
	return max(0, min(1, level))
}

// glassSize returns the width of the mercury and the height of the bulb, in a thermometer of some height.
func glassSize(height int) (bore, bulb int) {
	switch {
	case height < 9:
		return 1, 2
	case height > 18:
		return 5, 4
	}
	return 3, 3
}

// thermometerWidth leaves out the labels.
func thermometerWidth(height int) int {
	bore, _ := glassSize(height)
	return bore + 4
}

// scaleLabel names a level of a thermometer. Its note goes on the row below.
type scaleLabel struct {
	level      float64
	name, note string
	style      kit.Style
}

var lineScale = []scaleLabel{
	{1, "found", "", kit.Bad},
	{warmMark + 0.22, "warm", fmt.Sprint("within ", hotcold.WarmDistance), kit.Warm},
	{0.25, "cold", "", kit.Cold},
}

// drawThermometer draws the thermometer of the number line.
func drawThermometer(c kit.Canvas, level float64) { drawGlass(c, level, colour(level), lineScale) }

// drawGlass draws a thermometer as tall as the canvas, and labels its scale if there is room.
func drawGlass(c kit.Canvas, level float64, mercury kit.Style, scale []scaleLabel) {
	bore, bulb := glassSize(c.H)
	glass, neck := kit.Muted, c.H-bulb
	tube := c.Sub(1, 0, bore+2, neck+1).Box(glass, kit.Span{})
	tube.Column(level, mercury)
	c.Sub(0, neck, bore+4, bulb).Box(glass, kit.Span{}).Fill('█', mercury)
	c.Put(1, neck, glass.Text("╯"), mercury.Text(strings.Repeat("█", bore)), glass.Text("╰"))
	if c.W < labelledWidth {
		return
	}
	for _, label := range scale {
		row := 1 + int((1-label.level)*float64(tube.H)+0.3)
		c.Put(bore+2, row, glass.Text("├ "), label.style.Text(label.name))
		c.Put(bore+4, row+1, kit.Muted.Text(label.note))
	}
}
