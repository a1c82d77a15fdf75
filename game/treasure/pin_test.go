package treasure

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
		hard         bool
		deals, games string
	}{
		{false, "31b851cca937df12", "b20b54bdd4f4772c"},
		{true, "f0d8a37afe7627e0", "a2ff7a168fc679c8"},
	} {
		deals, games := sha256.New(), sha256.New()
		for seed := range uint64(200) {
			deal := NewDeal(seed, c.hard)
			fmt.Fprintln(deals, deal.Seed, deal.Board, deal.Flips)

			play := game.Begin(deal)
			chance := game.ChanceFor(seed, "pinned player")
			for !play.Over() {
				chest := chance.IntN(11) - 1 // -1 stops, and some picks are refused
				err := play.Move(play.State.Pick(chest), false)
				fmt.Fprintln(games, chest, err, play.State.Position)
			}
			result := Result(play)
			fmt.Fprintln(games, play.Moves, play.State.Awards, play.State.Ending(), play.State.Verdict(), fmt.Sprintf("{%v %d %d %d %s}", result.Outcome, result.Score, result.Rated, result.Best, result.Text))
		}
		if got := fmt.Sprintf("%.8x", deals.Sum(nil)); got != c.deals {
			t.Errorf("hard %v: the deals hash to %s, want %s", c.hard, got, c.deals)
		}
		if got := fmt.Sprintf("%.8x", games.Sum(nil)); got != c.games {
			t.Errorf("hard %v: the games hash to %s, want %s", c.hard, got, c.games)
		}
	}
}
