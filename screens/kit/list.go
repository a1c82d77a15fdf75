package kit

// Window returns the range of a list's items to show in so many rows, with the chosen one in view.
func Window(chosen, count, rows int) (first, end int) {
	first = max(0, min(chosen-rows/2, count-rows))
	return first, min(count, first+rows)
}

// Choice returns a list item, with a marker if it is the chosen one.
func Choice(label string, chosen bool) Span {
	if chosen {
		return Accent.Bold().Text("▸ " + label)
	}
	return Plain.Text("  " + label)
}

// Tabs draws a row of tabs that can be clicked. If they do not fit, it draws the
// chosen one between arrows.
func (c Canvas) Tabs(titles []string, chosen int, choose func(tab int)) {
	var tabs []Span
	for i, title := range titles {
		style := Muted
		if i == chosen {
			style = Accent.Inverse()
		}
		tabs = append(tabs, style.Text(" "+title+" "))
	}
	if Width(tabs...) > c.W {
		only := Accent.Inverse().Text("◂ " + titles[chosen] + " ▸")
		c = c.Middle(Width(only), 1)
		c.Put(0, 0, only)
		c.Choose(func() { choose(Cycle(chosen, 1, len(titles))) }, "")
		c.Sub(0, 0, c.W/2, 1).Choose(func() { choose(Cycle(chosen, -1, len(titles))) }, "")
		return
	}
	c = c.Middle(Width(tabs...), 1)
	x := 0
	for i, tab := range tabs {
		c.Sub(x, 0, Width(tab), 1).Choose(func() { choose(i) }, "")
		x = c.Put(x, 0, tab)
	}
}
