package menu

import (
	"slices"

	"arcade/screens/kit"
)

// row is a line of the list: a heading, an entry, or with neither a gap.
type row struct {
	heading string
	entry   int
}

// rows lays the list out with so many blank rows between groups.
func (s *screen) rows(gap int) (rows []row) {
	for i, entry := range s.page.Entries {
		if i == 0 || entry.Group != s.page.Entries[i-1].Group {
			if i > 0 {
				rows = append(rows, slices.Repeat([]row{{entry: none}}, gap)...)
			}
			rows = append(rows, row{entry.Group, none})
		}
		rows = append(rows, row{entry: i})
	}
	return rows
}

// drawList has gaps if there is room, and scrolls if there is too little even without.
func (s *screen) drawList(c kit.Canvas) {
	rows := s.rows(1)
	if len(rows) > c.H {
		rows = s.rows(0)
	}
	first, end := kit.Window(slices.Index(rows, row{entry: s.cursor}), len(rows), c.H)
	c = c.Middle(c.W, end-first)
	for y, r := range rows[first:end] {
		line := c.Sub(0, y, c.W-2, 1)
		if r.entry != none {
			s.drawEntry(line, r.entry)
		} else if r.heading != "" {
			line.Fill('─', kit.Line)
			line.Put(0, 0, kit.Teal.Text(r.heading+" "))
		}
	}
	if first > 0 {
		c.Right(0, kit.Muted.Text("↑"))
	}
	if end < len(rows) {
		c.Right(c.H-1, kit.Muted.Text("↓"))
	}
}

// drawEntry has a dot for a note that does not fit.
func (s *screen) drawEntry(c kit.Canvas, index int) {
	entry := s.page.Entries[index]
	c.Choose(func() { s.point(index) }, "enter")
	end := c.Put(0, 0, kit.Choice(entry.Title, index == s.cursor))
	if note := kit.Gold.Text(entry.Note); end+1+kit.Width(note) <= c.W {
		c.Right(0, note)
	} else {
		c.Right(0, kit.Gold.Text("•"))
	}
}
