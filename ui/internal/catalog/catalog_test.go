package catalog

import (
	"bufio"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"time"

	"arcade/game"
	"arcade/ui/internal/line"
	"arcade/ui/internal/store"
)

var noon = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)

func TestEveryGameComesBackFromItsRecord(t *testing.T) {
	for _, g := range games {
		match := g.Begin(g.NewRecord(noon, false), DealSpec{Seed: 1, Level: 4})
		if g.HasLineMode() {
			console := line.Console{In: bufio.NewReader(strings.NewReader("1\n2\n3\n")), Out: io.Discard, Finished: func() {}}
			if err := match.PlayLines(&console); match.MovesMade() == 0 {
				t.Errorf("%s took no move: %v", g.Name, err)
			}
		}
		record := match.Record()
		result, err := judge(record)
		if err != nil || result != match.Result() || !reflect.DeepEqual(Resume(record).Record(), record) {
			t.Errorf("%s: %v, %+v", g.Name, err, result)
		}
	}
}

func TestOnlyWhatThisReleaseWritesIsKnown(t *testing.T) {
	for _, g := range games {
		record := g.Begin(g.NewRecord(noon, false), DealSpec{Seed: 1, Level: 1}).Record()
		later, rated := record, record
		later.Version++
		rated.Mode, rated.Version = store.RatedMode, store.CavesVersion
		if _, err := judge(later); !errors.Is(err, store.ErrNewer) {
			t.Errorf("%s of version %d: %v", g.Name, later.Version, err)
		}
		if _, err := judge(rated); (err == nil) != (g.Ladder != nil && g.Ladder.Rated) {
			t.Errorf("rated %s: %v", g.Name, err)
		}
	}
}

func TestAHintOffTheScreenLosesOnlyARatedDeal(t *testing.T) {
	for want, record := range map[game.Outcome]store.Record{
		game.Playing: questLadder.NewRecord(noon, false),
		game.Lost:    questLadder.NewRatedRecord(noon),
	} {
		match := questLadder.Begin(record, DealSpec{Seed: 1, Level: 1})
		match.SeeHint()
		if result, err := judge(match.Record()); err != nil || result.Outcome != want || !match.Record().Hinted {
			t.Errorf("%s: %v, %+v", record.Mode, err, result)
		}
	}
}
