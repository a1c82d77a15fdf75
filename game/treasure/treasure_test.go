package treasure

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/game/internal/gametest"
)

var sample = Board{40, 60, 21, 56, 19, 90, 72, 79, 69, 89}

func played(deal Deal, picks ...int) (play *gametest.Try[Deal, *State], refused []int) {
	play = gametest.Begin(deal)
	for _, chest := range picks {
		if play.Move(chest) != nil {
			refused = append(refused, chest)
		}
	}
	return play, refused
}

func TestWorkedGames(t *testing.T) {
	for _, c := range []struct {
		deal           Deal
		picks, refused []int
		leroy, leora   int
		verdict        string
	}{
		{Deal{Board: sample, Flips: "RL"}, []int{9, 5, 3, 1}, nil, 295, 300, "Leora wins!"},
		{Deal{Board: Board{21, 71, 76, 43, 23, 27, 81, 26, 30, 48}, Flips: "LR"}, []int{6, 2, 4, 1, 9}, []int{4}, 276, 170, "Leroy wins!"},
		{Deal{Board: sample}, []int{9, 9, 10, chestgame.Stop}, []int{9, 10}, 89, 506, "Leora wins!"},
		{Deal{Board: Board{50, 50}}, []int{0}, nil, 50, 50, "It's a tie!"},
		{Deal{Board: Board{50, 0, 20}}, nil, nil, 0, 70, "Leora wins!"},
	} {
		play, refused := played(c.deal, c.picks...)
		if s := play.State; !play.Over() || s.Leroy != c.leroy || s.Leora != c.leora || s.Verdict() != c.verdict || !slices.Equal(refused, c.refused) {
			t.Errorf("%v: over %v, %d to %d, refused %v", c.picks, play.Over(), s.Leroy, s.Leora, refused)
		}
	}
}

func TestAForgedFlipIsRefused(t *testing.T) {
	for _, stored := range []string{`[{"chest":5,"flip":"L"}]`, `[{"chest":5}]`, `[{"chest":9,"flip":"R"}]`} {
		if _, err := (Deal{Board: sample, Flips: "R"}).DecodeMoves([]byte(stored)); err == nil {
			t.Errorf("%s was accepted", stored)
		}
	}
}

func TestUndoAndHintsLeaveTheCoinAlone(t *testing.T) {
	for seed := range uint64(200) {
		plain, _ := played(NewDeal(seed, false), 1, 4, 7)
		fussy := game.NewMatch(game.Header{}, NewDeal(seed, false))
		for _, move := range plain.Moves {
			fussy.State.(*State).Known().Evaluate()
			_ = fussy.Move(move)
			_ = fussy.Undo()
			_ = fussy.Move(move)
		}
		if !slices.Equal(plain.State.Awards, fussy.State.(*State).Awards) {
			t.Fatalf("seed %d: %v, then %v", seed, plain.Moves, fussy.Moves)
		}
	}
}

func TestHardDealsHaveOneSureOpening(t *testing.T) {
	for seed := range uint64(10) {
		sure := 0
		for _, rating := range bruteForce(Known{Chests: NewDeal(seed, true).Board}) {
			if rating.Win == 1 {
				sure++
			}
		}
		if sure != 1 {
			t.Errorf("seed %d has %d", seed, sure)
		}
	}
}

func TestParseBoard(t *testing.T) {
	if board, err := ParseBoard("40, 60 21,56,19 90 72 79 69 89"); err != nil || board != sample {
		t.Errorf("got %v, %v", board, err)
	}
	for text, want := range map[string]string{
		"10,20":                        "10 values, not 2",
		"10,10,10,10,10,10,10,10,10,9": `not "9"`,
		"10,10,10,10,10,10,10,10,10,x": `not "x"`,
	} {
		if _, err := ParseBoard(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestTurningPoint(t *testing.T) {
	for want, picks := range map[string][]int{
		"Taking chest 5 turned a sure win into a coin flip.": {9, 5, 3, 1},
		"Stopping turned a sure win into a sure loss.":       {9, chestgame.Stop},
		"No slips: it was a sure win from first to last.":    {9, 7, 5, 3, 1},
	} {
		play, _ := played(Deal{Board: sample, Flips: "RL"}, picks...)
		if got := TurningPoint(play.Deal.Review(play.Moves)); got != want {
			t.Errorf("%v: %s", picks, got)
		}
	}
}

func TestReviewTellsSkillFromLuck(t *testing.T) {
	play, _ := played(Deal{Board: sample, Flips: "RL"}, 9, 5, 3, 1)
	if turn := play.Deal.Review(play.Moves)[1]; turn.Best.Chest != 7 || turn.Best.Win != 1 || turn.Played.Win != 0.5 || turn.After.Win != 0 {
		t.Errorf("got %+v", turn)
	}
}

func TestAStoredBoardHasTenValues(t *testing.T) {
	for _, stored := range []string{"[10,20]", "[10,10,10,10,10,10,10,10,10,10,10]"} {
		if err := json.Unmarshal([]byte(stored), new(Board)); err == nil {
			t.Errorf("%s was read as a board", stored)
		}
	}
}
