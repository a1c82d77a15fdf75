package catalog

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"arcade/game"
	"arcade/ui/internal/store"
)

// The modes, besides each game's harder one.
const (
	Classic = "classic"
	Puzzle  = store.PuzzleMode
)

// NewRecord starts the record of a match.
func (g *Game) NewRecord(now time.Time, harder bool) store.Record {
	record := store.Record{
		Header:  store.Header{Version: store.ClassicVersion},
		ID:      now.UTC().Format("20060102-150405-") + fmt.Sprintf("%012x", rand.Uint64N(1<<48)),
		Game:    g.Name,
		Mode:    Classic,
		Started: now.Truncate(time.Second),
	}
	switch {
	case g.Ladder != nil:
		record.Version, record.Mode = store.PuzzleVersion, Puzzle
	case harder:
		record.Mode = g.Harder.Name
	}
	return record
}

// IsHarder reports whether a record is of the game's harder mode.
func (g *Game) IsHarder(record store.Record) bool {
	return g.Harder.Name != "" && record.Mode == g.Harder.Name
}

// knows reports whether this release would have written a record so.
func (g *Game) knows(record store.Record) bool {
	if g.Ladder != nil {
		return record.Version == store.PuzzleVersion && record.Mode == Puzzle
	}
	knowsMode := record.Mode == Classic || record.Mode == "" || g.IsHarder(record)
	return knowsMode && record.Version == store.ClassicVersion && record.Effort == game.Effort{}
}

const mostRetries = 1_000_000

func judge(record store.Record) (game.Result, error) {
	match, err := restore(record)
	if err != nil {
		return game.Result{}, err
	}
	if record.Retries < 0 || record.Retries > mostRetries {
		return game.Result{}, fmt.Errorf("it cannot have had %d retries", record.Retries)
	}
	result := match.Result()
	if result.Outcome != game.Playing && match.MovesMade() == 0 && !record.GaveUp {
		return game.Result{}, errors.New("it is over with no move made")
	}
	return result, nil
}

func restore(record store.Record) (Match, error) {
	g, known := Find(record.Game)
	if !known || !g.knows(record) {
		return nil, store.ErrNewer
	}
	return g.parts.restore(g, record)
}

func (c *cabinet[D, S, M]) restore(g *Game, record store.Record) (Match, error) {
	var deal D
	moves, err := c.decodeMoves(record.Moves)
	err = errors.Join(err, store.Decode(record.Start, &deal))
	if errors.Is(err, store.ErrNewer) {
		return nil, store.ErrNewer
	}
	if err != nil {
		return nil, errors.New("its start or its moves cannot be read")
	}
	play, err := game.Resume(deal, moves)
	if err != nil {
		return nil, err
	}
	return c.newMatch(g, record, play), nil
}

func (c *cabinet[D, S, M]) decodeMoves(stored json.RawMessage) (moves []M, err error) {
	if c.read == nil {
		err = store.Decode(stored, &moves)
		return moves, err
	}
	var spelled string
	err = json.Unmarshal(stored, &spelled)
	return c.read(spelled), err
}

func (m *match[D, S, M]) Record() store.Record {
	record := m.record
	record.Assisted, record.Practice = m.play.Assisted, m.play.Practice
	if m.Level() > 0 {
		record.Effort = m.play.Effort
	}
	// Deals and moves are plain data, which cannot fail to marshal.
	record.Start, _ = json.Marshal(m.play.Deal)
	if m.cabinet.spell == nil {
		record.Moves, _ = json.Marshal(m.play.Moves)
	} else {
		record.Moves, _ = json.Marshal(m.cabinet.spell(m.play.Moves))
	}
	return record
}
