package quest_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"arcade/game"
)

// A saved classic quest is a seed and a list of steps, so changing any rule would turn it
// into another game. These hashes must never change.
func TestWhatASeedDealsAndHowItPlaysNeverChange(t *testing.T) {
	t.Parallel()
	deals, botGames, carelessGames := sha256.New(), sha256.New(), sha256.New()
	for _, s := range classicSamples() {
		deal, careless := s.deal, s.careless
		fmt.Fprintln(deals, deal.Seed, deal.Draw, deal.Par)
		_ = deal.Begin().Timeline.WriteFile(deals, "")
		// The file has every move of the rivals too.
		_ = s.bot.Timeline.WriteFile(botGames, "")
		_ = careless.Timeline.WriteFile(carelessGames, "")
		fmt.Fprintln(carelessGames, careless.Outcome() == game.Won, careless.Health())
	}
	for _, pin := range []struct {
		name string
		got  []byte
		want string
	}{
		{"the deals", deals.Sum(nil), "fb0c581849d4c388"},
		{"the bot's games", botGames.Sum(nil), "8b17753225ec443c"},
		{"the careless games", carelessGames.Sum(nil), "b7c90b05c6a8ffb8"},
	} {
		if got := fmt.Sprintf("%x", pin.got[:8]); got != pin.want {
			t.Errorf("%s hash to %s, want %s", pin.name, got, pin.want)
		}
	}
}
