package menu

import (
	"arcade/game"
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

const (
	listWidth = 28
	footRows  = 3 // for the blurb and the modes
)

func (s *screen) View(c kit.Canvas) {
	c.OnWheel(func(by int) { s.point(kit.Clamp(s.cursor, by, len(s.entries))) })
	if c.W >= 72 && c.H >= max(15, oneColumn(s.groups(), 0, 0).rows) {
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

func (s *screen) drawNarrow(c kit.Canvas) {
	list := s.arrange(min(c.H-footRows, oneColumn(s.groups(), 1, 0).rows))
	height := list.rows + c.Margin() + footRows
	c = drawLogo(c, height, height)
	above, foot := c.Sub(0, 0, c.W, min(list.rows, c.H-footRows)), c.Below(c.H-footRows)
	s.drawList(above.Inset(1, 0).Middle(list.columns*listWidth, above.H), list)
	foot.Middle(listWidth*2, footRows).Prose(kit.Muted.Text(s.entries[s.cursor].Blurb))
	s.drawModes(foot.Below(footRows - 1))
}

func (s *screen) drawWide(c kit.Canvas) {
	const widest, tallest = 116, 26
	c = drawLogo(c, oneColumn(s.groups(), 0, 0).rows, tallest)
	c = c.Middle(widest, c.H).Inset(1, 0)
	s.drawList(c.Sub(0, 0, listWidth-2, c.H), s.arrange(c.H))

	entry := s.entries[s.cursor]
	border := c.Sub(listWidth, 0, c.W-listWidth, c.H)
	border.Button("enter")
	panel := border.Box(kit.Accent, kit.Accent.Bold().Text(entry.Title)).Inset(1, 0)
	words := []kit.Span{kit.Plain.Text(entry.Blurb), kit.Muted.Text(entry.Aside)}
	wordRows := kit.ProseRows(panel.W, words...)
	foot := panel.Below(panel.H - max(footRows, wordRows))
	entry.Preview(panel.Sub(0, 0, panel.W, panel.H-foot.H))
	foot.Below(foot.H - wordRows).Prose(words...)
	s.drawModes(border.Below(border.H - 1))
}

func (s *screen) drawModes(c kit.Canvas) {
	spans := s.modes()
	c = c.Middle(kit.Width(spans...), 1)
	c.Put(0, 0, spans...)
	if s.entries[s.cursor].Harder != "" {
		classic, harder := kit.Width(spans[0]), kit.Width(spans[1])
		c.Sub(0, 0, classic, 1).Choose(func() { s.mode = game.Classic }, "")
		c.Sub(classic, 0, harder, 1).Choose(func() { s.mode = s.entries[s.cursor].Harder }, "")
	}
}

// modes is the switch between classic and harder play, and what waits behind the entry.
func (s *screen) modes() (spans []kit.Span) {
	entry := s.entries[s.cursor]
	option := func(mode game.Mode) kit.Span {
		if mode == s.shownMode() {
			return kit.Accent.Chip().Text("◂ " + string(mode) + " ▸")
		}
		return kit.Muted.Text("  " + string(mode) + "  ")
	}
	if entry.Harder != "" {
		spans = []kit.Span{option(game.Classic), option(entry.Harder)}
	}
	switch progress := s.news.Entries[entry.Title]; {
	case progress.Saved == s.shownMode():
		spans = append(spans, kit.Gold.Text(" Enter continues "))
	case progress.Saved != "":
		spans = append(spans, kit.Bad.Text(" ends the saved game "))
	case progress.Detail != "":
		spans = append(spans, kit.Gold.Text(" "+progress.Detail+" "))
	}
	return spans
}
