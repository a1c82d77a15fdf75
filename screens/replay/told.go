package replay

import (
	"fmt"
	"strings"

	"arcade/screens/kit"
	"arcade/screens/worldmap"
)

// drawTold tells the current move: its line, its text, and what it did.
func (s *screen) drawTold(c kit.Canvas) {
	told, made := s.timeline.LastMove()
	if !made {
		c.Put(0, 0, kit.Muted.Text("Before the first move."))
		return
	}
	story := kit.Plain
	if told.Ignored {
		story = kit.Gold
	}
	var words []kit.Span
	add := func(style kit.Style, text string) {
		for word := range strings.FieldsSeq(text) {
			words = append(words, style.Text(kit.Clip(word, c.W/2)+" "))
		}
	}
	if told.Line > 0 {
		add(kit.Muted, fmt.Sprintf("line %d │", told.Line))
	}
	add(worldmap.Colour(told.Player).Bold(), asTyped(told.Text))
	add(kit.Muted, "│")
	add(story, told.Story)
	flow(c, words)
}

// flow fills rows with spans, and never cuts one: a part of a number would read as
// another. If they do not all fit, it says so.
func flow(c kit.Canvas, spans []kit.Span) {
	x, y := 0, 0
	for _, span := range spans {
		if x+kit.Width(span) > c.W {
			if y+1 >= c.H {
				c.Set(min(x, c.W-1), y, '…', kit.Muted)
				return
			}
			x, y = 0, y+1
		}
		x = c.Put(x, y, span)
	}
}
