// Package treasure draws Treasure Hunt and its puzzles.
package treasure

import (
	"slices"

	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// hunt is the game as a chests.Board needs it.
type hunt struct{}

func (hunt) Scene(state *treasure.State) chests.Scene {
	scene := chests.Scene{Values: slices.Clone(state.Chests[:state.Layout.Count]), Leroy: state.Leroy, Leora: state.Leora}
	for chest := range scene.Values {
		scene.Neighbours = append(scene.Neighbours, state.Layout.Beside(chest))
	}
	for _, award := range state.Awards {
		scene.Awards = append(scene.Awards, chests.Award(award))
		scene.Values[award.Chest] = award.Value
	}
	return scene
}

func (hunt) Pick(state *treasure.State, chest int) treasure.Move { return state.Pick(chest) }

func (hunt) Refusal(state *treasure.State, chest int) error { return state.Refusal(chest) }

func (hunt) WhyLeftovers(state *treasure.State) string { return state.Ending() }

func (hunt) Arrows(state *treasure.State) kit.Key {
	if state.Layout.Shape == treasure.Row {
		return kit.Bind("left right", "←→", "choose")
	}
	return kit.Bind("left right up down", "←↑↓→", "choose")
}

func (hunt) Toward(state *treasure.State, chest int, arrow string) int {
	return arrange(state.Layout).neighbour(chest, arrow)
}

func (hunt) Draw(c kit.Canvas, state *treasure.State, now *chests.Scene, words ...kit.Span) {
	(&scene{now, state.Layout}).draw(c, words...)
}
