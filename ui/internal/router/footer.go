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

// footerKeys returns the keys that fit in the footer. Space goes first to ?, then to the
// screen's first two keys, then to back or quit, and then to the rest.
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
	own := m.top().Keys()
	global := m.globalKeys(own)
	own = slices.DeleteFunc(own, hiddenFromFooter)
	lead := min(2, len(own))
	help := fitting(global[:1])
	first := fitting(own[:lead])
	leave := fitting(global[1:])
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

// keyAt returns the key for a click at a column of a binding's label. A label such as ←→ names
// several keys: a click on a symbol presses that key, and a click on the description presses
// the last.
func keyAt(k kit.Key, column int) string {
	label := k.Help().Key
	if slices.Contains(k.Keys(), label) {
		return label
	}
	clicked := k.Keys()[0]
	for i, symbol := range []rune(label) {
		key := cmp.Or(arrowKeys[symbol], string(symbol))
		if i <= column && slices.Contains(k.Keys(), key) {
			clicked = key
		}
	}
	return clicked
}
