package duel

import (
	"github.com/charmbracelet/x/ansi"

	"arcade/game/duel"
	"arcade/game/graph"
	"arcade/screens/internal/cave"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

var sides = [...]duel.Side{duel.Leroy, duel.Leora}

// longestName keeps two names and their scores on one row of 40 columns.
const longestName = 12

func (s snapshot) name(side duel.Side) string { return kit.Clip(s.Players[side].Name, longestName) }

// shortName returns a name at most three columns wide.
func (s snapshot) shortName(side duel.Side) string {
	name := s.name(side)
	if s.IsYou(side) {
		return "you"
	}
	if rival := s.Players[side].Rival; rival > 0 {
		return characters[rival].short
	}
	if name == side.String() { // Leroy and Leora begin alike
		return [...]string{"Roy", "Ora"}[side]
	}
	return ansi.Truncate(name, 3, "")
}

func (s snapshot) lynx(side duel.Side, m mood) chests.Lynx {
	lynx := [...]chests.Lynx{chests.Leroy, chests.Leora}[side]
	lynx.Face = m.lynxFace()
	if rival := s.Players[side].Rival; rival > 0 {
		lynx = portrait(rival, m)
	}
	lynx.Name, lynx.Short = s.name(side), s.shortName(side)
	return lynx
}

func colour(side duel.Side) kit.Style {
	return [...]chests.Lynx{chests.Leroy, chests.Leora}[side].Colour
}

// mood returns a side's expression, which depends only on the scores or the result.
func (s snapshot) mood(side duel.Side, m frame) mood {
	const visibleLead = 30 // the smallest lead that changes a face
	lead := leadAfterLastAnswer(m.game, side)
	winner, decided := s.Winner()
	switch ended := s.Over() && m.finale > 0; {
	case ended && (s.EarnedHonour() || decided && winner == side):
		return happy
	case ended && decided:
		return sad
	case ended:
		return calm
	case m.thinking > 0 && m.game.Turn() == side:
		return sly
	case lead >= visibleLead:
		return happy
	case lead <= -2*visibleLead:
		return sad
	}
	return calm
}

// leadAfterLastAnswer compares the scores when both sides last had as many chests.
func leadAfterLastAnswer(g duel.Game, side duel.Side) int {
	g = g.At(g.MoveCount() - g.MoveCount()%2)
	return g.Score(side) - g.Score(side.Other())
}

// scene returns the cave in one frame, without a cursor.
func (s snapshot) scene(m frame) *cave.Scene {
	scene := cave.NewScene(m.game.Deal().Cave)
	for _, side := range sides {
		scene.Lynxes[side] = s.lynx(side, s.mood(side, m))
	}
	give := func(chest int, to duel.Side, phase float64) {
		scene.Chambers[chest] = cave.Chamber{Owner: &scene.Lynxes[to], Open: phase}
		scene.Lynxes[to].Score += kit.Between(0, scene.Cave.Values[chest], phase)
	}
	taken := m.game.Taken()
	for number, chest := range taken {
		if number == len(taken)-1 {
			give(chest, m.game.Mover(number), m.opening)
		} else {
			give(chest, m.game.Mover(number), 1)
		}
	}
	leftovers, to := m.game.Leftovers()
	for chest := range leftovers.All() {
		if m.game.Over() {
			give(chest, to, m.sweeping)
		} else {
			scene.Chambers[chest].Mark = chests.Mark{Long: "× leftover", Short: "× rest", Sign: "×", Style: colour(to)}
		}
	}
	if m.game.Answering() && s.Ending == nil {
		highlightAnswers(&scene, m.game, taken[len(taken)-1], m.game.Turn())
	}
	return &scene
}

// highlightAnswers marks the chests that can answer an opening.
func highlightAnswers(scene *cave.Scene, g duel.Game, opening int, to duel.Side) {
	scene.Offered, scene.OfferedBy, scene.OfferedTo = answersTo(g, opening), opening, scene.Lynxes[to]
}

func answersTo(g duel.Game, opening int) graph.Set { return g.Deal().Cave.Tunnels[opening] & g.Full() }

// placeCursor puts the cursor on a chest and, for an opening, highlights its answers.
func placeCursor(scene *cave.Scene, g duel.Game, chest int) {
	scene.Cursor = chest
	if !g.Answering() && g.Legal().Has(chest) {
		highlightAnswers(scene, g, chest, g.Turn().Other())
	}
}

// firstOf returns the lowest chest in a set, or cave.None.
func firstOf(set graph.Set) int {
	for chest := range set.All() {
		return chest
	}
	return cave.None
}
