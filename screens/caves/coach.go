package caves

import (
	"arcade/game"
	"arcade/game/caves"
	"arcade/screens/internal/cave"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// coach is the ladder as a chests.Puzzle needs it.
type coach struct{}

func (coach) Scene(state game.State) chests.Scene {
	lists := typed(state).Cave.Lists()
	scene := chests.Scene{Values: lists.Chests, Neighbours: lists.Neighbours, Leroy: typed(state).Leroy, Leora: typed(state).Leora, Walks: true}
	for _, award := range typed(state).Awards {
		scene.Awards = append(scene.Awards, chests.Award{Chest: award.Chest, Value: award.Value, ToLeroy: award.ToLeroy, Leftover: award.Leftover})
	}
	return scene
}

func (coach) Refusal(state game.State, chest int) error {
	return typed(state).Cave.Refusal(typed(state).Full, chest)
}

func (coach) WhyLeftovers(state game.State) string { return typed(state).WhyLeftovers() }

func (coach) Arrows(game.State) kit.Key {
	return kit.Bind("left right up down", "←↑↓→", "choose")
}

func (coach) Toward(state game.State, chest int, arrow string) int {
	return cave.Toward(typed(state).Cave, chest, arrow)
}

func (coach) Idea(level int) string { return caves.Idea(level) }

func (coach) Target(deal game.Deal) int { return deal.(caves.Puzzle).Target() }

func (coach) Advice(state game.State) chests.Advice { return chests.Advice(typed(state).Advice()) }

func (coach) Turns(try *game.Match) (turns []chests.Turn) {
	for _, turn := range try.Deal.(caves.Puzzle).Review(try.Moves) {
		turns = append(turns, chests.Turn{Losing: turn.Losing, Trap: turn.Trap})
	}
	return turns
}

func (coach) LosingMove(try *game.Match) string { return try.Deal.(caves.Puzzle).LosingMove(try.Moves) }

func (coach) Answer(try *game.Match) ([]int, int, string) {
	return try.Deal.(caves.Puzzle).Answer(try.Moves)
}

func typed(state game.State) *caves.State { return state.(*caves.State) }
