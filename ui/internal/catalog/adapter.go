package catalog

import (
	"encoding/json"
	"errors"
	"io"

	"arcade/game"
	"arcade/screens/play"
	"arcade/ui/internal/line"
	"arcade/ui/internal/option"
	"arcade/ui/internal/store"
)

// adapter is what a Game needs of its core, with the core's own types hidden.
type adapter interface {
	dealOptions() []option.Option
	hasLineMode() bool
	begin(*Game, store.Record, DealSpec) Match
	restore(*Game, store.Record) (Match, error)
}

// typedAdapter is the one implementation of adapter: a game's functions, in the types
// of its deal D, its state S and its move M.
type typedAdapter[D game.Deal[S, M], S game.State[M], M comparable] struct {
	deal func(DealSpec) D
	// specOf gives back the seed and the level of a deal.
	specOf func(D) DealSpec
	result func(*game.Play[D, S, M]) game.Result
	screen func(*play.Table[D, S, M]) play.Screen

	// The rest is nil where a game has no such thing.

	playLines func(*line.Console, *game.Play[D, S, M]) error
	// options gives the flags that change a deal.
	options func(*D) []option.Option
	// encodeDeal writes a puzzle as JSON.
	encodeDeal func(*json.Encoder, D) error
	// writeTrackerFile exports a game.
	writeTrackerFile func(to io.Writer, state S, title string) error
	// movesToText and movesFromText store the moves as one text in place of a JSON
	// list, which for a long game is easier on the eye and quicker to load.
	movesToText   func([]M) string
	movesFromText func(string) []M
}

func (a *typedAdapter[D, S, M]) hasLineMode() bool { return a.playLines != nil }

func (a *typedAdapter[D, S, M]) dealOptions() []option.Option { return a.optionsOf(new(D)) }

func (a *typedAdapter[D, S, M]) optionsOf(deal *D) []option.Option {
	if a.options == nil {
		return nil
	}
	return a.options(deal)
}

func (a *typedAdapter[D, S, M]) begin(g *Game, record store.Record, spec DealSpec) Match {
	spec.harder = g.IsHarder(record)
	deal := a.deal(spec)
	for _, flag := range a.optionsOf(&deal) {
		if value, given := spec.Flags[flag.Name]; given {
			_ = flag.Set(value) // it was checked when the flag was parsed
		}
	}
	return a.newMatch(g, record, game.Begin(deal))
}

func (a *typedAdapter[D, S, M]) restore(g *Game, record store.Record) (Match, error) {
	var deal D
	moves, err := a.decodeMoves(record.Moves)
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
	return a.newMatch(g, record, play), nil
}

func (a *typedAdapter[D, S, M]) newMatch(g *Game, record store.Record, play *game.Play[D, S, M]) Match {
	play.Assisted, play.Practice, play.Effort = record.Assisted, record.Practice, record.Effort
	play.Level, play.Rules = a.specOf(play.Deal).Level, record.Rules()
	return &match[D, S, M]{adapter: a, game: g, record: record, play: play}
}

func (a *typedAdapter[D, S, M]) decodeMoves(stored json.RawMessage) (moves []M, err error) {
	if a.movesFromText == nil {
		err = store.Decode(stored, &moves)
		return moves, err
	}
	var text string
	err = json.Unmarshal(stored, &text)
	return a.movesFromText(text), err
}

// encodeMoves cannot fail, since moves are plain data.
func (a *typedAdapter[D, S, M]) encodeMoves(moves []M) (stored json.RawMessage) {
	if a.movesToText == nil {
		stored, _ = json.Marshal(moves)
	} else {
		stored, _ = json.Marshal(a.movesToText(moves))
	}
	return stored
}
