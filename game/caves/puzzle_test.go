package caves

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/game/coach"
	"arcade/game/internal/gametest"
)

// example is a row of 30, 60, 90 and 10, with a curse of 40 and then a 20 below the 90:
//
//	30 - 60 - 90 - 10
//	           |
//	     20 - -40
func example(t *testing.T, moves ...int) *gametest.Try[Puzzle, *chestgame.State] {
	t.Helper()
	const stored = `{"level":8,"seed":1,"leroy":0,"leora":100,"cave":{"chests":[30,60,90,10,20,-40],
		"neighbours":[[1],[0,2],[1,3,5],[2],[5],[2,4]],"cells":[[0,0],[0,1],[0,2],[0,3],[1,1],[1,2]]}}`
	var puzzle Puzzle
	if err := json.Unmarshal([]byte(stored), &puzzle); err != nil {
		t.Fatal(err)
	}
	play, err := gametest.Resume(puzzle, moves)
	if err != nil {
		t.Fatal(err)
	}
	return play
}

func TestAChestThatIsCutOffGoesToLeoraAtOnce(t *testing.T) {
	t.Parallel()
	state := example(t, 2).State
	want := []chestgame.Award{
		{Chest: 2, Value: 90, ToLeroy: true}, {Chest: 1, Value: 60},
		{Chest: 0, Value: 30, Leftover: true}, {Chest: 3, Value: 10, Leftover: true},
	}
	if !slices.Equal(state.Awards, want) || state.Leora != 200 || state.Outcome() != game.Playing {
		t.Errorf("got %+v", state)
	}
}

func TestARefusedMoveSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	play := example(t, 0)
	for chest, why := range map[int]string{1: "chest 1 is already empty", 6: "numbered 0 to 5", -2: "numbered 0 to 5", 1 << 20: "numbered 0 to 5"} {
		if err := play.Move(chest); err == nil || !strings.Contains(err.Error(), why) || len(play.State.Awards) != 2 {
			t.Errorf("chest %d: %v", chest, err)
		}
	}
}

func TestTheCoachsWords(t *testing.T) {
	t.Parallel()
	reason := func(moves ...int) string { return fmt.Sprint(example(t).Deal.Setup().Answer(moves)) }
	for _, c := range [][2]string{
		{example(t).State.Advice().Notice, "It takes 3 more chests. The 90 in chest 2 can be one, but not yet."},
		{example(t, 0).State.Advice().Why, "It makes a dead end of the 90. Then you get 90."},
		{example(t, 2).State.Advice().Notice, "No win is left from here. Take a move back, or try again."},
		{example(t).Deal.Setup().Summary([]int{2, chestgame.Stop}), "Move 1 lost it: you took the 90 in chest 2, and Leora answered with 60."},
		{example(t).Deal.Setup().Summary([]int{0, chestgame.Stop}), "Move 2 lost it: you stopped 110 short."},
		{reason(0, 2), "{[0 4 2] 1 The 20 in chest 4 makes a dead end of the 90: you get 20 + 90, while the 90 in chest 2 falls 20 short.}"},
	} {
		if c[0] != c[1] {
			t.Errorf("got  %s\nwant %s", c[0], c[1])
		}
	}
}

func TestAnUnsoundPuzzleIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	for cause, spoil := range map[string]func(*Puzzle){
		"levels are 1 to 20": func(p *Puzzle) { p.Level = 21 },
		"cannot be won":      func(p *Puzzle) { p.Leora += 20 },
		"tens, not 35":       func(p *Puzzle) { p.Cave.Values[0] = 35 },
		"tens, not -10":      func(p *Puzzle) { p.Leroy = -10 },
		"not 0":              func(p *Puzzle) { p.Cave = Cave{} },
		"outweigh":           func(p *Puzzle) { p.Cave.Values[0], p.Cave.Values[1], p.Cave.Values[2] = -90, -90, -90 },
		"at most 10 chests": func(p *Puzzle) {
			p.Cave = (&recipe{chests: 11}).draw(game.Chance(1, 1))
		},
	} {
		puzzle := example(t).Deal
		spoil(&puzzle)
		if err := puzzle.Check(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

// A stored try is a deal and Leroy's moves, so a change to Leora's replies would
// spoil it, and a daily is dealt from a seed.
func TestWhatASeedDealsAndPlaysIsSoundAndPinned(t *testing.T) {
	t.Parallel()
	pins := strings.Fields(`f5552330 b5b00cb4 c4e42560 960b8e06 30d961c8 41a6aa00 176c711c 76d2bb87 ade6fb26 9743fbfb
		219afa02 cb55d323 b8ee42fe 74362769 3356bc28 95db4686 50b23733 a2d5bfd3 d3ca89bc f618efe5`)
	for level := 1; level <= game.Levels; level++ {
		pin := gametest.NewPin()
		for seed := range uint64(8) {
			puzzle := NewPuzzle(level, seed)
			if fault := faultOf(puzzle); fault != "" {
				t.Errorf("level %d, seed %d: %s", level, seed, fault)
			}
			try, chance := gametest.Begin(puzzle), game.Chance(seed, 1)
			for !try.Over() {
				_ = try.Move(chance.IntN(chestgame.MaxPuzzleChests+1) - 1) // -1 stops, and some picks are refused
			}
			line := puzzle.Setup().Answer(try.Moves)
			moves, shared := line.Moves, line.Shared
			if answer, err := gametest.Resume(puzzle, moves); err != nil || answer.Result().Outcome != game.Won || !slices.Equal(moves[:shared], try.Moves[:shared]) {
				t.Errorf("level %d, seed %d: the answer to %v is %v: %v", level, seed, try.Moves, moves, err)
			}
			pin.Add(puzzle)
			for _, award := range try.State.Awards {
				pin.Add(award.Chest, award.ToLeroy)
			}
		}
		if got := pin.String(); level > len(pins) || got != pins[level-1] {
			t.Errorf("level %d hashes to %s", level, got)
		}
	}
}

func TestTheFallbackSeedFindsADealAtEveryLevel(t *testing.T) {
	t.Parallel()
	for level := 1; level <= game.Levels; level++ {
		if puzzle, found := newDealer(level).find(coach.FallbackSeed); !found || faultOf(puzzle) != "" {
			t.Errorf("level %d: %+v", level, puzzle)
		}
	}
}
