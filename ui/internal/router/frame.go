package router

import (
	"fmt"
	"strings"

	"arcade/screens/kit"
)

const (
	minWidth, minHeight = 40, 12
	maxWidth, maxHeight = 500, 200
	// minHeightForRule is the smallest height at which a line is drawn under the header.
	minHeightForRule = 18
)

func (m *Model) fits() bool { return m.width >= minWidth && m.height >= minHeight }

// bodyHeight returns the number of rows between the header and the footer.
func (m *Model) bodyHeight() int {
	if m.height >= minHeightForRule {
		return m.height - 3
	}
	return m.height - 2
}

func (m *Model) draw() kit.Canvas {
	c := m.options.Theme.Canvas(m.width, m.height)
	if !m.fits() {
		drawTooSmall(c)
		return c
	}
	m.drawHeader(c.Inset(1, 0))
	body := c.Sub(0, c.H-1-m.bodyHeight(), c.W, m.bodyHeight())
	m.top().View(body)
	m.drawNotice(body)
	m.drawFooter(c.Sub(1, c.H-1, c.W-1, 1))
	return c
}

func drawTooSmall(c kit.Canvas) {
	rows := 3
	if c.W < 20 { // the words will wrap
		rows = 6
	}
	c.Middle(c.W, rows).Prose(
		kit.Plain.Bold().Text(fmt.Sprintf("Too small: needs %d×%d", minWidth, minHeight)),
		kit.Muted.Text(fmt.Sprintf("This is %d×%d. q quits.", c.W, c.H)))
}

func (m *Model) drawHeader(c kit.Canvas) {
	name, notes := m.top().Title()
	end := c.Put(0, 0, kit.Accent.Bold().Text(kit.Clip(name, c.W)))
	for i := range notes {
		if note := kit.Muted.Text(strings.Join(notes[i:], " · ")); end+2+kit.Width(note) <= c.W {
			c.Right(0, note)
			break
		}
	}
	if m.height >= minHeightForRule {
		c.Sub(0, 1, c.W, 1).Fill('─', kit.Line)
	}
}
