package duel

import (
	"github.com/charmbracelet/x/ansi"

	"arcade/game/caves"
	"arcade/game/duel"
	"arcade/screens/internal/cave"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

var sides = [...]duel.Side{duel.Leroy, duel.Leora}

// longestName keeps two names and their scores on one row of 40 columns.
const longestName = 12

func (s standing) name(side duel.Side) string { return kit.Clip(s.Players[side].Name, longestName) }

// shortName is three columns wide.
func (s standing) shortName(side duel.Side) string {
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

func (s standing) lynx(side duel.Side, m mood) chests.Lynx {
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

// mood reacts to what anyone can see: the scores, or the result.
func (s standing) mood(side duel.Side, m moment) mood {
	const telling = 30 // the lead that shows in a face
	lead := leadAfterLastAnswer(m.game, side)
	winner, decided := s.Winner()
	switch ended := s.Over() && m.finale > 0; {
	case ended && (s.Honoured() || decided && winner == side):
		return glad
	case ended && decided:
		return glum
	case ended:
		return calm
	case m.thinking > 0 && m.game.Turn() == side:
		return sly
	case lead >= telling:
		return glad
	case lead <= -2*telling:
		return glum
	}
	return calm
}

// leadAfterLastAnswer compares the scores when both sides last had as many chests.
func leadAfterLastAnswer(g duel.Game, side duel.Side) int {
	g = g.At(g.Made() - g.Made()%2)
	return g.Score(side) - g.Score(side.Other())
}

// scene is the cave at a moment, with no cursor.
func (s standing) scene(m moment) *cave.Scene {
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
		offer(&scene, m.game, taken[len(taken)-1], m.game.Turn())
	}
	return &scene
}

// offer lights the answers to an opening.
func offer(scene *cave.Scene, g duel.Game, opening int, to duel.Side) {
	scene.Offered, scene.OfferedBy, scene.OfferedTo = answersTo(g, opening), opening, scene.Lynxes[to]
}

func answersTo(g duel.Game, opening int) caves.Set { return g.Deal().Cave.Tunnels[opening] & g.Full() }

// pointAt puts the cursor on a chest, and shows what opening it would offer.
func pointAt(scene *cave.Scene, g duel.Game, chest int) {
	scene.Cursor = chest
	if !g.Answering() && g.Legal().Has(chest) {
		offer(scene, g, chest, g.Turn().Other())
	}
}

// firstOf is the lowest chest of a set that is not empty.
func firstOf(set caves.Set) int {
	for chest := range set.All() {
		return chest
	}
	return cave.None
}
