package catalog

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"arcade/game"
)

var noon = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)

func dealt(g *Game, mode game.Mode) *game.Match {
	return g.NewMatch(NewHeader(g.Name, mode, noon), DealSpec{Origin: game.Origin{Seed: 1, Level: 4}})
}

func TestEveryGameComesBackFromItsRecord(t *testing.T) {
	for _, g := range games {
		match := dealt(g, g.UsualMode())
		for move := range 6 {
			_ = match.Move(move) // some are illegal
		}
		restored, err := Restore(match.Record())
		if err != nil || len(match.Moves) == 0 || restored.Result() != match.Result() || !reflect.DeepEqual(restored.Record(), match.Record()) {
			t.Errorf("%s after %v: %v", g.Name, match.Moves, err)
		}
	}
}

func TestOnlyWhatThisReleaseWritesIsKnown(t *testing.T) {
	for _, g := range games {
		record := dealt(g, g.UsualMode()).Record()
		later, rated := record, record
		later.Version += 10
		rated.Mode, rated.Version = game.Rated, max(record.Version, cavesFormat)
		if _, err := Restore(later); !errors.Is(err, game.ErrNewer) {
			t.Errorf("%s of version %d: %v", g.Name, later.Version, err)
		}
		if _, err := Restore(rated); (err == nil) != (g.Ladder != nil && g.Ladder.Rated) {
			t.Errorf("rated %s: %v", g.Name, err)
		}
	}
}
