package quest

import (
	"cmp"
	"fmt"
	"slices"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/screens/play"
	"arcade/screens/worldmap"
	"arcade/tracker"
	"arcade/tracker/quest"
)

// newsTurns is how long an event stays up. It is counted in turns, not time, so
// that it can be read with an arrow key held down.
const newsTurns = 8

func (s *screen) View(c kit.Canvas) {
	s.drawStatus(c.Sub(1, 0, c.W-2, 1))
	field := c.Sub(0, 1, c.W, c.H-3)
	if c.W >= 64 && c.H >= 14 {
		panel := 27 + c.W/140*4
		field = c.Sub(0, 1, c.W-panel, c.H-2)
		s.drawPanel(c.Sub(field.W+1, 1, panel-2, field.H))
	} else {
		s.drawNearest(c.Sub(1, c.H-2, c.W-1, 1))
	}
	drawMap(field, s.State, s.moves(newsTurns/2), s.border())
	s.drawNews(c.Sub(1, c.H-1, c.W-1, 1))
	if s.Over() {
		if c.Confetti(s.celebration()); field.H >= 16 { // leave the player in view
			c = field.Below(field.H/2 + 1)
		}
		s.drawResult(c)
	}
}

func (s *screen) celebration() float64 {
	if s.State.Outcome() != game.Won {
		return 0
	}
	return s.Phase(0, confettiTime)
}

func (s *screen) low() bool { return s.State.Health() <= worldmap.LowHealth }

func (s *screen) border() kit.Style {
	if event, felt := s.lastFelt(2); felt && s.Moving() && int(s.Phase(0, flashTime)*5)%2 == 0 {
		return kit.Signed(event.Change).Chip()
	}
	if s.low() {
		return kit.Bad
	}
	return kit.Line
}

func (s *screen) drawStatus(c kit.Canvas) {
	var word []kit.Span
	for _, letter := range []byte(quest.Word) {
		text, style := string(letter), kit.Plain
		if s.State.Hero().Held.Has(letter) {
			style = kit.Gold.Chip()
		}
		if c.W >= 62 {
			text = " " + text + " "
		}
		word = append(word, style.Text(text))
	}
	word = append(word, kit.Muted.Text(fmt.Sprintf(" %d/%d", s.State.Hero().Held.Len(), len(quest.Word))))
	c.Right(0, word...)
	label := kit.Muted.Text("Health ")
	if s.low() {
		label = kit.Bad.Chip().Text(" LOW! ")
	}
	c.Put(0, 0, label)
	c.Put(7, 0, worldmap.Health(s.State.Hero(), min(40, c.W-kit.Width(word...)-13))...)
}

// bearing is a charm's effect, and the way and the steps to it.
func (s *screen) bearing(charm int) []kit.Span {
	to, from := s.State.Timeline.World.Charms[charm], s.State.Hero().At
	arrow := worldmap.Arrow(float64(to.At.X-from.X), float64(to.At.Y-from.Y))
	return []kit.Span{kit.Signed(to.Effect).Text(fmt.Sprintf("%+3d ", to.Effect)), kit.Plain.Text(fmt.Sprintf("%s %-3d", arrow, quest.Distance(from, to.At)))}
}

