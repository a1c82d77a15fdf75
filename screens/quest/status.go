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

// messageTurns is how long a message about an event stays up. It is counted in turns, so
// that it can be read while an arrow key is held down.
const messageTurns = 8

func lowHealth(state *quest.State) bool { return state.Health() <= worldmap.LowHealth }

// drawStatus draws the health on the left, and the word on the right.
func drawStatus(c kit.Canvas, state *quest.State) {
	var word []kit.Span
	for _, letter := range []byte(state.Word()) {
		text, style := string(letter), kit.Plain
		if state.Hero().Held.Has(letter) {
			style = kit.Gold.Inverse()
		}
		if c.W >= 62 {
			text = " " + text + " "
		}
		word = append(word, style.Text(text))
	}
	word = append(word, kit.Muted.Text(fmt.Sprintf(" %d/%d", state.Hero().Held.Len(), len(state.Word()))))
	c.Right(0, word...)

	label := kit.Muted.Text("Health ")
	if lowHealth(state) {
		label = kit.Bad.Inverse().Text(" LOW! ")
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

// drawGauge draws the health bar. A notch marks the starting health or a puzzle's goal,
// and health beyond the notch has another colour.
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

// border returns the map's border colour, which flashes after a pickup or a meeting.
func (w *walker) border() kit.Style {
	const blinks = 5 // on, off, on, off, on
	blink := int(w.Phase(0, flashTime) * blinks)
	if event, affected := w.lastEffect(2); affected && w.Animation.Moving() && blink%2 == 0 {
		return kit.Signed(event.Change).Inverse()
	}
	if lowHealth(w.state()) {
		return kit.Bad
	}
	return kit.Line
}

// message returns the line below the map, or nil if there is nothing to say.
func (w *walker) message(trip *quest.Preview, width int) []kit.Span {
	world := w.state().Timeline.World
	if w.note != (kit.Span{}) && w.pointer == nil {
		return []kit.Span{w.note}
	}
	if trip != nil {
		return w.describe(trip, width)
	}
	event, affected := w.lastEffect(messageTurns)
	if !affected {
		return nil
	}
	text := world.Starts[event.Player].Name + " walked into you!"
	if event.Kind == tracker.Found {
		text = "You found: " + world.Charms[event.Charm].Text
	}
	return []kit.Span{kit.Signed(event.Change).Bold().Text(fmt.Sprintf("%+d  %s", event.Change, text))}
}

// drawRivals lists the rivals and the harm that each can do, and returns the rows used.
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

func drawHeldCharms(c kit.Canvas, state *quest.State) {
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

// drawResult draws the result box, over the lower half of field if that is tall enough.
func (w *walker) drawResult(c, field kit.Canvas, words ...kit.Span) {
	if w.State.Outcome() == game.Won {
		c.Confetti(w.Phase(0, confettiTime))
	}
	if field.H >= 16 {
		c = field.Below(field.H/2 + 1)
	}
	c.Popup(play.Colour(w.State.Outcome()), words...)
}
