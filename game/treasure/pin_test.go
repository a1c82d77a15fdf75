package treasure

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
		hard         bool
		deals, games string
	}{
		{false, "02936ce4", "0d207933"},
		{true, "1b3bdc94", "c08ae315"},
	} {
		deals, games := gametest.NewPin(), gametest.NewPin()
		for seed := range uint64(200) {
			deal := NewDeal(seed, c.hard)
			deals.Add(deal)

			play := gametest.Begin(deal)
			chance := game.ChanceFor(seed, "pinned player")
			for !play.Over() {
				chest := chance.IntN(11) - 1 // -1 stops, and some picks are refused
				err := play.Move(chest)
				games.Add(chest, fmt.Sprint(err), play.State.Known().Chests, play.State.Leroy, play.State.Leora)
			}
			result := play.Result()
			games.Add(play.State.Ending(), play.State.Verdict(), result.Outcome.String(), result.Score, result.Judged, result.Best, result.Text)
		}
		if got := deals.String(); got != c.deals {
			t.Errorf("hard %v: the deals hash to %s, want %s", c.hard, got, c.deals)
		}
		if got := games.String(); got != c.games {
			t.Errorf("hard %v: the games hash to %s, want %s", c.hard, got, c.games)
		}
	}
}
