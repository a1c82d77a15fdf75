package hotcold

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"arcade/game/hotcold"
	"arcade/screens/kit"
)

// grid is one picture of a puzzle: all hundred numbers, with the marks coloured by
// the group that the number on the dial would put them in.
type grid struct {
	scene
	// dealt is every mark, and marks those that are still possible.
	dealt, marks hotcold.Marks
	over         bool
}

// groups is in the order of Marks.Split.
var groups = [4]struct {
	name  string
	style kit.Style
}{{"cold, below", kit.Cold}, {"warm, below", kit.Gold}, {"warm, above", kit.Pink}, {"cold, above", kit.Teal}}

func (v grid) draw(c kit.Canvas, words ...kit.Span) {
	const wordRows, thermometerWidth = 3, 8
	if c.H < 15 || c.W < 76 {
		v.drawSmall(c, words)
		return
	}
	width, height := 4, 1
	if c.H >= 28 && c.W >= 110 {
		width, height = 6, 2
	}
	panelWidth := max(27, min(44, c.W-thermometerWidth-10*width-10))
	rows := c.Stack(1, 10*height+2, wordRows)
	rows[0].Centre(0, v.headline)
	gap := min(3, (c.W-thermometerWidth-10*width-2-panelWidth)/2)
	table := rows[1].Middle(thermometerWidth+10*width+2+panelWidth+2*gap, rows[1].H)
	drawThermometer(table.Sub(0, 0, thermometerWidth+gap, min(table.H, 18)), v.heat)
	box := table.Sub(thermometerWidth+gap, 0, 10*width+2, table.H)
	v.drawNumbers(box.Box(kit.Line, kit.Span{}), 10, width, height)
	v.drawPanel(table.Sub(table.W-panelWidth+1, 0, panelWidth-1, table.H))
	rows[2].Inset(1, 0).Prose(words...)
}

// drawSmall has twenty numbers to a row, and the thermometer lying down.
func (v grid) drawSmall(c kit.Canvas, words []kit.Span) {
	const columns, gauge = 20, 3
	width := min(3, c.W/columns)
	rows := c.Stack(1, 100/columns, 1, 3)
	status := rows[0].Middle(columns*width, 1)
	status.Put(0, 0, v.headline)
	status.Right(0, append(kit.Bar(gauge, v.heat, colour(v.heat)), kit.Accent.Text(" "+strings.Repeat("●", v.known.Left)))...)
	v.drawNumbers(rows[1].Middle(columns*width, rows[1].H), columns, width, 1)
	rows[2].Centre(0, v.groupsInALine(rows[2].W)...)
	rows[3].Prose(words...)
}

func (v grid) drawNumbers(c kit.Canvas, columns, width, height int) {
	styles := map[int]kit.Style{}
	for i, group := range v.marks.Split(v.dial) {
		for _, mark := range group {
			styles[mark] = groups[i].style
		}
	}
	for number := range hotcold.Highest + 1 {
		cell := c.Sub(number%columns*width, number/columns*height, width, height)
		v.pick(cell, number)
		isWarm := max(number-v.dial, v.dial-number) <= hotcold.WarmDistance
		if isWarm && !v.over {
			cell.Fill(' ', kit.Plain.On(kit.Haze))
		}
		cell.Centre(0, v.label(number, width, styles[number], isWarm))
	}
}

func (v grid) label(number, width int, group kit.Style, isWarm bool) kit.Span {
	digits := fmt.Sprintf("%2d", number)
	switch {
	case number == v.dial && width >= 4 && v.marks.Has(number):
		return kit.Accent.Chip().Text("◆" + digits + "◆")
	case number == v.dial && width >= 4:
		return kit.Accent.Chip().Text("[" + digits + "]")
	case number == v.dial:
		return kit.Accent.Chip().Text(digits)
	case number == v.best && !v.marks.Has(number):
		return kit.Good.Bold().Text(" ★")
	case number == v.best:
		return kit.Good.Chip().Text(digits)
	case v.marks.Has(number) && width == 2 && number%2 == 1 && v.crowded(number): // or they would run together
		return group.Chip().Text(digits)
	case v.marks.Has(number):
		return group.Bold().On(kit.Panel).Text(digits)
	case v.dealt.Has(number):
		return kit.Muted.Text(" ×")
	case isWarm && !v.over:
		return kit.Warm.Text(" ∙")
	}
	return kit.Line.Text(" ·")
}

func (v grid) crowded(number int) bool { return v.marks.Has(number-1) || v.marks.Has(number+1) }

func listed(marks []int) string { return strings.Trim(fmt.Sprint(marks), "[]") }

// shortened leaves out the middle of a list that is too long.
func shortened(marks []int, width int) string {
	text, last := listed(marks), marks[len(marks)-1]
	for kept := len(marks) - 2; len([]rune(text)) > width && kept > 0; kept-- {
		text = fmt.Sprint(listed(marks[:kept]), " ... ", last)
	}
	return text
}

// drawPanel lists the groups, and then the guesses.
func (v grid) drawPanel(c kit.Canvas) {
	c.Put(0, c.H-1, append(v.pips(), kit.Muted.Text(fmt.Sprintf(" %d left", v.known.Left)))...)
	if v.over {
		drawClues(c.Sub(0, 1, c.W, c.H-2), v.known)
		return
	}
	heading := fmt.Sprintf("Guess %d would leave", v.dial)
	switch {
	case v.marks.Has(v.dial) && v.marks.Len() == 1:
		heading = fmt.Sprintf("Guess %d finds it", v.dial)
	case v.marks.Has(v.dial):
		heading = fmt.Sprintf("Mark %d wins, or leaves", v.dial)
	}
	c.Put(0, 0, kit.Plain.Bold().Text(heading))
	step := max(2, min(3, (c.H-3)/len(groups)))
	for i, group := range v.marks.Split(v.dial) {
		y, style := 1+i*step+step/3, groups[i].style
		if len(group) == 0 {
			c.Put(0, y, kit.Muted.Text(groups[i].name+": none"))
			continue
		}
		c.Put(0, y, style.Text(fmt.Sprintf("%s: %d", groups[i].name, len(group))))
		c.Put(1, y+1, style.Bold().Text(shortened(group, c.W-1)))
	}
}

// groupsInALine lists the groups' marks if they fit, and else their sizes.
func (v grid) groupsInALine(width int) []kit.Span {
	if v.over {
		return nil
	}
	line := func(describe func([]int) string) []kit.Span {
		spans := []kit.Span{kit.Plain.Bold().Text(fmt.Sprint(v.dial, ": "))}
		if v.marks.Has(v.dial) {
			spans[0] = kit.Plain.Bold().Text(fmt.Sprint("mark ", v.dial, ": "))
		}
		for i, group := range v.marks.Split(v.dial) {
			if i > 0 {
				spans = append(spans, kit.Muted.Text("│"))
			}
			spans = append(spans, groups[i].style.Text(describe(group)))
		}
		return spans
	}
	if full := line(func(group []int) string { return cmp.Or(listed(group), "-") }); kit.Width(full...) <= width {
		return full
	}
	return line(func(group []int) string { return strconv.Itoa(len(group)) + " left" })
}
