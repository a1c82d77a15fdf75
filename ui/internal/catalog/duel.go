package catalog

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"arcade/game"
	"arcade/game/duel"
	duelscreen "arcade/screens/duel"
	"arcade/ui/internal/store"
)

// DuelName is the game of every duel's record, and so names the slot.
const DuelName = "duel"

// What a record is against, where that is no rival's number.
const (
	AgainstFriend  = "friend"
	AgainstVisitor = "visitor"
)

// GamesInAMatch lets each side open once.
const GamesInAMatch = 2

// Opponents is who can be played at home, as records and --against name them.
func Opponents() []string { return []string{"1", "2", "3", "4", "5", AgainstFriend} }

// RivalOf is the rival that a record is against, or 0 for a person.
func RivalOf(against string) duel.Rival {
	number, _ := strconv.Atoi(against)
	return duel.Rival(number)
}

// Against is how a record names a rival or, for 0, the friend.
func Against(rival duel.Rival) string {
	if rival == duelscreen.Friend {
		return AgainstFriend
	}
	return strconv.Itoa(int(rival))
}

// Duel is one stored game for two. It stands beside the catalogue's games, which are all for one.
type Duel struct {
	// Header is the record without its start and its moves.
	Header store.Record
	Game   duel.Game
	Match  duelscreen.Match
	// Live is nil unless the game was against a visitor.
	Live *LiveDuel
}

// LiveDuel is what a game against a visitor has besides its moves.
type LiveDuel struct {
	// Side is the one that the record's owner played. At home that is always Leroy.
	Side     duel.Side `json:"side"`
	Opponent string    `json:"opponent"`
	// Forfeit is the side that lost by the clock, by absence or by resigning, if one did.
	Forfeit *duel.Side `json:"forfeit,omitempty"`
}

// duelStart is a record's start.
type duelStart struct {
	duel.Deal
	Games int `json:"games,omitempty"`
	// Earlier has "won", "tied" or "lost" for Leroy, for each earlier game of the match.
	Earlier []string  `json:"earlier,omitempty"`
	Live    *LiveDuel `json:"live,omitempty"`
}

// NewDuel starts the record of a game against one of the Opponents, or AgainstVisitor.
func NewDuel(against string, g duel.Game, now time.Time) Duel {
	header := NewRecord(DuelName, store.DuelMode, store.CavesVersion, now)
	header.Against = against
	return Duel{Header: header, Game: g}
}

// Record is the duel as it is stored.
func (d Duel) Record() store.Record {
	start := duelStart{Deal: d.Game.Deal(), Games: d.Match.Games, Live: d.Live}
	for _, outcome := range d.Match.Earlier {
		start.Earlier = append(start.Earlier, outcome.String())
	}
	record := d.Header
	// Both are plain data, which cannot fail to marshal.
	record.Start, _ = json.Marshal(start)
	record.Moves, _ = json.Marshal(d.Game.Taken())
	return record
}

// ResumeDuel rebuilds the duel of a record that came from the store, and so has been judged.
func ResumeDuel(record store.Record) Duel {
	d, err := restoreDuel(record)
	if err != nil {
		panic(fmt.Sprint("the store let a bad record through: ", err))
	}
	return d
}

// knowsDuel reports whether this release would have written a record so.
func knowsDuel(record store.Record) bool {
	knowsOpponent := slices.Contains(Opponents(), record.Against) || record.Against == AgainstVisitor
	return knowsOpponent && record.Mode == store.DuelMode && record.Version == store.CavesVersion &&
		record.Daily == "" && record.Effort == game.Effort{}
}

func restoreDuel(record store.Record) (d Duel, err error) {
	var start duelStart
	var chests []int
	err = errors.Join(store.Decode(record.Start, &start), store.Decode(record.Moves, &chests))
	if errors.Is(err, store.ErrNewer) || !knowsDuel(record) {
		return Duel{}, store.ErrNewer
	}
	if err != nil {
		return Duel{}, errors.New("its start or its moves cannot be read")
	}
	if (start.Live != nil) != (record.Against == AgainstVisitor) || start.Live != nil && !start.Live.sound() {
		return Duel{}, errors.New("it does not say who played which side")
	}
	d = Duel{Header: record, Live: start.Live}
	if d.Match, err = start.match(); err != nil {
		return Duel{}, err
	}
	d.Game, err = duel.Resume(start.Deal, chests)
	return d, err
}

func (l LiveDuel) sound() bool {
	isSide := func(side duel.Side) bool { return side == duel.Leroy || side == duel.Leora }
	return isSide(l.Side) && (l.Forfeit == nil || isSide(*l.Forfeit))
}

func (s duelStart) match() (duelscreen.Match, error) {
	match := duelscreen.Match{Games: s.Games}
	for _, word := range s.Earlier {
		for _, outcome := range []game.Outcome{game.Won, game.Tied, game.Lost} {
			if outcome.String() == word {
				match.Earlier = append(match.Earlier, outcome)
			}
		}
	}
	alone := s.Games == 0 && len(s.Earlier) == 0
	inMatch := s.Games == GamesInAMatch && len(s.Earlier) < s.Games && len(match.Earlier) == len(s.Earlier)
	if !alone && !inMatch {
		return duelscreen.Match{}, errors.New("its place in its match cannot be read")
	}
	return match, nil
}

func judgeDuel(record store.Record) (game.Result, error) {
	d, err := restoreDuel(record)
	switch {
	case err != nil:
		return game.Result{}, err
	case d.Live == nil:
		return d.Game.Result(duel.Leroy), nil
	case d.Live.Forfeit == nil:
		return d.Game.Result(d.Live.Side), nil
	case *d.Live.Forfeit == d.Live.Side:
		return game.Result{Outcome: game.Lost, Text: "lost by forfeit"}, nil
	}
	return game.Result{Outcome: game.Won, Text: "won by forfeit"}, nil
}
