package treasure

import (
	"arcade/game"
	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
	"arcade/screens/play"
)

type puzzle struct {
	*chests.Puzzle
}

// NewPuzzle makes the screen for a puzzle.
func NewPuzzle(base *play.Base) play.Screen {
	return &puzzle{chests.NewPuzzle(base, coach{})}
}

func (s *puzzle) Title() (string, []string) {
	return s.PuzzleTitle("Treasure", treasure.LevelName(s.Level()))
}

func (s *puzzle) Rules() string {
	return play.PuzzleHelp(treasure.PuzzleRules, treasure.Idea(s.Level()), "Lines join the chests that are neighbours. Those in pink are the ones that Leora could answer with.")
}

func (s *puzzle) Keys() []kit.Key { return s.Controls(play.PuzzleHints(), s.MoveKeys()...) }

// coach is the ladder as a chests.Puzzle needs it.
type coach struct{ hunt }

// Scene gives Leora a chest as soon as it is cut off. The rules do so at the end.
func (c coach) Scene(state game.State) chests.Scene {
	scene := c.hunt.Scene(state)
	awards := scene.Awards
	scene = scene.After(0)
	giveCutOff := func() {
		for chest, value := range scene.Values {
			if scene.Full(chest) && len(scene.Replies(chest)) == 0 {
				scene.Give(chests.Award{Chest: chest, Value: value, Leftover: true})
			}
		}
	}
	giveCutOff()
	for _, award := range awards {
		if scene.Full(award.Chest) {
			scene.Give(award)
		}
		if !award.ToLeroy && !award.Leftover {
			giveCutOff()
		}
	}
	return scene
}

func (coach) WhyLeftovers(state game.State) string {
	if state.Outcome() == game.Playing {
		return "What is cut off goes to Leora."
	}
	return typed(state).Ending()
}

func (coach) Idea(level int) string { return treasure.Idea(level) }

func (coach) Target(deal game.Deal) int { return deal.(treasure.Puzzle).Target() }

func (coach) Advice(state game.State) chests.Advice { return chests.Advice(typed(state).Advice()) }

func (coach) Turns(try *game.Match) (turns []chests.Turn) {
	for _, turn := range try.Deal.(treasure.Puzzle).Review(try.Moves) {
		turns = append(turns, chests.Turn{Losing: turn.Losing(), Trap: turn.Trap})
	}
	return turns
}

func (coach) LosingMove(try *game.Match) string {
	return treasure.LosingMove(try.Deal.(treasure.Puzzle).Review(try.Moves))
}

func (coach) Answer(try *game.Match) ([]int, int, string) {
	return try.Deal.(treasure.Puzzle).Answer(try.Moves)
}
