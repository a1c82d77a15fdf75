package hotcold

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"arcade/game"
	"arcade/game/coach"
	"arcade/game/internal/gametest"
)

var ninePuzzle = LinePuzzle{Level: 8, Seed: 1, Marks: marksOf([]int{3, 5, 13, 16, 20, 38, 40, 51, 52}), Guesses: 3}

func checkLine(t *testing.T, text string, width int) {
	t.Helper()
	if text == "" || utf8.RuneCountInString(text) > width || strings.Contains(text, "\n") {
		t.Errorf("%q is not one line of 1 to %d characters", text, width)
	}
}

func TestWhatALineLevelAndSeedDealIsPinned(t *testing.T) {
	want := []string{"543939fc", "6fe74e4a", "7e62359a", "77569888"}
	for level := 1; level < FirstCaveLevel; level++ {
		pin := gametest.NewPin()
		for _, seed := range []uint64{0, 1, 2, 3, 4, 5, 6, math.MaxUint64} {
			play := gametest.Begin(NewPuzzle(level, seed).(LinePuzzle))
			for !play.Over() { // the answers are part of a stored game too
				_ = play.Move(middleOfRange(play.State.Known))
			}
			pin.Add(play.Deal, play.Moves, play.State.Marks().List(), play.State.Verdict())
		}
		if got := pin.String(); got != want[level-1] {
			t.Errorf("level %d hashes to %q, want %q", level, got, want[level-1])
		}
	}
}

func TestEveryLevelHasWordsAndAFallback(t *testing.T) {
	for level := 1; level <= game.Levels; level++ {
		checkLine(t, LevelName(level), 16)
		checkLine(t, Idea(level), 76)
		if puzzle, found := find(level, coach.FallbackSeed); !found || puzzle.Check() != nil {
			t.Errorf("level %d: found %v, dealt %v", level, found, puzzle)
		}
	}
}

func TestTheLevelsOnTheLineKeepTheirPromises(t *testing.T) {
	for level := 1; level < FirstCaveLevel; level++ {
		marks := NewPuzzle(level, 100).(LinePuzzle).Marks.List()
		openings := plainSolver{}.openings(marks, lineGuesses)
		if len(openings) == 0 || len(openings) > levels[level-1].line.openings {
			t.Errorf("%v: the winning openings are %v", marks, openings)
		}
		for _, middle := range []int{marks[1], marks[2], (marks[0] + marks[len(marks)-1]) / 2} {
			if level >= firstNoMiddleLevel && slices.Contains(openings, middle) {
				t.Errorf("%v: %d wins", marks, middle)
			}
		}
	}
}

// linePuzzles returns a deal of each level on the line, and some that earlier releases dealt at higher levels.
func linePuzzles() []LinePuzzle {
	puzzles := []LinePuzzle{
		ninePuzzle,
		{Level: 5, Guesses: 3, Marks: marksOf([]int{18, 19, 20, 24, 25, 27, 30, 31})},
		{Level: 12, Guesses: 3, Marks: marksOf([]int{7, 18, 24, 37, 40, 51, 55, 57, 63, 66, 69})},
		{Level: 20, Guesses: 4, Marks: marksOf([]int{16, 18, 19, 21, 22, 23, 25, 26, 31, 33, 35, 43, 44, 46, 47, 52, 54, 56, 61, 62, 63, 65, 67})},
	}
	for level := 1; level < FirstCaveLevel; level++ {
		puzzles = append(puzzles, NewPuzzle(level, 7).(LinePuzzle))
	}
	return puzzles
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
	const want = `{"level":8,"seed":1,"marks":[3,5,13,16,20,38,40,51,52],"guesses":3}`
	if got, err := json.Marshal(ninePuzzle); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
	var read LinePuzzle
	if err := json.Unmarshal([]byte(want), &read); err != nil || read != ninePuzzle || read.Check() != nil {
		t.Errorf("read %v, %v", read, err)
	}
	for change, fault := range map[string]string{
		`{"level":0}`:        "levels are 1 to 20",
		`{"guesses":-1}`:     "2 to 4 guesses",
		`{"guesses":5}`:      "2 to 4 guesses",
		`{"guesses":2}`:      "cannot be won",
		`{"marks":[]}`:       "at least 2 marks",
		`{"marks":null}`:     "at least 2 marks",
		`{"marks":[1,null]}`: "not null",
		`{"marks":[1,100]}`:  "not 100",
		`{"marks":[-1,1]}`:   "not -1",
		`{"marks":[1,2,1]}`:  "1 is marked twice",
		`{"marks":[1,2.5]}`:  "whole numbers",
		`{"marks":"1 2"}`:    "whole numbers",
	} {
		puzzle := ninePuzzle
		err := json.Unmarshal([]byte(change), &puzzle)
		if err == nil {
			err = puzzle.Check()
		}
		if !strings.Contains(fmt.Sprint(err), fault) {
			t.Errorf("%s: got %v, want %q", change, err, fault)
		}
	}
}

