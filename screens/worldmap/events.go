package worldmap

import (
	"fmt"
	"image"
	"slices"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Mark returns the symbol for the most notable kind of event in a set.
func Mark(kinds tracker.Kind) (rune, kit.Style) {
	switch {
	case kinds >= tracker.Revived:
		return '♥', kit.Good
	case kinds >= tracker.Fell:
		return '†', kit.Bad
	case kinds >= tracker.Found:
		return '◆', kit.Gold
	}
	return '×', kit.Pink
}

// Tell describes an event in one line, with names cut to nameWidth.
func Tell(w *tracker.World, event tracker.Event, nameWidth int) []kit.Span {
	name := func(player int32) kit.Span {
		return Colour(int(player)).Text(kit.Clip(w.Starts[player].Name, nameWidth))
	}
	const widestChange = 7
	say, change := kit.Plain.Text, kit.Signed(event.Change).Text(" "+SignedFigure(event.Change, widestChange))
	var more kit.Span
	if event.More > 0 {
		more = kit.Muted.Text(fmt.Sprintf(" & %d more", event.More))
	}
	switch event.Kind {
	case tracker.Found:
		return []kit.Span{name(event.Player), say(" found " + string(w.Charms[event.Charm].Letter)), change}
	case tracker.Met:
		return []kit.Span{name(event.Player), say(" met "), name(event.Other), change, more}
	case tracker.Stole:
		return []kit.Span{name(event.Player), say(" took " + string(w.Charms[event.Charm].Letter) + " from "), name(event.Other), more}
	case tracker.LeftLying:
		return []kit.Span{name(event.Player), say(" left " + string(w.Charms[event.Charm].Letter) + " lying"), kit.Muted.Text(": held"), more}
	case tracker.Immune:
		return []kit.Span{name(event.Player), say(" is immune"), say(" to " + event.Letters.String()), more}
	case tracker.Felt:
		return []kit.Span{name(event.Player), say(" felt "), name(event.Other), change, more}
	case tracker.Fell:
		return []kit.Span{name(event.Player), more, kit.Bad.Text(" fell")}
	}
	return []kit.Span{name(event.Player), more, kit.Good.Text(" revived")}
}

// drawEvents labels the latest events, each beside its cell.
func (v *view) drawEvents(cells []contents) {
	const maxEvents, maxShown = 2000, 8
	looked, shown := 0, 0
	labelled := map[int]bool{}        // by cell
	latest := map[image.Point]int32{} // the move that each cell is labelled with
	for event := range v.Timeline.Events() {
		looked++
		if looked > maxEvents || shown == maxShown || int(event.Move) <= v.Timeline.At()-v.Linger {
			return
		}
		column, row, visible := v.locate(event.At)
		label := callout(v.world, event)
		if !visible || latest[image.Pt(column, row)] > event.Move || kit.Width(label) == 0 {
			continue
		}
		shown++
		latest[image.Pt(column, row)] = event.Move
		v.placeLabel(label, column, row, cells, labelled)
	}
}

// placeLabel draws a label on the nearest row where it covers no player or other label.
func (v *view) placeLabel(label kit.Span, column, row int, cells []contents, labelled map[int]bool) {
	size, width := v.sheet.cell, kit.Width(label)
	left := max(0, min(size.X*column+size.X/2-width/2, size.X*v.columns-width))
	blocked := func(cell int) bool {
		return cell < 0 || cell >= len(cells) || labelled[cell] || cells[cell].players.count > 0
	}
	for _, rise := range []int{1, 2, -1, -2, 3, -3} {
		var needed []int
		for x := left / size.X; x <= min(v.columns-1, (left+width-1)/size.X); x++ {
			needed = append(needed, (row-rise)*v.columns+x)
		}
		if slices.ContainsFunc(needed, blocked) {
			continue
		}
		for _, cell := range needed {
			labelled[cell] = true
		}
		x, y := v.sheet.corner(0, row-rise)
		v.c.Put(x+left, y+(size.Y-1)/2, label)
		return
	}
}

func callout(w *tracker.World, event tracker.Event) kit.Span {
	mark, style := Mark(event.Kind)
	var text string
	switch event.Kind {
	case tracker.Found:
		text, mark, style = fmt.Sprintf("found %c %+d", w.Charms[event.Charm].Letter, event.Change), '★', kit.Signed(event.Change)
	case tracker.Met:
		text = fmt.Sprintf("met %+d", event.Change)
	case tracker.Stole:
		text = fmt.Sprintf("took %c", w.Charms[event.Charm].Letter)
	case tracker.Fell:
		text = "fell"
	case tracker.Revived:
		text = "revived"
	default: // events that changed nothing appear only in the log
		return kit.Span{}
	}
	return style.Bold().Text(fmt.Sprintf("%c %s %c", mark, text, mark))
}
