package treasure

import (
	"arcade/game"
	"arcade/game/treasure"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
	"arcade/screens/play"
)

type puzzle struct {
	*chests.Puzzle[treasure.Puzzle, *treasure.State, treasure.Move]
}

// NewPuzzle makes the screen for a puzzle.
func NewPuzzle(t *play.Table[treasure.Puzzle, *treasure.State, treasure.Move]) play.Screen {
	return &puzzle{chests.NewPuzzle(t, coach{})}
}

func (s *puzzle) Title() (string, []string) {
	return s.PuzzleTitle("Treasure", treasure.LevelName(s.Level), s.Deal.Seed)
}

func (s *puzzle) Rules() string {
	return play.PuzzleHelp(treasure.PuzzleRules, treasure.Idea(s.Level), "Lines join the chests that are neighbours. Those in pink are the ones that Leora could answer with.")
}

func (s *puzzle) Keys() []kit.Key { return s.Controls(s, play.PuzzleHints(), s.MoveKeys(s)...) }

func (s *puzzle) Review() kit.Screen { return s.Browse(s, s.ReviewPages()) }

// coach is the ladder as a chests.Puzzle needs it.
type coach struct{ hunt }

// Scene gives Leora a chest as soon as it is cut off. The rules do so at the end.
func (c coach) Scene(state *treasure.State) chests.Scene {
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

func (coach) WhyLeftovers(state *treasure.State) string {
	if state.Outcome() == game.Playing {
		return "What is cut off goes to Leora."
	}
	return state.Ending()
}

func (coach) Idea(level int) string { return treasure.Idea(level) }

func (coach) Target(deal treasure.Puzzle) int { return deal.Target() }

func (coach) Advice(state *treasure.State) chests.Advice { return chests.Advice(state.Advice()) }

func (coach) Turns(try *treasure.PuzzlePlay) (turns []chests.Turn) {
	for _, turn := range treasure.ReviewPuzzle(try) {
		turns = append(turns, chests.Turn{Losing: turn.Losing(), Trap: turn.Trap})
	}
	return turns
}

func (coach) LosingMove(try *treasure.PuzzlePlay) string {
	return treasure.LosingMove(treasure.ReviewPuzzle(try))
}

func (coach) Answer(try *treasure.PuzzlePlay) ([]treasure.Move, int, string) {
	return treasure.Answer(try)
}

func (coach) LeastWidth(deal treasure.Puzzle) int {
	return max(narrowestSlot*arrange(deal.Layout).columns, 36)
}
