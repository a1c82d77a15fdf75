package quest

import (
	"fmt"

	"arcade/game"
	"arcade/game/quest"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// newsTurns is how long an event stays up. It is counted in turns, not time, so
// that it can be read with an arrow key held down.
const newsTurns = 8

func low(state *quest.State) bool { return state.Health() <= worldmap.LowHealth }

// drawStatus has the health on the left, and the word on the right.
func drawStatus(c kit.Canvas, state *quest.State) {
	var word []kit.Span
	for _, letter := range []byte(state.Word()) {
		text, style := string(letter), kit.Plain
		if state.Hero().Held.Has(letter) {
			style = kit.Gold.Chip()
		}
		if c.W >= 62 {
			text = " " + text + " "
		}
		word = append(word, style.Text(text))
	}
	word = append(word, kit.Muted.Text(fmt.Sprintf(" %d/%d", state.Hero().Held.Len(), len(state.Word()))))
	c.Right(0, word...)

	label := kit.Muted.Text("Health ")
	if low(state) {
		label = kit.Bad.Chip().Text(" LOW! ")
	}
	c.Put(0, 0, label)
	figures := []kit.Span{worldmap.HealthStyle(state.Hero()).Bold().Text(fmt.Sprintf(" %3d", state.Health()))}
	if state.Goal() > 1 {
		figures = append(figures, kit.Gold.Text(fmt.Sprint(" goal ", state.Goal())))
	}
	const labelWidth = 7
	gauge := c.Sub(labelWidth, 0, min(40, c.W-labelWidth-kit.Width(word...)-kit.Width(figures...)-2), 1)
	drawGauge(gauge, state)
	c.Put(labelWidth+gauge.W, 0, figures...)
}

// drawGauge has room for more than the starting health. A notch marks that, or a
// puzzle's goal, and what lies beyond the notch has a colour of its own.
func drawGauge(c kit.Canvas, state *quest.State) {
	notch := tracker.StartHealth
	if state.Goal() > 1 {
		notch = state.Goal()
	}
	full := max(2*tracker.StartHealth, state.Health())
	share := float64(state.Health()) / float64(full)
	c.Put(0, 0, kit.Bar(c.W, share, kit.Teal)...)
	before := c.Sub(0, 0, c.W*notch/full, 1)
	before.Put(0, 0, kit.Bar(c.W, share, worldmap.HealthStyle(state.Hero()))...)
	c.Set(before.W, 0, '│', kit.Muted)
}

// border flashes when the player has felt something.
func (w *walker) border() kit.Style {
	const blinks = 5 // on, off, on, off, on
	blink := int(w.Phase(0, flashTime) * blinks)
	if event, felt := w.lastFelt(2); felt && w.Clock.Moving() && blink%2 == 0 {
		return kit.Signed(event.Change).Chip()
	}
	if low(w.state()) {
		return kit.Bad
	}
	return kit.Line
}

// news is the line below the map, or nil if there is nothing new.
func (w *walker) news(p *quest.Preview, width int) []kit.Span {
	world := w.state().Timeline.World
	if w.note != (kit.Span{}) && w.pointer == nil {
		return []kit.Span{w.note}
	}
	if p != nil {
		return w.describe(p, width)
	}
	event, felt := w.lastFelt(newsTurns)
	if !felt {
		return nil
	}
	text := world.Starts[event.Player].Name + " walked into you!"
	if event.Kind == tracker.Found {
		text = "You found: " + world.Charms[event.Charm].Text
	}
	return []kit.Span{kit.Signed(event.Change).Bold().Text(fmt.Sprintf("%+d  %s", event.Change, text))}
}

// drawRivals lists each with what it would do to the player, and returns the rows used.
func drawRivals(c kit.Canvas, state *quest.State) (rows int) {
	w := state.Timeline.World
	if c.H < len(w.Players) {
		return 0
	}
	c.Put(0, 0, kit.Muted.Bold().Text("Rivals"))
	for i := 1; i < len(w.Players); i++ {
		c.Put(0, i, worldmap.Token(w, i), kit.Plain.Text(" "+w.Starts[i].Name))
		c.Right(i, threat(state, i), kit.Muted.Text(fmt.Sprintf(" %d/%d", w.Players[i].Held.Len(), len(state.Word()))))
	}
	return len(w.Players)
}

func threat(state *quest.State, rival int) kit.Span {
	switch {
	case state.Timeline.World.Players[rival].Fallen():
		return kit.Muted.Text("fallen")
	case state.Harm(rival) < 0:
		return kit.Bad.Text(fmt.Sprint("hurts ", -state.Harm(rival)))
	}
	return kit.Span{}
}

func drawPack(c kit.Canvas, state *quest.State) {
	if c.H <= len(state.Word()) || state.Hero().Held == 0 {
		return
	}
	y := 1
	c.Put(0, 0, kit.Muted.Bold().Text("Your charms"))
	for charm := range state.Timeline.World.Held(quest.Hero) {
		c.Put(0, y, kit.Signed(charm.Effect).Text(fmt.Sprintf("%+3d ", charm.Effect)), kit.Plain.Text(kit.Clip(charm.Text, c.W-4)))
		y++
	}
}

// drawResult puts a box over the lower part of a field, if that is tall enough to leave the rest in view.
func (w *walker) drawResult(c, field kit.Canvas, words ...kit.Span) {
	if w.State.Outcome() == game.Won {
		c.Confetti(w.Phase(0, confettiTime))
	}
	if field.H >= 16 {
		c = field.Below(field.H/2 + 1)
	}
	c.Popup(play.Colour(w.State.Outcome()), words...)
}
