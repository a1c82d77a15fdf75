package treasure

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/game/coach"
	"arcade/game/internal/gametest"
)

var ringPuzzle = Puzzle{Level: 12, Seed: 1, Layout: Layout{Ring, 8}, Board: Board{10, 90, 20, 10, 60, 90, 80, 70}, Leora: 100}

func tried(t *testing.T, puzzle Puzzle, picks ...int) *gametest.Try[Puzzle, *chestgame.State] {
	t.Helper()
	play := gametest.Begin(puzzle)
	for _, chest := range picks {
		if err := play.Move(chest); err != nil {
			t.Fatal(err)
		}
	}
	return play
}

func checkLine(t *testing.T, text string, width int) {
	t.Helper()
	if text == "" || utf8.RuneCountInString(text) > width || strings.Contains(text, "\n") {
		t.Errorf("%q is not one line of 1 to %d characters", text, width)
	}
}

func TestWhatALevelAndSeedDealIsPinned(t *testing.T) {
	want := [game.Levels]string{
		"08e904e8", "6b8ced81", "3c393412", "cc250103", "10e35965",
		"f944efd8", "230da96c", "09508118", "c7bfdf0a", "b71fd698",
		"adefd531", "e54379fe", "0d25933f", "9df4a14b", "79064f1b",
		"884a1ae3", "36c17b12", "83b67695", "12703116", "4369c3df",
	}
	for level := 1; level <= game.Levels; level++ {
		pin := gametest.NewPin()
		for _, seed := range []uint64{0, 1, 2, 3, 4, 5, 6, math.MaxUint64} {
			play := gametest.Begin(NewPuzzle(level, seed))
			for !play.Over() { // Leora's replies are part of a stored game too
				_ = play.Move(plainAt(play.Deal, play.State).biggest()[0])
			}
			pin.Add(play.Deal)
			for _, award := range play.State.Awards {
				pin.Add(award.Chest, award.ToLeroy)
			}
		}
		if got := pin.String(); got != want[level-1] {
			t.Errorf("level %d hashes to %q, want %q", level, got, want[level-1])
		}
	}
}

func TestTheFallbackSeedFindsADealAtEveryLevel(t *testing.T) {
	for level := 1; level <= game.Levels; level++ {
		if puzzle, found := findPuzzle(level, coach.FallbackSeed); !found || puzzle.Check() != nil {
			t.Errorf("level %d: found %v, dealt %v", level, found, puzzle)
		}
	}
}

func TestEveryLevelKeepsItsPromises(t *testing.T) {
	for level := 1; level <= game.Levels; level++ {
		checkLine(t, LevelName(level), 16)
		checkLine(t, Idea(level), 76)
		puzzle := NewPuzzle(level, 100)
		start := plainOf(puzzle)
		if margin := start.margin(); margin <= 0 || level >= 3 && margin != 10 {
			t.Errorf("%v: the best margin is %d", puzzle, margin)
		}
		for i, heuristic := range plainHeuristics {
			if level >= heuristic.from && start.reach(heuristic.picks) > 0 {
				t.Errorf("%v: heuristic %d wins", puzzle, i)
			}
		}
		if got := float64(randomWinChance(puzzle.Setup().Solver(), puzzle.Setup().Start())) / certain; math.Abs(got-start.luck()) > 1e-5 {
			t.Errorf("%v: random play wins %v, want %v", puzzle, got, start.luck())
		}
	}
}

func TestALevelOffTheLadder(t *testing.T) {
	for _, level := range []int{-1, 0, 21} {
		err := NewPuzzle(level, 1).Check()
		if err == nil || !strings.Contains(err.Error(), "1 to 20") || Idea(level) != "" || LevelName(level) != "" {
			t.Errorf("level %d: %v", level, err)
		}
	}
}

func TestPuzzleJSON(t *testing.T) {
	const want = `{"level":12,"seed":1,"shape":"ring","count":8,"board":[10,90,20,10,60,90,80,70,0,0],"leroy":0,"leora":100}`
	if got, err := json.Marshal(ringPuzzle); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
	for change, fault := range map[string]string{
		`{}`:                                 "",
		`{"level":21}`:                       "levels are 1 to 20",
		`{"shape":"star"}`:                   `not "star"`,
		`{"count":-1}`:                       "4 to 10 chests",
		`{"count":11}`:                       "4 to 10 chests",
		`{"count":7}`:                        "chest 7 holds 70",
		`{"count":9,"shape":"two rows"}`:     "two equal rows",
		`{"board":[15,20,0,0,0,0,0,0,0,0]}`:  "not 15",
		`{"board":[-10,20,0,0,0,0,0,0,0,0]}`: "not -10",
		`{"board":[100,20,0,0,0,0,0,0,0,0]}`: "not 100",
		`{"board":[10,0,20,0,0,0,0,0,0,0]}`:  "no legal pick",
		`{"leroy":-10}`:                      "starting score",
		`{"leora":2147483640}`:               "starting score",
		`{"leora":110}`:                      "cannot be won",
	} {
		puzzle := ringPuzzle
		if err := json.Unmarshal([]byte(change), &puzzle); err != nil {
			t.Fatal(err)
		}
		err := puzzle.Check()
		if (err == nil) != (fault == "") || !strings.Contains(fmt.Sprint(err), fault) {
			t.Errorf("%s: got %v, want %q", change, err, fault)
		}
	}
}

