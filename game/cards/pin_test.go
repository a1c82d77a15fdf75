package cards

import (
	"fmt"
	"testing"

	"arcade/game"
	"arcade/game/internal/gametest"
)

// A stored game is a deal and its moves, so a change to either hash would
// spoil games that players have saved.
func TestWhatASeedDealsAndPlaysIsPinned(t *testing.T) {
	const wantDeals, wantGames = "a5b4ad12", "e2643007"
	deals, games := gametest.NewPin(), gametest.NewPin()
	for seed := range uint64(200) {
		deal := NewDeal(seed)
		deals.Add(deal)

		play := gametest.Begin(deal)
		chance := game.ChanceFor(seed, "pinned player")
		for !play.Over() {
			column := chance.IntN(5) // 0 and 4 are refused
			err := play.Move(column)
			games.Add(column, fmt.Sprint(err), play.State.Pile, play.State.Candidates)
		}
		result := play.Result()
		games.Add(play.State.Verdict(), result.Outcome.String(), result.Score, result.Judged, result.Best, result.Text)
	}
	if got := deals.String(); got != wantDeals {
		t.Errorf("the deals hash to %s, want %s", got, wantDeals)
	}
	if got := games.String(); got != wantGames {
		t.Errorf("the games hash to %s, want %s", got, wantGames)
	}
}
