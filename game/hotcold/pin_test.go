package hotcold

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"arcade/game"
)

// A stored game is a deal and its moves, so a change to either hash would
// spoil games that players have saved.
func TestWhatASeedDealsAndPlaysIsPinned(t *testing.T) {
	for _, c := range []struct {
		evil         bool
		deals, games string
	}{
		{false, "f5c797ca5a3cdae4", "a44bb36cccba9136"},
		{true, "95251e69f32c5f51", "346533e68c8090c8"},
	} {
		deals, games := sha256.New(), sha256.New()
		for seed := range uint64(200) {
			deal := NewDeal(seed, c.evil)
			fmt.Fprintln(deals, deal)

			play := game.Begin(deal)
			chance := game.ChanceFor(seed, "pinned player")
			for !play.Over() {
				possible := play.State.Possible
				guess := possible.Lo - 1 + chance.IntN(possible.Size()+2) // some are wasted, or refused
				err := play.Move(guess, false)
				fmt.Fprintln(games, guess, err, play.State.Known)
			}
			result := Result(play)
			fmt.Fprintln(games, play.State.Verdict(), fmt.Sprintf("{%v %d %d %d %s}", result.Outcome, result.Score, result.Rated, result.Best, result.Text))
		}
		if got := fmt.Sprintf("%.8x", deals.Sum(nil)); got != c.deals {
			t.Errorf("evil %v: the deals hash to %s, want %s", c.evil, got, c.deals)
		}
		if got := fmt.Sprintf("%.8x", games.Sum(nil)); got != c.games {
			t.Errorf("evil %v: the games hash to %s, want %s", c.evil, got, c.games)
		}
	}
}

func TestADealHasOneToTenGuesses(t *testing.T) {
	for guesses, allowed := range map[int]bool{0: false, 1: true, 10: true, 11: false} {
		err := Deal{Guesses: guesses}.Check()
		if (err == nil) != allowed {
			t.Errorf("%d guesses: got %v", guesses, err)
		}
	}
}