// drawPanel lists the missing letters, nearest helpful charm first, and the rivals.
func (s *screen) drawPanel(c kit.Canvas) {
	w := s.State.Timeline.World
	lists := [][]int{nearestOfEach(s.State, helpful), nearestOfEach(s.State, func(c tracker.Charm) bool { return !helpful(c) })}
	c.Put(0, 0, kit.Muted.Bold().Text("   helpful    cursed"))
	var letters []byte
	for column, list := range lists {
		for _, charm := range list {
			letter := w.Charms[charm].Letter
			if !slices.Contains(letters, letter) {
				letters = append(letters, letter)
			}
			y := 1 + slices.Index(letters, letter)
			c.Put(0, y, kit.Plain.Bold().Text(string(letter)))
			c.Put(3+11*column, y, s.bearing(charm)...)
		}
	}
	rivals := c.Below(len(quest.Word) + 2)
	if rivals.H < len(w.Players) {
		return
	}
	rivals.Put(0, 0, kit.Muted.Bold().Text("Rivals"))
	for i := 1; i < len(w.Players); i++ {
		rivals.Put(0, i, worldmap.Token(w, i), kit.Plain.Text(" "+w.Starts[i].Name))
		rivals.Right(i, s.threat(i), kit.Muted.Text(fmt.Sprintf(" %2d/%d", w.Players[i].Held.Len(), len(quest.Word))))
	}
	s.drawPack(rivals.Below(len(w.Players) + 1))
}

func (s *screen) threat(rival int) kit.Span {
	if s.State.Timeline.World.Players[rival].Fallen() {
		return kit.Muted.Text("fallen")
	}
	if harm := s.State.Harm(rival); harm < 0 {
		return kit.Bad.Text(fmt.Sprintf("hurts %d", -harm))
	}
	return kit.Span{}
}

func (s *screen) drawPack(c kit.Canvas) {
	if c.H <= len(quest.Word) {
		return
	}
	c.Put(0, 0, kit.Muted.Bold().Text("Your charms"))
	for y, charm := range slices.Collect(s.State.Timeline.World.Held(quest.Hero)) {
		c.Put(0, y+1, kit.Signed(charm.Effect).Text(fmt.Sprintf("%+3d ", charm.Effect)), kit.Plain.Text(charm.Text))
	}
}

// drawNearest is the panel in one line, for a small window.
func (s *screen) drawNearest(c kit.Canvas) {
	const each = 12
	for i, charm := range nearestOfEach(s.State, func(tracker.Charm) bool { return true }) {
		if (i+1)*each <= c.W {
			x := c.Put(i*each, 0, kit.Plain.Bold().Text(string(s.State.Timeline.World.Charms[charm].Letter)+" "))
			c.Put(x, 0, s.bearing(charm)...)
		}
	}
}

func (s *screen) drawNews(c kit.Canvas) {
	w, x := s.State.Timeline.World, 0
	if s.Hint() > 0 {
		way := s.State.Suggest()
		x = c.Put(0, 0, kit.Good.Bold().Text(fmt.Sprintf("★ Suggestion: %s %-5s  ", worldmap.Arrow(float64(way.Step().X), float64(way.Step().Y)), way)))
	}
	switch event, felt := s.lastFelt(newsTurns); {
	case felt && event.Kind == tracker.Found:
		c.Put(x, 0, kit.Signed(event.Change).Bold().Text(fmt.Sprintf("%+d  You found: %s", event.Change, w.Charms[event.Charm].Text)))
	case felt:
		c.Put(x, 0, kit.Signed(event.Change).Bold().Text(fmt.Sprintf("%+d  %s walked into you!", event.Change, w.Starts[event.Player].Name)))
	case len(s.Moves) < 3 && x == 0:
		c.Put(x, 0, kit.Plain.Text("Find each letter. A step costs 1."))
	default:
		for event := range s.State.Timeline.Events() {
			c.Put(x, 0, worldmap.Tell(w, event, 10)...)
			break
		}
	}
}

func (s *screen) drawResult(c kit.Canvas) {
	result := quest.Result(s.Play)
	verdict, score := "You lose.", fmt.Sprintf("You %s. Par was %d.", result.Text, s.Deal.Par)
	if result.Outcome == game.Won {
		verdict, score = "You win!", fmt.Sprintf("Score %d, par %d: you %s.", result.Score, s.Deal.Par, result.Text)
	}
	c.Popup(play.Colour(result.Outcome), play.Banner(result.Outcome, verdict), kit.Plain.Text(score),
		cmp.Or(s.exported, kit.Muted.Text("v watches it again, e exports it.")))
}
