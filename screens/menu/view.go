package menu

import "arcade/screens/kit"

var logo = []string{
	" ####  #####   ####   ####  #####  ######",
	"##  ## ##  ## ##  ## ##  ## ##  ## ##    ",
	"##  ## ##  ## ##     ##  ## ##  ## ##### ",
	"###### #####  ##     ###### ##  ## ##    ",
	"##  ## ##  ## ##  ## ##  ## ##  ## ##    ",
	"##  ## ##  ##  ####  ##  ## #####  ######",
}

const listWidth = 28

func (s *screen) View(c kit.Canvas) {
	scale := min(c.H/18, c.W/(len(logo[0])+2), 2)
	wide := c.W >= 72 && c.H >= 15
	const footRows = 3 // for the blurb and the modes
	height := min(len(s.entries)+footRows, c.H-3*scale)
	switch {
	case wide && scale == 2:
		height = min(c.H-12, 22)
	case wide:
		height = min(c.H-4*scale, 17)
	}
	rows := c.Stack(3*scale, height)
	if scale > 0 {
		rows[0].Sprite(logo, scale, func(_ byte, x int) kit.Style { return kit.Heat(float64(x) / float64(len(logo[0]))) })
	}
	c.OnWheel(func(by int) { s.point(kit.Clamp(s.cursor, by, len(s.entries))) })
	entry := s.entries[s.cursor]
	if !wide {
		listRows := height - footRows
		s.drawList(rows[1].Middle(listWidth+4, height).Sub(0, 0, listWidth+4, listRows))
		rows[1].Below(listRows).Prose(kit.Muted.Text(entry.Blurb))
		s.drawModes(rows[1].Below(height - 1))
		return
	}
	body := rows[1].Middle(116, height).Inset(1, 0)
	s.drawList(body.Sub(1, 0, listWidth-2, height))
	border := body.Sub(listWidth, 0, body.W-listWidth, height)
	panel := border.Box(kit.Accent, kit.Accent.Bold().Text(entry.Title)).Inset(1, 0)
	border.Button("enter")
	entry.Preview(panel.Sub(0, 0, panel.W, panel.H-footRows))
	blurb := kit.Plain.Text(entry.Blurb)
	panel.Below(panel.H - footRows).Stack(len(blurb.Wrap(panel.W)))[0].Prose(blurb)
	s.drawModes(border.Below(height - 1))
}

// drawList spaces the entries out if there is room, and scrolls if there is too little.
func (s *screen) drawList(c kit.Canvas) {
	step := 1
	if c.H >= 2*len(s.entries)-1 {
		step = 2
	}
	first, end := kit.Window(s.cursor, len(s.entries), c.H)
	c = c.Middle(c.W, step*(end-first-1)+1)
	for i := first; i < end; i++ {
		row, title := c.Sub(0, (i-first)*step, c.W, 1), s.entries[i].Title
		row.Choose(func() { s.point(i) }, "enter")
		row.Put(0, 0, kit.Choice(title, i == s.cursor))
		row.Right(0, kit.Gold.Text(s.news.Entries[title].Note))
	}
	if first > 0 && s.cursor != first {
		c.Set(0, 0, '↑', kit.Muted)
	}
	if end < len(s.entries) && s.cursor != end-1 {
		c.Set(0, c.H-1, '↓', kit.Muted)
	}
}

func (s *screen) drawModes(c kit.Canvas) {
	spans := s.modes()
	c = c.Middle(kit.Width(spans...), 1)
	c.Put(0, 0, spans...)
	if s.entries[s.cursor].Harder != "" {
		classic, harder := kit.Width(spans[0]), kit.Width(spans[1])
		c.Sub(0, 0, classic, 1).Choose(func() { s.mode = Classic }, "")
		c.Sub(classic, 0, harder, 1).Choose(func() { s.mode = Harder }, "")
	}
}

// modes is the switch between classic and harder play, and what it means for a saved game.
func (s *screen) modes() (spans []kit.Span) {
	entry := s.entries[s.cursor]
	option := func(name string, mode Mode) kit.Span {
		if mode == s.shownMode() {
			return kit.Accent.Chip().Text("◂ " + name + " ▸")
		}
		return kit.Muted.Text("  " + name + "  ")
	}
	if entry.Harder != "" {
		spans = []kit.Span{option("classic", Classic), option(entry.Harder, Harder)}
	}
	if saved := s.news.Entries[entry.Title].Saved; saved == s.shownMode() {
		spans = append(spans, kit.Gold.Text(" Enter continues "))
	} else if saved != AsSaved {
		spans = append(spans, kit.Bad.Text(" ends the saved game "))
	}
	return spans
}
