package replay

import (
	"fmt"
	"strings"

	"arcade/screens/kit"
	"arcade/screens/worldmap"
)

// drawCurrentMove shows the current move: its line number, its text, and what it did.
func (s *screen) drawCurrentMove(c kit.Canvas) {
	move, made := s.timeline.LastMove()
	if !made {
		c.Put(0, 0, kit.Muted.Text("Before the first move."))
		return
	}
	explanationStyle := kit.Plain
	if move.Ignored {
		explanationStyle = kit.Gold
	}
	var words []kit.Span
	add := func(style kit.Style, text string) {
		for word := range strings.FieldsSeq(text) {
			words = append(words, style.Text(kit.Clip(word, c.W/2)+" "))
		}
	}
	if move.Line > 0 {
		add(kit.Muted, fmt.Sprintf("line %d │", move.Line))
	}
	add(worldmap.Colour(move.Player).Bold(), showTabs(move.Text))
	add(kit.Muted, "│")
	add(explanationStyle, move.Explanation)
	flow(c, words)
}

// flow wraps spans into rows. It never splits a span, because part of a number would
// look like another number. If they do not all fit, it ends with an ellipsis.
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