func TestMarks(t *testing.T) {
	marks := ninePuzzle.Marks
	want := [4][]int{{3, 5, 13, 16}, {20}, {38}, {40, 51, 52}}
	if got := marks.Split(29); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	if marks.Len() != 9 || !marks.Has(3) || marks.Has(4) || marks.Has(-1) || marks.Has(100) {
		t.Errorf("got %v", marks.List())
	}
}

func TestWorkedAdviceAndReview(t *testing.T) {
	want := coach.Advice{
		Notice: "Break up both 3 to 20 and 38 to 52: each is too much for 2 guesses.",
		Move:   29, Why: "It leaves groups of 4, 1, 1 and 3, and 2 guesses will do for each.", Winnable: true,
	}
	if got := ninePuzzle.Begin().Advice(); got != want {
		t.Errorf("got %+v", got)
	}
	for want, guesses := range map[string][]int{
		"Guessing 20 lost it: 2 guesses cannot tell 38, 40, 51 and 52 apart.":   {20},
		"Guessing 99 lost it: 2 guesses cannot tell the 9 marks 3 to 52 apart.": {99},
		"Guessing 4 lost it: your last guess had to be the one mark left.":      {29, 13, 4},
		"Guessing 29 was the key: it wins, and the middle mark loses.":          {29, 13, 3},
	} {
		play, err := gametest.Resume(ninePuzzle, guesses)
		if err != nil {
			t.Fatal(err)
		}
		if got := Summary(play.Deal, play.Moves); got != want {
			t.Errorf("%v: %s", guesses, got)
		}
	}
}

// Each try follows the advice for some guesses, and then guesses at random.
func TestAnswersAdviceAndReviewTellTheTruth(t *testing.T) {
	chance := game.Chance(2, 0)
	for _, puzzle := range linePuzzles() {
		plain := plainSolver{}
		for try := range 20 {
			advised := try % (puzzle.Guesses + 1)
			play := gametest.Begin(puzzle)
			for !play.Over() {
				advice := play.State.Advice()
				checkLine(t, advice.Notice, 76)
				if advice.Winnable {
					checkLine(t, advice.Why, 76)
				}
				if advice.Winnable != plain.winnable(play.State.Marks().List(), play.State.Left) {
					t.Fatalf("%v after %v: %+v", puzzle.Marks.List(), play.Moves, advice)
				}
				guess := advice.Move
				if len(play.Moves) >= advised {
					guess = min(Highest, play.State.Possible.Lo+chance.IntN(play.State.Possible.Size()+2))
				}
				_ = play.Move(guess)
			}
			result := play.Result()
			won := result.Outcome == game.Won
			if result.Best < min(advised, len(play.Moves)) || won != (result.Best == result.Judged) {
				t.Errorf("%v after %v: %+v", puzzle.Marks.List(), play.Moves, result)
			}
			checkReview(t, play, plain)
		}
	}
}

func checkReview(t *testing.T, play *gametest.Try[LinePuzzle, *LineState], plain plainSolver) {
	t.Helper()
	turns := Review(play.Deal, play.Moves)
	checkLine(t, Summary(play.Deal, play.Moves), 76)
	secret, _ := play.State.Secret()
	for i, turn := range turns {
		guess := play.Moves[i]
		before := play.At(i).Marks().List()
		after := play.At(i + 1).Marks().List()
		clue, left := play.State.Clues[i], play.At(i).Left
		if clue != plainClue(guess, secret) || !slices.Contains(before, secret) {
			t.Fatalf("%v: %+v is a lie about %d", before, clue, secret)
		}
		if turn.WinnableBefore != plain.winnable(before, left) || turn.WinnableAfter != plain.keepsWin(before, left, guess) {
			t.Fatalf("%v: %d is judged %+v", before, guess, turn)
		}
		groups := plainGroups(before, guess)
		if len(groups) > 0 && !slices.Equal(groups[clue], after) {
			t.Fatalf("%v: %+v left %v", before, clue, after)
		}
		for _, other := range groups {
			winnable := plain.winnable(other, left-1)
			sameFate := winnable == plain.winnable(after, left-1)
			if sameFate && len(other) > len(after) || !sameFate && !winnable {
				t.Fatalf("%v: %d left %v, but %v is worse", before, guess, after, other)
			}
		}
	}
}

func TestAdviceWithAGuessToSpare(t *testing.T) {
	advice := LinePuzzle{Marks: marksOf([]int{1, 8, 26, 52}), Guesses: 3}.Begin().Advice()
	if !advice.Winnable || advice.Move != 17 {
		t.Errorf("got %+v", advice)
	}
}

func BenchmarkPuzzleResult(b *testing.B) {
	play := gametest.Begin(NewPuzzle(game.Levels, 1).(CavePuzzle))
	for !play.Over() {
		_ = play.Move(play.State.Advice().Move)
	}
	for b.Loop() {
		play.Result()
	}
}
