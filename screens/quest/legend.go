package quest

import (
	"fmt"

	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/screens/kit"
	"arcade/screens/worldmap"
)

// legend returns the rules that apply to this map and a row for each rival, wrapped to
// width. The trip may be nil.
func legend(state *quest.State, trip *quest.Preview, width int) (rows [][]kit.Span) {
	var ground []kit.Span
	if hasThickets(state) {
		ground = append(ground, kit.Muted.Text("Thickets cost 2. "))
	}
	if len(state.Gates()) > 0 {
		ground = append(ground, kit.Muted.Text("∩ leads to its twin."))
	}
	rows = wrapSpans(ground, width)
	rivals := len(state.Timeline.World.Players) - 1
	if rivals == 0 {
		return rows
	}
	rule := "A rival walks its line as you step. You win a tie for a charm."
	for rival := 1; rival <= rivals; rival++ {
		if canMeet(state, rival) {
			rule = "A rival walks its line as you step. Meet it, and you feel its charm if you lack the letter."
		}
	}
	rows = append(rows, wrapSpans([]kit.Span{kit.Muted.Text(rule)}, width)...)
	return append(rows, rivalRows(state, trip, width)...)
}

func hasThickets(state *quest.State) bool {
	low, high := state.Bounds()
	for at := low; at.Y <= high.Y; at.Y++ {
		for at.X = low.X; at.X <= high.X; at.X++ {
			if state.Ground(at) == grid.Thicket {
				return true
			}
		}
	}
	return false
}

// canMeet reports whether a rival will walk with a charm that the player would feel.
func canMeet(state *quest.State, rival int) bool {
	_, step := nextPickup(state, rival)
	walksOn := step > 0 && step < len(state.RivalRoute(rival))
	return walksOn || state.Harm(rival) < 0 || state.Blessing(rival) > 0
}

// nextPickup returns the next wanted charm on a rival's route, and the number of steps to
// it. That is 0 if there is none.
func nextPickup(state *quest.State, rival int) (label kit.Span, step int) {
	for i, at := range state.RivalRoute(rival) {
		if charm, found := charmAt(state, at); found {
			return kit.Signed(charm.Effect).Text(quest.Label(charm)), i + 1
		}
	}
	return kit.Span{}, 0
}

// rivalRows returns a row for each rival. The start of each name is its token on the map.
func rivalRows(state *quest.State, trip *quest.Preview, width int) (rows [][]kit.Span) {
	world := state.Timeline.World
	for rival := 1; rival < len(world.Players); rival++ {
		row := []kit.Span{worldmap.Token(world, rival), worldmap.Colour(rival).Text(world.Starts[rival].Name[2:] + " ")}
		effect := state.Harm(rival) + state.Blessing(rival)
		pickup, step := nextPickup(state, rival)
		c, crosses := keyCrossing(state, trip, rival)
		switch {
		case crosses: // the number looks as it does on the map
			steps := worldmap.Colour(rival).Inverse().Text(fmt.Sprint(c.rivalSteps))
			row = append(row, kit.Plain.Text("in "), steps, kit.Plain.Text(fmt.Sprint(", you in ", c.yourSteps)))
		case effect != 0:
			row = append(row, kit.Signed(effect).Text(fmt.Sprintf("%+d if you meet", effect)))
		case step > 0:
			row = append(row, kit.Plain.Text("takes "), pickup)
			when := kit.Plain.Text(" in " + countSteps(step))
			if width < len("Magpie takes F+12 in 26 steps") {
				when = kit.Plain.Text(fmt.Sprint(" in ", step))
			}
			row = append(row, when)
		case len(state.RivalRoute(rival)) > 0:
			row = append(row, kit.Muted.Text("is harmless"))
		default:
			row = append(row, kit.Muted.Text("has stopped"))
		}
		rows = append(rows, row)
	}
	return rows
}

func drawRows(c kit.Canvas, rows [][]kit.Span) {
	for y, row := range rows {
		c.Put(0, y, row...)
	}
}

func countSteps(n int) string {
	if n == 1 {
		return "1 step"
	}
	return fmt.Sprint(n, " steps")
}
