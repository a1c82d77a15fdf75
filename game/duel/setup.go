package duel

import (
	"errors"
	"slices"
	"strconv"

	"arcade/game"
)

// Name is the game of a duel's record.
const Name = "duel"

// The opponents that are not a rival's number, as records name them.
const (
	AgainstFriend  = "friend"
	AgainstVisitor = "visitor"
)

// Friend stands in for a rival where two people share the keyboard.
const Friend Rival = 0

// SeriesLength lets each side open once.
const SeriesLength = 2

// Opponents is who can be played locally, as records and --against name them.
var Opponents = []string{"1", "2", "3", "4", "5", AgainstFriend}

// RivalNamed returns the rival that a record is against, or Friend for any person.
func RivalNamed(against string) Rival {
	number, _ := strconv.Atoi(against)
	return Rival(number)
}

// Against returns the rival's name in a record.
func (r Rival) Against() string {
	if r == Friend {
		return AgainstFriend
	}
	return strconv.Itoa(int(r))
}

// OpponentName returns the display name of a record's opponent.
func OpponentName(against string) string {
	if rival := RivalNamed(against); rival != Friend {
		return rival.Name()
	}
	return "a " + against
}

// Setup is a duel as a game.Deal: the cave, the opponent, and the game's place in a series.
type Setup struct {
	Deal
	// Rival comes from the record's header.
	Rival Rival `json:"-"`
	// Games is the length of the series, or 0 for a single game.
	Games int `json:"games,omitempty"`
	// Earlier has "won", "tied" or "lost" for Leroy, for each earlier game of the series.
	Earlier []string `json:"earlier,omitempty"`
	// Live is nil unless the game was against a visitor.
	Live *Live `json:"live,omitempty"`
}

// Live is what a game against a visitor has besides its moves.
type Live struct {
	// Side is the one that the record's owner played. In a local game that is always Leroy.
	Side     Side   `json:"side"`
	Opponent string `json:"opponent"`
	// Forfeit is the side that lost by the clock, by absence or by resigning, if one did.
	Forfeit *Side `json:"forfeit,omitempty"`
	// Length is the number of moves made. It comes from the record's moves.
	Length int `json:"-"`
}

// DecodeSetup reads the deal of a duel's record.
func DecodeSetup(record game.Record) (game.Deal, error) {
	if !slices.Contains(Opponents, record.Against) && record.Against != AgainstVisitor {
		return nil, game.ErrNewer
	}
	setup, err := game.Decode[Setup](record.Start)
	if err != nil {
		return nil, err
	}
	if (setup.Live != nil) != (record.Against == AgainstVisitor) {
		return nil, errNoSides
	}
	setup.Rival = RivalNamed(record.Against)
	if setup.Live != nil {
		moves, _ := game.Decode[[]int](record.Moves) // game.Restore reports moves that cannot be read
		setup.Live.Length = len(moves)
	}
	return setup, nil
}

var errNoSides = errors.New("it does not say who played which side")

// Check implements game.Deal.
func (s Setup) Check() error {
	if live := s.Live; live != nil && (!live.Side.valid() || live.Forfeit != nil && !live.Forfeit.valid()) {
		return errNoSides
	}
	single := s.Games == 0 && len(s.Earlier) == 0
	inSeries := s.Games == SeriesLength && len(s.Earlier) < s.Games && len(s.Series().Earlier) == len(s.Earlier)
	if !single && !inSeries {
		return errors.New("its place in its match cannot be read")
	}
	return s.check()
}

func (s Side) valid() bool { return s == Leroy || s == Leora }

// Series returns the game's place in its series.
func (s Setup) Series() Series {
	series := Series{Games: s.Games}
	for _, word := range s.Earlier {
		for _, outcome := range []game.Outcome{game.Won, game.Tied, game.Lost} {
			if outcome.String() == word {
				series.Earlier = append(series.Earlier, outcome)
			}
		}
	}
	return series
}

// Origin implements game.Deal.
func (s Setup) Origin() game.Origin { return game.Origin{Seed: s.Seed} }

// NewState implements game.Deal.
func (s Setup) NewState() game.State { return s.newState() }

func (s Setup) newState() *State { return &State{Game: NewGame(s.Deal), setup: s} }

// Result implements game.Deal.
func (s Setup) Result(moves []int) game.Result {
	end := game.Replay(s.newState(), moves)
	if end.forfeited() {
		return game.Result{Outcome: end.Outcome(), Text: end.Outcome().String() + " by forfeit"}
	}
	return end.Game.Result(end.ownSide())
}

// State is a duel as a game.State. Its outcome is that of the record's owner.
type State struct {
	Game  Game
	setup Setup
}

// Apply takes a chest for the side to move.
func (s *State) Apply(chest int) error { return s.Game.Play(Move{s.Game.MoveCount(), chest}) }

// Reply implements game.Opponent. The rival plays Leora.
func (s *State) Reply() (chest int, due bool) {
	if s.setup.Rival == Friend || s.Game.Turn() != Leora {
		return 0, false
	}
	return s.setup.Rival.Move(s.Game).Chest, true
}

// Outcome implements game.State.
func (s *State) Outcome() game.Outcome {
	switch {
	case !s.forfeited():
		return s.Game.Outcome(s.ownSide())
	case *s.setup.Live.Forfeit == s.ownSide():
		return game.Lost
	}
	return game.Won
}

func (s *State) ownSide() Side {
	if s.setup.Live != nil {
		return s.setup.Live.Side
	}
	return Leroy
}

func (s *State) forfeited() bool {
	live := s.setup.Live
	return live != nil && live.Forfeit != nil && s.Game.MoveCount() == live.Length
}

// OpponentsMet lists the opponents for a table of results. Visitors are left out until one has been played.
func OpponentsMet(progress *game.Progress) []string {
	if progress.Duels[AgainstVisitor].Played == 0 {
		return Opponents
	}
	return append(slices.Clone(Opponents), AgainstVisitor)
}
