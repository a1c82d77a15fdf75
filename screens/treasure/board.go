// Package treasure draws Treasure Hunt and its puzzles.
package treasure

import (
	"slices"

	"arcade/game"
	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// hunt is the game as a chests.Board needs it.
type hunt struct{}

func (hunt) Scene(state game.State) chests.Scene {
	scene := chests.Scene{Values: slices.Clone(typed(state).Chests[:typed(state).Layout.Count]), Leroy: typed(state).Leroy, Leora: typed(state).Leora}
	for chest := range scene.Values {
		scene.Neighbours = append(scene.Neighbours, typed(state).Layout.Beside(chest))
	}
	for _, award := range typed(state).Awards {
		scene.Awards = append(scene.Awards, chests.Award(award))
		scene.Values[award.Chest] = award.Value
	}
	return scene
}

func (hunt) Refusal(state game.State, chest int) error { return typed(state).Refusal(chest) }

func (hunt) WhyLeftovers(state game.State) string { return typed(state).Ending() }

func (hunt) Arrows(state game.State) kit.Key {
	if typed(state).Layout.Shape == treasure.Row {
		return kit.Bind("left right", "←→", "choose")
	}
	return kit.Bind("left right up down", "←↑↓→", "choose")
}

func (hunt) Toward(state game.State, chest int, arrow string) int {
	return arrange(typed(state).Layout).neighbour(chest, arrow)
}

func (hunt) Draw(c kit.Canvas, state game.State, now *chests.Scene, words ...kit.Span) {
	(&scene{now, typed(state).Layout}).draw(c, words...)
}

func typed(state game.State) *treasure.State { return state.(*treasure.State) }
