package router

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"

	"arcade/screens/kit"
)

// helpPage returns a page with a screen's rules and all its keys.
func helpPage(screen kit.Screen, keys []kit.Key, suspends bool) kit.Screen {
	name, _ := screen.Title()
	keys = append(keys, kit.Bind("h", "h j k l", "the arrows"), kit.Bind("ctrl+l", "ctrl+l", "repaint"))
	if suspends {
		keys = append(keys, kit.Bind("ctrl+z", "ctrl+z", "suspend"))
	}
	keys = slices.DeleteFunc(slices.Clone(keys), func(k kit.Key) bool {
		_, boundElsewhere := kit.Find(keys, k.Keys()[0])
		return !k.Enabled() && boundElsewhere
	})
	return &kit.Page{Name: "Help · " + name, Text: func(width int) (lines [][]kit.Span) {
		for paragraph := range strings.SplitSeq(screen.Rules(), "\n") {
			lines = append(lines, kit.Paragraph(kit.Plain.Text(paragraph), width)...)
			lines = append(lines, nil)
		}
		return append(lines, keyTable(keys, width)...)
	}}
}

// keyTable lists keys in as many columns as fit.
func keyTable(keys []kit.Key, width int) [][]kit.Span {
	const columnWidth = 38
	columns := max(1, width/columnWidth)
	rows := (len(keys) + columns - 1) / columns
	var bindings []key.Binding
	for _, k := range keys {
		bindings = append(bindings, helpBinding(k))
	}
	view := help.Model{FullSeparator: "    ", Styles: help.Styles{FullKey: kit.Plain.Lipgloss().PaddingRight(1)}}
	return kit.Lines(view.FullHelpView(slices.Collect(slices.Chunk(bindings, rows))))
}

// helpBinding styles a key for the help page. A disabled key is dimmed; bubbles/help would omit it.
func helpBinding(k kit.Key) key.Binding {
	label, text := kit.Accent.Bold(), kit.Plain
	if !k.Enabled() {
		label, text = kit.Muted, kit.Muted
	}
	return key.NewBinding(key.WithKeys(k.Keys()...), key.WithHelp(kit.Render(label.Text(k.Help().Key)), kit.Render(text.Text(k.Help().Desc))))
}
