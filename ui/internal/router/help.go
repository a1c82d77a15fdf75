package router

import (
	"fmt"
	"slices"
	"strings"

	"arcade/screens/kit"
)

// helpPage gives a screen's rules and all its keys.
func helpPage(screen kit.Screen, keys []kit.Key) kit.Screen {
	name, _ := screen.Title()
	keys = append(keys, kit.Bind("h", "h j k l", "the arrows"), kit.Bind("ctrl+l", "ctrl+l", "repaint"), kit.Bind("ctrl+z", "ctrl+z", "suspend"))
	keys = slices.DeleteFunc(slices.Clone(keys), func(k kit.Key) bool {
		_, hasEnabledTwin := kit.Find(keys, k.Keys()[0])
		return !k.Enabled() && hasEnabledTwin
	})
	return &kit.Page{Name: "Help · " + name, Text: func(width int) (lines [][]kit.Span) {
		for paragraph := range strings.SplitSeq(screen.Rules(), "\n") {
			lines = append(lines, kit.Paragraph(kit.Plain.Text(paragraph), width)...)
			lines = append(lines, nil)
		}
		return append(lines, keyTable(keys, width)...)
	}}
}

// keyTable lists keys in columns, with those that do nothing just now dimmed.
func keyTable(keys []kit.Key, width int) [][]kit.Span {
	const labelWidth, columnWidth = 11, 38
	columns := max(1, width/columnWidth)
	table := make([][]kit.Span, (len(keys)+columns-1)/columns)
	for i, k := range keys {
		label, text := kit.Accent.Bold(), kit.Plain
		if !k.Enabled() {
			label, text = kit.Muted, kit.Muted
		}
		row := i % len(table)
		table[row] = append(table[row],
			label.Text(fmt.Sprintf("%-*s", labelWidth, k.Help().Key)),
			text.Text(fmt.Sprintf("%-*s", columnWidth-labelWidth, k.Help().Desc)))
	}
	return table
}
