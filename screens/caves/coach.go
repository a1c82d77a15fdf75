package caves

import (
	"arcade/game/caves"
	"arcade/screens/internal/cave"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// coach is the ladder as a chests.Puzzle needs it.
type coach struct{}

func (coach) Scene(state *caves.State) chests.Scene {
	lists := state.Cave.Lists()
	scene := chests.Scene{Values: lists.Chests, Neighbours: lists.Neighbours, Leroy: state.Leroy, Leora: state.Leora, Walks: true}
	for _, award := range state.Awards {
		scene.Awards = append(scene.Awards, chests.Award{Chest: award.Chest, Value: award.Value, ToLeroy: award.ToLeroy, Leftover: award.Leftover})
	}
	return scene
}

func (coach) Pick(_ *caves.State, chest int) int { return chest }

func (coach) Refusal(state *caves.State, chest int) error {
	return state.Cave.Refusal(state.Full, chest)
}

func (coach) WhyLeftovers(state *caves.State) string { return state.WhyLeftovers() }

func (coach) Arrows(*caves.State) kit.Key {
	return kit.Bind("left right up down", "←↑↓→", "choose")
}

func (coach) Toward(state *caves.State, chest int, arrow string) int {
	return cave.Toward(state.Cave, chest, arrow)
}

func (coach) Idea(level int) string { return caves.Idea(level) }

func (coach) Target(deal caves.Puzzle) int { return deal.Target() }

func (coach) Advice(state *caves.State) chests.Advice { return chests.Advice(state.Advice()) }

func (coach) Turns(try *caves.Play) (turns []chests.Turn) {
	for _, turn := range caves.Review(try) {
		turns = append(turns, chests.Turn{Losing: turn.Losing, Trap: turn.Trap})
	}
	return turns
}

func (coach) LosingMove(try *caves.Play) string { return caves.LosingMove(try) }

func (coach) Answer(try *caves.Play) ([]int, int, string) { return caves.Answer(try) }

func (coach) LeastWidth(caves.Puzzle) int { return cave.LeastWidth }
