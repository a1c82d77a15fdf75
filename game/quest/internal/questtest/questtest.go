// Package questtest has helpers for the tests of the quest's packages.
package questtest

import (
	"encoding/json"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"arcade/game"
	"arcade/game/internal/gametest"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/board"
)

// SampleSeeds is how many seeds of each level allSamples deals.
const SampleSeeds = 6

// Samples returns a function that deals the first seeds of every level, once.
func Samples(deal func(level int, seed uint64) quest.Puzzle) func() []quest.Puzzle {
	return sync.OnceValue(func() (puzzles []quest.Puzzle) {
		for level := 1; level <= game.Levels; level++ {
			for seed := range uint64(SampleSeeds) {
				puzzles = append(puzzles, deal(level, seed))
			}
		}
		return puzzles
	})
}

// BeginOn starts a puzzle on a board. Any finish wins.
func BeginOn(b *board.Board) *quest.State {
	return quest.Puzzle{Word: b.Word, Goal: 1, Layout: b.Layout()}.Begin()
}

// Wander plays some legs of a classic quest, to charms of every kind.
func Wander(t *rapid.T, state *quest.State, legs int, eachStep func(grid.Direction)) {
	for range legs {
		if state.Outcome() != game.Playing {
			return
		}
		charm := rapid.SampledFrom(state.Wanted()[:3]).Draw(t, "charm")
		trip, _ := state.Trip(state.Timeline.World.Charms[charm].At)
		for _, step := range trip.Steps {
			if state.Outcome() == game.Playing {
				_ = state.Walk(step)
				eachStep(step)
			}
		}
	}
}

// AnyClassic starts a classic quest from a random seed.
func AnyClassic(t *rapid.T) *quest.State {
	return quest.Deal{Seed: rapid.Uint64().Draw(t, "seed")}.Begin()
}

// PlayOn takes all the steps, none of which may come after the end.
func PlayOn(t rapid.TB, state *quest.State, steps []grid.Direction) *quest.State {
	t.Helper()
	for i, step := range steps {
		if state.Outcome() != game.Playing {
			t.Fatalf("the quest is over before step %d of %s", i+1, grid.FormatWalk(steps))
		}
		if err := state.Walk(step); err != nil {
			t.Fatalf("step %d of %s: %v", i+1, grid.FormatWalk(steps), err)
		}
	}
	return state
}

// Yard is a small puzzle with every feature. Grub takes the cursed W on his first step,
// and Fennec takes the small O on his.
const Yard = `{"level":1,"seed":0,"word":"OWL","goal":100,"best":102,"solution":"duldddllu",
"map":[
 "#########",
 "#.......#",
 "#.......#",
 "#..%.~..#",
 "#....=..#",
 "#########"],
"start":"1 2",
"charms":["O 4 2 5 Oat cake","W 7 4 4 Warm mittens","L 6 1 2 Lynx whisker","W 2 4 -9 Wet socks","O 6 3 2 Opal of dawn"],
"gates":["1 1 7 3"],
"rivals":["Grub 3 4 llddr","Fennec 5 4 drd"]}`

// ReadPuzzle decodes and checks a puzzle.
func ReadPuzzle(text string) (quest.Puzzle, error) {
	var puzzle quest.Puzzle
	if err := json.Unmarshal([]byte(text), &puzzle); err != nil {
		return puzzle, err
	}
	return puzzle, puzzle.Check()
}

// PlayYard plays a walk on the Yard.
func PlayYard(t *testing.T, walk string) *gametest.Try[quest.Puzzle, *quest.State] {
	t.Helper()
	puzzle, err := ReadPuzzle(Yard)
	if err != nil {
		t.Fatal(err)
	}
	play, err := gametest.Resume(puzzle, quest.Moves(grid.ParseWalk(walk)))
	if err != nil {
		t.Fatal(err)
	}
	return play
}

// AnyPuzzlePlay follows part of a random puzzle's solution, and then takes random steps.
func AnyPuzzlePlay(t *rapid.T, puzzles []quest.Puzzle) *gametest.Try[quest.Puzzle, *quest.State] {
	puzzle := rapid.SampledFrom(puzzles).Draw(t, "puzzle")
	walk := grid.ParseWalk(puzzle.Solution[:rapid.IntRange(0, len(puzzle.Solution)).Draw(t, "good steps")])
	walk = append(walk, rapid.SliceOfN(rapid.SampledFrom(grid.Directions[:]), 0, 150).Draw(t, "strays")...)
	play := gametest.Begin(puzzle)
	for _, step := range walk {
		_ = play.Move(int(step)) // a refusal changes nothing
	}
	return play
}

// Travel walks a trip until it ends or its charm is gone.
func Travel(s *quest.State, charm int) {
	trip, _ := s.Trip(s.Timeline.World.Charms[charm].At)
	for _, step := range trip.Steps {
		if s.Outcome() == game.Playing && s.Timeline.World.Lying(charm) {
			_ = s.Walk(step)
		}
	}
}

// NearestCharm returns the first charm that Tab offers.
func NearestCharm(s *quest.State) int { return s.Targets()[0] }
