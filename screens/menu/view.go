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
	height := len(s.entries) + 3
	if wide {
		height = min(c.H-4*scale-scale/2*4, 16+scale/2*6)
	}
	rows := c.Stack(3*scale, height)
	if scale > 0 {
		rows[0].Sprite(logo, scale, func(_ byte, x int) kit.Style { return kit.Heat(float64(x) / float64(len(logo[0]))) })
	}
	entry := s.entries[s.cursor]
	blurb := kit.Plain.Text(entry.Blurb)
	if !wide {
		s.drawList(rows[1].Middle(listWidth+4, height).Sub(0, 0, listWidth+4, len(s.entries)))
		rows[1].Below(len(s.entries)).Prose(kit.Muted.Text(entry.Blurb))
		rows[1].Centre(height-1, s.modes()...)
		return
	}
	body := rows[1].Middle(116, height).Inset(1, 0)
	s.drawList(body.Sub(1, 0, listWidth-2, height))
	border := body.Sub(listWidth, 0, body.W-listWidth, height)
	panel := border.Box(kit.Accent, kit.Accent.Bold().Text(entry.Title)).Inset(1, 0)
	entry.Preview(panel.Sub(0, 0, panel.W, panel.H-3))
	panel.Below(panel.H - 3).Stack(len(blurb.Wrap(panel.W)))[0].Prose(blurb)
	border.Centre(height-1, s.modes()...)
}

func (s *screen) drawList(c kit.Canvas) {
	step := min(2, (c.H+1)/len(s.entries))
	c = c.Middle(c.W, step*(len(s.entries)-1)+1)
	for i, entry := range s.entries {
		c.Put(0, i*step, kit.Choice(entry.Title, i == s.cursor))
		c.Right(i*step, kit.Gold.Text(s.news.Entries[entry.Title].Note))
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
