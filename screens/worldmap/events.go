package worldmap

import (
	"fmt"
	"slices"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Mark is the sign of the most notable of some kinds of event.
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

// Tell puts an event into a line, with names cut to nameWidth.
func Tell(w *tracker.World, event tracker.Event, nameWidth int) []kit.Span {
	name := func(player int32) kit.Span {
		return Colour(int(player)).Text(kit.Clip(w.Starts[player].Name, nameWidth))
	}
	say, change := kit.Plain.Text, kit.Signed(event.Change).Text(fmt.Sprintf(" %+d", event.Change))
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
	case tracker.Fell:
		return []kit.Span{name(event.Player), more, kit.Bad.Text(" fell")}
	}
	return []kit.Span{name(event.Player), more, kit.Good.Text(" revived")}
}

// drawEvents calls out the latest events, on the nearest row that no player is in the way of.
func (v *view) drawEvents(spots []spot) {
	const mostLooked, mostShown = 2000, 8
	looked, shown, labelled, latest := 0, 0, map[int]bool{}, map[[2]int]int32{}
	for event := range v.Timeline.Events() {
		if looked++; looked > mostLooked || shown == mostShown || int(event.Move) <= v.Timeline.At()-v.Linger {
			return
		}
		x, y, visible := v.locate(event.At)
		if !visible || latest[[2]int{x, y}] > event.Move { // a cell tells only of its last move
			continue
		}
		shown, latest[[2]int{x, y}] = shown+1, event.Move
		label := callout(v.world, event)
		left := max(0, min(2*x+1-kit.Width(label)/2, 2*v.columns-kit.Width(label)))
		row := func(y int) (cells []int) {
			for x := left / 2; x <= min(v.columns-1, (left+kit.Width(label)-1)/2); x++ {
				cells = append(cells, y*v.columns+x)
			}
			return cells
		}
		blocked := func(cell int) bool {
			return cell < 0 || cell >= len(spots) || labelled[cell] || spots[cell].players.count > 0
		}
		for _, rise := range []int{1, 2, -1, -2, 3, -3} {
			if cells := row(y - rise); !slices.ContainsFunc(cells, blocked) {
				for _, cell := range cells {
					labelled[cell] = true
				}
				v.c.Put(left, y-rise, label)
				break
			}
		}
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
	}
	return style.Bold().Text(fmt.Sprintf("%c %s %c", mark, text, mark))
}

// Health is a gauge and its number. The gauge is full at the starting health.
func Health(player tracker.Player, width int) []kit.Span {
	if player.Fallen() {
		return []kit.Span{kit.Bad.Text(fmt.Sprintf("%-*s %3d", width, "fallen", player.Health))}
	}
	style := kit.Good
	if player.Health <= LowHealth {
		style = kit.Bad
	} else if player.Health <= 2*LowHealth {
		style = kit.Gold
	}
	return append(kit.Bar(width, float64(player.Health)/tracker.StartHealth, style), style.Bold().Text(fmt.Sprintf(" %3d", player.Health)))
}

// LowHealth is where a gauge turns red.
const LowHealth = 25
