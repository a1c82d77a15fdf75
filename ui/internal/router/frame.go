package router

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"arcade/screens/kit"
)

const (
	minWidth, minHeight = 40, 12
	// ruledHeight is the least that can spare a row for a rule under the header.
	ruledHeight = 18
)

func (m *Model) fits() bool { return m.width >= minWidth && m.height >= minHeight }

func (m *Model) bodyHeight() int { return m.height - 2 - min(1, m.height/ruledHeight) }

func (m *Model) draw() string {
	theme := m.options.Theme
	if !m.fits() {
		c := theme.Canvas(m.width, m.height)
		c.Middle(c.W, 3+3*min(1, 20/(c.W+1))).Prose(kit.Plain.Bold().Text(fmt.Sprintf("Too small: needs %d×%d", minWidth, minHeight)),
			kit.Muted.Text(fmt.Sprintf("This is %d×%d. q quits.", m.width, m.height)))
		return theme.Finish(c.String())
	}
	c := theme.Canvas(m.width, m.height-1)
	m.drawHeader(c.Inset(1, 0))
	body := c.Below(c.H - m.bodyHeight())
	m.top().View(body)
	m.drawNotice(body)
	return theme.Finish(c.String() + "\n " + m.footer())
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
	if m.height >= ruledHeight {
		c.Sub(0, 1, c.W, 1).Fill('─', kit.Line)
	}
}

// footer gives room first to ?, then to the screen's two main keys, to the way out, and to the rest.
func (m *Model) footer() string {
	help := m.options.Theme.Help()
	room := m.width - 1 + lipgloss.Width(help.ShortSeparator)
	fitting := func(keys []kit.Key) (bindings []key.Binding) {
		for _, k := range keys {
			width := lipgloss.Width(k.Help().Key + " " + k.Help().Desc + help.ShortSeparator)
			if k.Enabled() && !k.HelpOnly && width <= room {
				bindings, room = append(bindings, k.Binding), room-width
			}
		}
		return bindings
	}
	own, shared := slices.DeleteFunc(m.top().Keys(), func(k kit.Key) bool { return !k.Enabled() || k.HelpOnly }), m.sharedKeys()
	lead := min(2, len(own))
	helpKey, first, leave, rest := fitting(shared[:1]), fitting(own[:lead]), fitting(shared[1:]), fitting(own[lead:])
	return help.ShortHelpView(slices.Concat(first, rest, helpKey, leave))
}

// helpPage gives a screen's rules and all its keys, with those that do nothing just now dimmed.
func helpPage(screen kit.Screen, keys []kit.Key) kit.Screen {
	name, _ := screen.Title()
	keys = append(keys, kit.Bind("h", "h j k l", "the arrows"), kit.Bind("ctrl+z", "ctrl+z", "suspend"))
	keys = slices.DeleteFunc(slices.Clone(keys), func(k kit.Key) bool {
		_, hasEnabledTwin := kit.Find(keys, k.Keys()[0])
		return !k.Enabled() && hasEnabledTwin
	})
	return &kit.Page{Name: "Help · " + name, Text: func(width int) (lines [][]kit.Span) {
		const columnWidth = 38
		for paragraph := range strings.SplitSeq(screen.Rules(), "\n") {
			lines = append(lines, kit.Paragraph(kit.Plain.Text(paragraph), width)...)
			lines = append(lines, nil)
		}
		columns := max(1, width/columnWidth)
		table := make([][]kit.Span, (len(keys)+columns-1)/columns)
		for i, k := range keys {
			label, text := kit.Accent.Bold(), kit.Plain
			if !k.Enabled() {
				label, text = kit.Muted, kit.Muted
			}
			table[i%len(table)] = append(table[i%len(table)],
				label.Text(fmt.Sprintf("%-11s", k.Help().Key)), text.Text(fmt.Sprintf("%-*s", columnWidth-11, k.Help().Desc)))
		}
		return append(lines, table...)
	}}
}
