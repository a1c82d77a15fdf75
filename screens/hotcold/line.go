package hotcold

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/game/hotcold"
	"arcade/screens/kit"
)

// numberLine is a puzzle's marks along a glass tube, in which the warm band slides with the dial.
//
//	        33         44  47               labels
//	     31   35      43 46     52      61
//	╭────┴─┴──┴───────┴┴─┴┴──▼──┴───────┴───╮
//	│    ● ●  ●     ░░●●░●●░░┃░░●░░░░░░ ●   │ the tube
//	╰───30──────────41───── 50 ──────59─────╯ the scale
//	      3 cold     4 warm   1 warm  1 cold  the groups
type numberLine struct {
	// dealt is every mark, and marks those that are still possible.
	dealt, marks hotcold.Marks
	// dial and best may be none.
	dial, best int
	// The line zooms from one range to another as phase goes from 0 to 1.
	from, to hotcold.Range
	phase    float64
	// turnTo, if not nil, lets the mouse turn the dial.
	turnTo func(number int)

	zoom zoom
}

// groups is in the order of Marks.Split.
var groups = [4]struct {
	direction, name string
	style           kit.Style
}{{"too high", "cold", kit.Cold}, {"too high", "warm", kit.Gold}, {"too low", "warm", kit.Warm}, {"too low", "cold", kit.Teal}}

const (
	labelRows = 3
	// The minimum rows for the line without the glass around it, and with it.
	bareLineRows, glassLineRows = labelRows + 3, labelRows + 4
)

// draw gives any spare rows to the tube.
func (l numberLine) draw(c kit.Canvas) {
	const rowsBelowTube = 2
	tubeTop := labelRows
	if c.H >= glassLineRows {
		c.Sub(0, labelRows, c.W, c.H-labelRows-1).Box(kit.Muted, kit.Span{})
		c, tubeTop = c.Inset(1, 0), labelRows+1
	}
	l.zoom = zoomTo(l.from, c.W).toward(zoomTo(l.to, c.W), l.phase)
	if l.turnTo != nil {
		c.PickAt(func(x, _ int) int {
			l.turnTo(l.numberAt(x))
			return l.numberAt(x)
		}, "enter")
	}
	l.drawLabels(c.Sub(0, 0, c.W, tubeTop))
	l.drawTube(c.Sub(0, tubeTop, c.W, c.H-tubeTop-rowsBelowTube))
	l.drawScale(c.Sub(0, c.H-2, c.W, 1))
	l.drawGroups(c.Sub(0, c.H-1, c.W, 1))
}

// numberAt returns the number in a column. If there are several, it prefers the dial's, the hint's, and then a mark.
func (l numberLine) numberAt(x int) int {
	for _, number := range append([]int{l.dial, l.best}, l.marks.List()...) {
		if number != none && l.zoom.start(number) <= x && x < l.zoom.end(number) {
			return number
		}
	}
	number := 0
	for number < hotcold.Highest && l.zoom.end(number) <= x {
		number++
	}
	return number
}

// band is the numbers that are warm from the dial.
func (l numberLine) band() hotcold.Range {
	if l.dial == none {
		return hotcold.Range{Lo: 0, Hi: -1}
	}
	return hotcold.Range{Lo: max(0, l.dial-hotcold.WarmDistance), Hi: min(hotcold.Highest, l.dial+hotcold.WarmDistance)}
}

// markStyle is the colour of a mark's group. The warm ones light up, which shows without colour too.
func (l numberLine) markStyle(mark int) kit.Style {
	switch {
	case l.dial == none:
		return kit.Plain.Bold()
	case mark == l.dial:
		return kit.Accent.Inverse()
	}
	split := l.marks.Split(l.dial)
	style := groups[slices.IndexFunc(split[:], func(group []int) bool { return slices.Contains(group, mark) })].style
	if l.band().Has(mark) {
		return style.Inverse()
	}
	return style.Bold()
}

// drawLabels draws each mark's number, on a stem that ends in the glass if the canvas has a row of that.
func (l numberLine) drawLabels(c kit.Canvas) {
	var labels []label
	for _, mark := range l.marks.List() {
		labels = append(labels, label{l.zoom.middle(mark), l.markStyle(mark).Text(strconv.Itoa(mark)), mark})
		c.Set(l.zoom.middle(mark), labelRows, '┴', kit.Muted)
	}
	// From the top down, so that a label lies over the stems of those above it.
	for i, row := range slices.Backward(stack(labels, labelRows, c.W)) {
		y := labelRows - 1 - i
		for _, placed := range row {
			if placed.x == l.zoom.middle(placed.number) {
				c.Sub(placed.x, y+1, 1, i).Fill('│', kit.Line)
			}
			end := c.Put(placed.x, y, placed.text)
			if l.turnTo != nil {
				c.Sub(placed.x, y, end-placed.x, 1).Pick(placed.number, func() { l.turnTo(placed.number) }, "enter")
			}
		}
	}
	if l.dial != none {
		c.Set(l.zoom.middle(l.dial), labelRows, '▼', kit.Accent.Bold())
	}
}

// drawScale numbers the dial and the band's two ends, and the tens that are clear of those.
// An end that is out of view goes unnumbered, while the dial waits at the edge.
func (l numberLine) drawScale(c kit.Canvas) {
	var labels []label
	addEnd := func(number, x int, style kit.Style) {
		if number != l.dial && x >= 0 && x+2 <= c.W {
			labels = append(labels, label{x: x, text: style.Text(strconv.Itoa(number))})
		}
	}
	if l.dial != none {
		band := l.band()
		addEnd(band.Lo, l.zoom.start(band.Lo), groups[1].style)
		labels = append(labels, label{x: l.zoom.middle(l.dial) - 1, text: kit.Accent.Inverse().Text(fmt.Sprintf(" %d ", l.dial))})
		addEnd(band.Hi, l.zoom.end(band.Hi)-2, groups[2].style)
	}
	spread(labels, c.W)
	for ten := 0; ten <= hotcold.Highest; ten += 10 {
		x := l.zoom.middle(ten)
		isClear := len(labels) == 0 || x+3 <= labels[0].x || x >= labels[len(labels)-1].next()
		if isClear && x >= 0 && x+2 <= c.W {
			c.Put(x, 0, kit.Muted.Text(strconv.Itoa(ten)))
		}
	}
	for _, placed := range labels {
		c.Put(placed.x, 0, placed.text)
	}
}

// drawGroups underlines and counts the groups that the dial cuts the marks into.
func (l numberLine) drawGroups(c kit.Canvas) {
	if l.dial == none {
		return
	}
	var labels []label
	for i, group := range l.marks.Split(l.dial) {
		if len(group) == 0 {
			continue
		}
		first, last, style := group[0], group[len(group)-1], groups[i].style
		left, right := l.zoom.middle(first), l.zoom.middle(last)
		text := style.Bold().Text(fmt.Sprint(len(group), " ", groups[i].name))
		if right-left >= kit.Width(text)+3 { // a shorter bracket would lie under its words
			c.Put(left, 0, style.Text("╰"+strings.Repeat("─", right-left-1)+"╯"))
		}
		labels = append(labels, label{x: (left + right + 1 - kit.Width(text)) / 2, text: text})
	}
	spread(labels, c.W)
	for _, placed := range labels {
		c.Put(placed.x-1, 0, kit.Plain.Text(" "), placed.text, kit.Plain.Text(" "))
	}
}
