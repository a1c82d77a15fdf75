package menu

import "arcade/screens/kit"

// place is where a heading or an entry goes in the list.
type place struct {
	column, row int
	// span is how many columns it reaches across.
	span int
	// heading is empty for an entry.
	heading string
	entry   int
}

// layout is a way to arrange the list.
type layout struct {
	places        []place
	columns, rows int
}

func (l *layout) add(p place) {
	l.places = append(l.places, p)
	l.rows = max(l.rows, p.row+1)
}

// group is a heading, and the numbers of the entries under it.
type group struct {
	heading string
	entries []int
}

func (s *screen) groups() (groups []group) {
	for i, entry := range s.entries {
		if i == 0 || entry.Group != s.entries[i-1].Group {
			groups = append(groups, group{heading: entry.Group})
		}
		last := &groups[len(groups)-1]
		last.entries = append(last.entries, i)
	}
	return groups
}

// addGroup lists a group from a place down, and its entries across so many columns.
// Gap is the blank rows before each row of entries.
func (l *layout) addGroup(g group, column, row, columns, gap int) {
	if g.heading != "" {
		l.add(place{column: column, row: row, span: columns, heading: g.heading})
		row++
	}
	for i, entry := range g.entries {
		l.add(place{column: column + i%columns, row: row + gap + i/columns*(1+gap), span: 1, entry: entry})
	}
}

func oneColumn(groups []group, groupGap, entryGap int) layout {
	l := layout{columns: 1}
	row := 0
	for _, g := range groups {
		l.addGroup(g, 0, row, 1, entryGap)
		row = l.rows + groupGap
	}
	return l
}

// twoColumns puts groups side by side. One that is left over spreads across both columns.
func twoColumns(groups []group) layout {
	l := layout{columns: 2}
	for ; len(groups) >= 2; groups = groups[2:] {
		row := l.rows
		l.addGroup(groups[0], 0, row, 1, 0)
		l.addGroup(groups[1], 1, row, 1, 0)
	}
	if len(groups) == 1 {
		l.addGroup(groups[0], 0, l.rows, 2, 0)
	}
	return l
}

// arrange is the roomiest layout that fits in some rows, or else the tightest.
func (s *screen) arrange(rows int) layout {
	groups := s.groups()
	for _, l := range []layout{oneColumn(groups, 1, 1), oneColumn(groups, 1, 0), oneColumn(groups, 0, 0)} {
		if l.rows <= rows {
			return l
		}
	}
	return twoColumns(groups)
}

// drawList scrolls only if even the tightest layout is too tall.
func (s *screen) drawList(c kit.Canvas, l layout) {
	top, width := 0, (c.W+1)/l.columns
	for _, p := range l.places {
		if p.heading == "" && p.entry == s.cursor {
			top, _ = kit.Window(p.row, l.rows, c.H)
		}
	}
	c = c.Middle(c.W, l.rows)
	for _, p := range l.places {
		row := c.Sub(p.column*width, p.row-top, p.span*width-1, 1)
		if p.heading == "" {
			s.drawEntry(row, p.entry)
		} else {
			row.Fill('─', kit.Line)
			row.Put(0, 0, kit.Teal.Text(p.heading+" "))
		}
	}
}

// drawEntry has a dot for a note that does not fit.
func (s *screen) drawEntry(c kit.Canvas, entry int) {
	title := s.entries[entry].Title
	c.Choose(func() { s.point(entry) }, "enter")
	end := c.Put(0, 0, kit.Choice(title, entry == s.cursor))
	if note := kit.Gold.Text(s.news.Entries[title].Note); end+1+kit.Width(note) <= c.W {
		c.Right(0, note)
	} else {
		c.Right(0, kit.Gold.Text("•"))
	}
}