func TestAPuzzleRefusesBadMoves(t *testing.T) {
	state := tried(t, ringPuzzle, 5).State
	before := state.Full
	for move, want := range map[int]string{
		8: "numbered 0 to 7", -2: "numbered 0 to 7", 5: "already empty",
	} {
		if err := state.Apply(move); !strings.Contains(fmt.Sprint(err), want) || state.Full != before {
			t.Errorf("%v: got %v", move, err)
		}
	}
}

func TestATieSolvesNothing(t *testing.T) {
	play := tried(t, Puzzle{Level: 1, Layout: Layout{Row, 4}, Board: Board{20, 10, 20, 10}}, 0, 3)
	want := game.Result{Outcome: game.Lost, Judged: 2, Best: 1}
	if got := play.Result(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestWorkedAdviceAndReview(t *testing.T) {
	puzzle := Puzzle{Level: 5, Layout: Layout{Row, 7}, Board: Board{40, 50, 40, 20, 90, 50, 70}, Leora: 50}
	want := coach.Advice{
		Notice: "You need 210 more. The 90 in chest 4 can be yours, but not yet.",
		Move:   6, Why: "Leora can only take the 50. Then you get 90 + 50.", Winnable: true,
	}
	if got := puzzle.Begin().Advice(); got != want {
		t.Errorf("got %+v", got)
	}
	for want, picks := range map[string][]int{
		"Move 1 lost it: you took the 90 in chest 4, and Leora answered with 50.":  {4, chestgame.Stop},
		"Move 2 lost it: you stopped while a win was still there.":                 {6, chestgame.Stop},
		"Move 1 was the key: the 70 in chest 6 wins, and the biggest chest loses.": {6, 4, 1},
	} {
		if got := puzzle.Setup().Summary(picks); got != want {
			t.Errorf("%v: %s", picks, got)
		}
	}
}

// Each try follows the advice for some moves, and then picks at random.
func TestAdviceAndReviewTellTheTruth(t *testing.T) {
	chance := game.Chance(2, 0)
	for level := 1; level <= game.Levels; level++ {
		puzzle := NewPuzzle(level, 7)
		for advised := range Chests/2 + 1 {
			play := gametest.Begin(puzzle)
			var winnable []bool
			for !play.Over() {
				advice := play.State.Advice()
				checkLine(t, advice.Notice, 76)
				if advice.Winnable {
					checkLine(t, advice.Why, 76)
				}
				winnable = append(winnable, advice.Winnable)
				chest := advice.Move
				if len(play.Moves) >= advised {
					picks := append(plainAt(puzzle, play.State).picks(), chestgame.Stop)
					chest = picks[chance.IntN(len(picks))]
				}
				if err := play.Move(chest); err != nil {
					t.Fatal(err)
				}
			}
			winnable = append(winnable, play.State.Outcome() == game.Won)
			if slices.Contains(winnable[:min(advised+1, len(winnable))], false) {
				t.Errorf("%v: the advice lost with %v", puzzle, play.Moves)
			}
			checkReview(t, play, winnable)
		}
	}
}

func checkReview(t *testing.T, play *gametest.Try[Puzzle, *chestgame.State], winnable []bool) {
	t.Helper()
	turns := play.Deal.Setup().Review(play.Moves)
	checkLine(t, play.Deal.Setup().Summary(play.Moves), 76)
	for i, turn := range turns {
		if turn.WinnableBefore != winnable[i] || turn.WinnableAfter != winnable[i+1] {
			t.Fatalf("%v, %v: move %d is %+v", play.Deal, play.Moves, i, turn)
		}
	}
}

func BenchmarkPuzzleResult(b *testing.B) {
	play := gametest.Begin(NewPuzzle(game.Levels, 1))
	for !play.Over() {
		_ = play.Move(play.State.Advice().Move)
	}
	for b.Loop() {
		play.Result()
	}
}

func TestTheAnswerWinsAndLeavesTheTryAtItsLosingMove(t *testing.T) {
	t.Parallel()
	for level := 1; level <= game.Levels; level++ {
		try := gametest.Begin(NewPuzzle(level, 1))
		_ = try.Move(try.State.Advice().Move)
		_ = try.Move(chestgame.Stop)
		line := try.Deal.Setup().Answer(try.Moves)
		moves, shared, reason := line.Moves, line.Shared, line.Reason
		answer, err := gametest.Resume(try.Deal, moves)
		if err != nil || answer.State.Outcome() != game.Won || answer.State.Leroy < try.Deal.Setup().Target() {
			t.Fatalf("level %d: %v does not win: %v", level, moves, err)
		}
		if lost := try.State.Outcome() != game.Won; lost && (shared != 1 || !strings.Contains(reason, "stopping falls")) {
			t.Errorf("level %d: %d shared: %s", level, shared, reason)
		}
	}
}
