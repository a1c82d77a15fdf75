package ui

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"arcade/game"
	"arcade/screens/play"
	"arcade/ui/internal/store"
)

const classic = "classic"

func (a *app) newRecord(g about, harder bool) store.Record {
	now := a.Now()
	record := store.Record{
		ID:   now.UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:10]),
		Game: g.name, Mode: classic, Started: now.Truncate(time.Second),
	}
	if harder {
		record.Mode = g.harder.name
	}
	return record
}

func (g about) isHarder(record store.Record) bool {
	return record.Mode == g.harder.name && g.harder.name != ""
}
func (g about) hidesHint(record store.Record) bool { return g.harder.hidesHint && g.isHarder(record) }

func findGame(name string) (entry, bool) {
	for _, entry := range games() {
		if entry.facts().name == name {
			return entry, true
		}
	}
	return nil, false
}

func judge(record store.Record) (game.Result, error) {
	if entry, known := findGame(record.Game); known {
		return entry.judge(record)
	}
	return game.Result{}, store.ErrNewer
}

func (c cabinet[D, S, M]) decode(record store.Record) (*game.Play[D, S, M], error) {
	var deal D
	var moves []M
	var spelled string
	err := json.Unmarshal(record.Start, &deal)
	if c.read == nil {
		err = cmp.Or(err, json.Unmarshal(record.Moves, &moves))
	} else {
		err = cmp.Or(err, json.Unmarshal(record.Moves, &spelled))
		moves = c.read(spelled)
	}
	if err != nil {
		return nil, errors.New("its start or its moves cannot be read")
	}
	return game.Resume(deal, moves)
}

func (c cabinet[D, S, M]) movesMade(record store.Record) int { return len(c.restore(record).Moves) }

func (c cabinet[D, S, M]) judge(record store.Record) (game.Result, error) {
	current, err := c.decode(record)
	if err != nil || !current.Over() {
		return game.Result{}, err
	}
	if len(current.Moves) == 0 {
		return game.Result{}, errors.New("it is over with no move made")
	}
	return c.result(current), nil
}

// restore rebuilds a game that the store has judged.
func (c cabinet[D, S, M]) restore(record store.Record) *game.Play[D, S, M] {
	current, _ := c.decode(record)
	current.Assisted, current.Practice = record.Assisted, record.Practice
	return current
}

func (c cabinet[D, S, M]) save(a *app, record store.Record, current *game.Play[D, S, M]) {
	record.Assisted, record.Practice, record.Finished = current.Assisted, current.Practice, time.Time{}
	record.Start, _ = json.Marshal(current.Deal) // deals and moves are plain data
	if c.spell == nil {
		record.Moves, _ = json.Marshal(current.Moves)
	} else {
		record.Moves, _ = json.Marshal(c.spell(current.Moves))
	}
	if !current.Over() {
		a.store.Save(record)
	} else if len(current.Moves) > 0 { // a board with no legal pick was never played
		record.Finished = a.Now()
		a.store.Finish(record)
	}
}

func (c cabinet[D, S, M]) start(a *app, record store.Record, seed uint64) play.Screen {
	return c.screen(a, c.table(a, record, game.Begin(c.deal(seed, c.isHarder(record)))))
}

func (c cabinet[D, S, M]) resume(a *app, record store.Record) play.Screen {
	return c.screen(a, c.table(a, record, c.restore(record)))
}

// table ties a game on screen to the store.
func (c cabinet[D, S, M]) table(a *app, record store.Record, current *game.Play[D, S, M]) *play.Table[D, S, M] {
	table := &play.Table[D, S, M]{Play: current, Daily: record.Daily, HintLevel: c.hintLevel(a, record)}
	if c.isHarder(record) {
		table.Mode = record.Mode
	}
	table.Save = func() { c.save(a, record, table.Play) }
	table.SaveHint = func() { a.store.SaveHint(c.name, table.HintLevel) }
	// A daily has no other deal, and a game opened for review must not take the slot with one.
	if record.Daily != "" || !record.Finished.IsZero() {
		return table
	}
	table.Redeal = func() {
		a.store.Drop(record)
		record = a.newRecord(c.about, c.isHarder(record))
		table.Play = game.Begin(c.deal(a.Seed(), c.isHarder(record)))
		if c.hidesHint(record) {
			table.HintLevel = 0
		}
	}
	return table
}

// firstHint is the hint level until the player chooses one.
func (g about) firstHint(record store.Record) int {
	if g.hint == hintOn && !g.hidesHint(record) {
		return 1
	}
	return 0
}

func (g about) hintLevel(a *app, record store.Record) int {
	if level, chosen := a.store.Hint(g.name); chosen && g.hint != noHint && !g.hidesHint(record) {
		return level
	}
	return g.firstHint(record)
}
