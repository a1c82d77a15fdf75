package cards

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"arcade/game"
)

// A stored game is a deal and its moves, so a change to either hash would
// spoil games that players have saved.
func TestWhatASeedDealsAndPlaysIsPinned(t *testing.T) {
	const wantDeals, wantGames = "e2a795c416875b14", "59c25f10839cc340"
	deals, games := sha256.New(), sha256.New()
	for seed := range uint64(200) {
		deal := NewDeal(seed)
		fmt.Fprintln(deals, deal)

		play := game.Begin(deal)
		chance := game.ChanceFor(seed, "pinned player")
		for !play.Over() {
			column := chance.IntN(5) // 0 and 4 are refused
			err := play.Move(column, false)
			fmt.Fprintln(games, column, err, play.State.Pile, play.State.Candidates)
		}
		result := Result(play)
		fmt.Fprintln(games, play.State.Verdict(), fmt.Sprintf("{%v %d %d %d %s}", result.Outcome, result.Score, result.Rated, result.Best, result.Text))
	}
	if got := fmt.Sprintf("%.8x", deals.Sum(nil)); got != wantDeals {
		t.Errorf("the deals hash to %s, want %s", got, wantDeals)
	}
	if got := fmt.Sprintf("%.8x", games.Sum(nil)); got != wantGames {
		t.Errorf("the games hash to %s, want %s", got, wantGames)
	}
}
