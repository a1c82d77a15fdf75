package menu

import (
	"arcade/screens/kit"
)

var logo = []string{
	" ####  #####   ####   ####  #####  ######",
	"##  ## ##  ## ##  ## ##  ## ##  ## ##    ",
	"##  ## ##  ## ##     ##  ## ##  ## ##### ",
	"###### #####  ##     ###### ##  ## ##    ",
	"##  ## ##  ## ##  ## ##  ## ##  ## ##    ",
	"##  ## ##  ##  ####  ##  ## #####  ######",
}

const listWidth = 29

func (s *screen) View(c kit.Canvas) {
	c.OnWheel(func(by int) { s.point(kit.Clamp(s.cursor, by, len(s.page.Entries))) })
	if c.W >= 72 && c.H >= 15 {
		s.drawWide(c)
	} else {
		s.drawNarrow(c)
	}
}

// drawLogo draws the logo as large as leaves some rows, and returns a canvas of those rows below it.
func drawLogo(c kit.Canvas, leastRows, mostRows int) kit.Canvas {
	const logoRows, largest = 3, 2
	scale := max(0, min((c.H-leastRows)/(logoRows+1), c.W/(len(logo[0])+2), c.H/18, largest))
	parts := c.Stack(logoRows*scale, min(mostRows, c.H-(logoRows+1)*scale))
	if scale > 0 {
		parts[0].Sprite(logo, scale, func(_ byte, x int) kit.Style { return kit.Heat(float64(x) / float64(len(logo[0]))) })
	}
	return parts[1]
}

// drawNarrow has no preview, and the words below the list.
func (s *screen) drawNarrow(c kit.Canvas) {
	const footRows = 3
	height := len(s.rows(0)) + c.Margin() + footRows
	c = drawLogo(c, height, height)
	above, foot := c.Sub(0, 0, c.W, c.H-footRows-c.Margin()), c.Below(c.H-footRows)
	s.drawList(above.Middle(listWidth+4, above.H))
	foot.Middle(2*listWidth, footRows).Prose(kit.Muted.Text(s.mode().Blurb))
	if last := foot.Below(footRows - 1); len(s.entry().Modes) > 1 {
		s.drawModes(last)
	} else {
		last.Centre(0, s.mode().Status)
	}
}

func (s *screen) drawWide(c kit.Canvas) {
	const widest, tallest, wordRows = 116, 26, 3
	c = drawLogo(c, len(s.rows(0)), tallest)
	c = c.Middle(widest, c.H).Inset(1, 0)
	s.drawList(c.Sub(0, 0, listWidth, c.H))

	mode, border := s.mode(), c.Sub(listWidth, 0, c.W-listWidth, c.H)
	border.Button("enter")
	panel := border.Box(kit.Accent, kit.Accent.Bold().Text(s.entry().Title)).Inset(1, 0)
	mode.Preview(panel.Sub(0, 0, panel.W, panel.H-wordRows))
	panel.Below(panel.H-wordRows).Prose(kit.Plain.Text(mode.Blurb), mode.Status)
	if len(s.entry().Modes) > 1 {
		s.drawModes(border.Below(border.H - 1))
	}
}

func (s *screen) drawModes(c kit.Canvas) {
	var labels []kit.Span
	for i, mode := range s.entry().Modes {
		if i == s.modeIndex() {
			labels = append(labels, kit.Accent.Inverse().Text("◂ "+mode.Name+" ▸"))
		} else {
			labels = append(labels, kit.Muted.Text("  "+mode.Name+"  "))
		}
	}
	c = c.Middle(kit.Width(labels...), 1)
	x := 0
	for i, label := range labels {
		c.Sub(x, 0, kit.Width(label), 1).Choose(func() { s.chosen = i }, "")
		x = c.Put(x, 0, label)
	}
}
