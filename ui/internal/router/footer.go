package router

import (
	"cmp"
	"slices"

	"arcade/screens/kit"
)

var separator = kit.Line.Text(" · ")

func keyLabel(k kit.Key) []kit.Span {
	return []kit.Span{kit.Accent.Bold().Text(k.Help().Key), kit.Muted.Text(" " + k.Help().Desc)}
}

// footerKeys gives room first to ?, then to the screen's two main keys, to the way
// out, and to the rest.
func (m *Model) footerKeys(width int) []kit.Key {
	room := width + kit.Width(separator)
	fitting := func(keys []kit.Key) (fit []kit.Key) {
		for _, k := range keys {
			if hiddenFromFooter(k) {
				continue
			}
			needed := kit.Width(keyLabel(k)...) + kit.Width(separator)
			if needed <= room {
				fit = append(fit, k)
				room -= needed
			}
		}
		return fit
	}
	own := slices.DeleteFunc(m.top().Keys(), hiddenFromFooter)
	shared := m.sharedKeys()
	lead := min(2, len(own))
	help := fitting(shared[:1])
	first := fitting(own[:lead])
	leave := fitting(shared[1:])
	rest := fitting(own[lead:])
	return slices.Concat(first, rest, help, leave)
}

func hiddenFromFooter(k kit.Key) bool { return !k.Enabled() || k.HelpOnly }

func (m *Model) drawFooter(c kit.Canvas) {
	x := 0
	for i, k := range m.footerKeys(c.W) {
		if i > 0 {
			x = c.Put(x, 0, separator)
		}
		start := x
		x = c.Put(x, 0, keyLabel(k)...)
		c.Sub(start, 0, x-start, 1).OnClick(func(column, _ int) kit.Next { return kit.Next{Press: keyAt(k, column)} })
	}
}

var arrowKeys = map[rune]string{'←': "left", '→': "right", '↑': "up", '↓': "down"}

// keyAt is the key that a click on a binding means. A label such as ←→ names several:
// each sign stands for its own, and the words after them for the last.
func keyAt(k kit.Key, column int) string {
	label := k.Help().Key
	if slices.Contains(k.Keys(), label) {
		return label
	}
	meant := k.Keys()[0]
	for i, sign := range []rune(label) {
		key := cmp.Or(arrowKeys[sign], string(sign))
		if i <= column && slices.Contains(k.Keys(), key) {
			meant = key
		}
	}
	return meant
}
