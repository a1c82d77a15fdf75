package hotcold

import (
	"fmt"
	"testing"

	"arcade/game"
	"arcade/game/internal/gametest"
)

// A stored game is a deal and its moves, so a change to either hash would
// spoil games that players have saved.
func TestWhatASeedDealsAndPlaysIsPinned(t *testing.T) {
	for _, c := range []struct {
		evil         bool
		deals, games string
	}{
		{false, "bcc202ce", "08ba2470"},
		{true, "dfc68d65", "9b73ee1e"},
	} {
		deals, games := gametest.NewPin(), gametest.NewPin()
		for seed := range uint64(200) {
			deal := NewDeal(seed, c.evil)
			deals.Add(deal)

			play := gametest.Begin(deal)
			chance := game.ChanceFor(seed, "pinned player")
			for !play.Over() {
				possible := play.State.Possible
				guess := possible.Lo - 1 + chance.IntN(possible.Size()+2) // some are wasted, or refused
				err := play.Move(guess)
				games.Add(guess, fmt.Sprint(err), play.State.Possible.Lo, play.State.Possible.Hi, play.State.Left)
			}
			result := play.Result()
			games.Add(play.State.Verdict(), result.Outcome.String(), result.Score, result.Judged, result.Best, result.Text)
		}
		if got := deals.String(); got != c.deals {
			t.Errorf("evil %v: the deals hash to %s, want %s", c.evil, got, c.deals)
		}
		if got := games.String(); got != c.games {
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
