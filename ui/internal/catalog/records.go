package catalog

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"arcade/game"
	"arcade/ui/internal/store"
)

const classicMode = "classic"

// NewRecord starts the record of a match in a mode.
func NewRecord(name, mode string, version int, now time.Time) store.Record {
	return store.Record{
		Header:  store.Header{Version: version},
		ID:      now.UTC().Format("20060102-150405-") + fmt.Sprintf("%012x", rand.Uint64N(1<<48)),
		Game:    name,
		Mode:    mode,
		Started: now.Truncate(time.Second),
	}
}

// NewRecord starts the record of an unrated match.
func (g *Game) NewRecord(now time.Time, harder bool) store.Record {
	switch {
	case g.Ladder != nil:
		return NewRecord(g.Name, store.PuzzleMode, g.Ladder.version, now)
	case harder:
		return NewRecord(g.Name, g.Harder.Name, store.ClassicVersion, now)
	}
	return NewRecord(g.Name, classicMode, store.ClassicVersion, now)
}

// NewRatedRecord starts the record of a rated deal.
func (g *Game) NewRatedRecord(now time.Time) store.Record {
	return NewRecord(g.Name, store.RatedMode, store.CavesVersion, now)
}

// IsHarder reports whether a record is of the game's harder mode.
func (g *Game) IsHarder(record store.Record) bool {
	return g.Harder.Name != "" && record.Mode == g.Harder.Name
}

// HidesHint reports whether a record's mode starts with the hint off.
func (g *Game) HidesHint(record store.Record) bool { return g.Harder.HidesHint && g.IsHarder(record) }

// ModeNote names a record's mode, unless that is the game's usual one.
func (g *Game) ModeNote(record store.Record) string {
	if g.IsHarder(record) || record.Mode == store.RatedMode {
		return record.Mode
	}
	return ""
}

// knows reports whether this release would have written a record so.
func (g *Game) knows(record store.Record) bool {
	switch {
	case record.Against != "":
		return false
	case g.Ladder == nil:
		knowsMode := record.Mode == classicMode || record.Mode == "" || g.IsHarder(record)
		return knowsMode && record.Version == store.ClassicVersion && record.Effort == game.Effort{}
	case record.Mode == store.RatedMode:
		return g.Ladder.Rated && record.Version == store.CavesVersion && record.Daily == "" && !record.Given
	}
	return record.Mode == store.PuzzleMode && record.Version == g.Ladder.version
}

// OpenStore opens a data folder, with the games' rules as the judge of its records.
func OpenStore(ctx context.Context, folder string, warn func(message string)) *store.Store {
	return store.Open(ctx, folder, judge, warn)
}

func judge(record store.Record) (game.Result, error) {
	if record.Game == DuelName {
		return judgeDuel(record)
	}
	match, err := restore(record)
	if err != nil {
		return game.Result{}, err
	}
	if record.Retries < 0 || record.Retries > game.MostRetries {
		return game.Result{}, fmt.Errorf("it cannot have had %d retries", record.Retries)
	}
	result := match.Result()
	if result.Outcome != game.Playing && match.MovesMade() == 0 && !record.GaveUp {
		return game.Result{}, errors.New("it is over with no move made")
	}
	return result, nil
}

// Resume rebuilds the match of a record that came from the store, and so has been judged.
func Resume(record store.Record) Match {
	match, err := restore(record)
	if err != nil {
		panic(fmt.Sprint("the store let a bad record through: ", err))
	}
	return match
}

func restore(record store.Record) (Match, error) {
	g, known := Find(record.Game)
	if !known || !g.knows(record) {
		return nil, store.ErrNewer
	}
	return g.adapter.restore(g, record)
}
