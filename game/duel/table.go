package duel

import (
	"slices"
	"time"

	"arcade/game"
)

// Table connects a user interface to a duel, which may be local or on a server. The table owns the
// game, and the interface only sees snapshots of it.
type Table interface {
	// Snapshot returns the current state. A different deal means that a new game has begun.
	Snapshot() Snapshot
	// Play makes a move, or returns an error to show the player.
	Play(Move) error
	// Changed receives a value after any change made elsewhere. Several changes may share one value. The
	// channel is never closed, and is nil for a local game.
	Changed() <-chan struct{}
	// Close leaves the table.
	Close()
}

// Snapshot is a copy of everything that is shown of a duel.
type Snapshot struct {
	Game Game
	// Players is indexed by side.
	Players [2]Player
	// Timed means that the players have clocks.
	Timed bool
	// Paused, if not empty, is a sentence that says why the clocks are stopped and no move is accepted.
	Paused string
	// Ending is not nil if something outside the rules has ended the game.
	Ending *Ending
	// Series is the zero value for a single game.
	Series Series
	// Assisted means that a hint or an undo was used. Practice means that the game already has a result.
	Assisted, Practice bool
	// Notes go in the header.
	Notes []string
	// News is a sentence to show, such as that the other side wants a rematch.
	News string
	// NoRematch means that Actions.Rematch would do nothing now.
	NoRematch bool
	// Newcomer turns on the tips that explain the rules.
	Newcomer bool
}

// Player describes one side.
type Player struct {
	Name string
	// Local means that the side is played at this table. For a spectator, neither side is.
	Local bool
	// Rival is 0 for a person.
	Rival Rival
	// Clock is the time left when the snapshot was taken.
	Clock time.Duration
}

// Ending describes a game that was cut short, as by the clock or a resignation.
type Ending struct {
	Loser Side
	// Void means that the game does not count, and has no loser.
	Void bool
	// Reason is a sentence, such as "Ada ran out of time."
	Reason string
}

// Series is a game's place in a match of several games.
type Series struct {
	// Games is the length of the match.
	Games int
	// Earlier has Leroy's outcome in each game before the current one.
	Earlier []game.Outcome
}

// Actions is what a player may do besides moving. A nil function is not offered. After calling one,
// take a new Snapshot.
type Actions struct {
	// Hint records that the best move was shown.
	Hint func()
	// Undo truncates a game in progress to the given number of moves. PlayOn does so from the review.
	Undo, PlayOn func(moves int)
	// Rematch asks for the match's next game or, after its last, for another match.
	Rematch func()
	// Challenge starts a match against another rival.
	Challenge func(Rival)
	Resign    func()
}

// Over reports whether the game has ended, by the rules or otherwise.
func (s Snapshot) Over() bool { return s.Ending != nil || s.Game.Over() }

// IsLocalTurn reports whether this table may move now.
func (s Snapshot) IsLocalTurn() bool {
	return !s.Over() && s.Paused == "" && s.Players[s.Game.Turn()].Local
}

// Outcome returns the outcome for a side. It is Playing for a void game.
func (s Snapshot) Outcome(side Side) game.Outcome {
	switch {
	case s.Ending == nil:
		return s.Game.Outcome(side)
	case s.Ending.Void:
		return game.Playing
	case s.Ending.Loser == side:
		return game.Lost
	}
	return game.Won
}

// LastLocalMove returns the index of the last move made at this table, which is the one to undo.
func (s Snapshot) LastLocalMove() (number int, found bool) {
	for number := s.Game.MoveCount() - 1; number >= 0; number-- {
		if s.Players[s.Game.Mover(number)].Local {
			return number, true
		}
	}
	return 0, false
}

// EarnedHonour reports whether the player tied with the strongest rival without help.
func (s Snapshot) EarnedHonour() bool {
	return s.Players[Leora].Rival == Strongest && s.Outcome(Leroy) == game.Tied && !s.Assisted && !s.Practice
}

// HasNext reports whether another game follows the current one.
func (s Series) HasNext() bool { return len(s.Earlier)+1 < s.Games }

// Wins returns the games that each side has won in the match, including the current one.
func (s Snapshot) Wins() (wins [2]int) {
	for _, outcome := range append(slices.Clone(s.Series.Earlier), s.Outcome(Leroy)) {
		switch outcome {
		case game.Won:
			wins[Leroy]++
		case game.Lost:
			wins[Leora]++
		}
	}
	return wins
}

// NextRival returns the next stronger rival, if the match against this one has been won.
func (s Snapshot) NextRival() (next Rival, found bool) {
	rival, wins := s.Players[Leora].Rival, s.Wins()
	beaten := s.Over() && !s.Series.HasNext() && !s.Practice && wins[Leroy] > wins[Leora]
	return rival + 1, beaten && rival > 0 && rival < Strongest
}

// OwnSide returns the side that the screen calls "you". There is one only if exactly one side is local.
func (s Snapshot) OwnSide() (side Side, found bool) {
	if s.Players[Leora].Local {
		return Leora, !s.Players[Leroy].Local
	}
	return Leroy, s.Players[Leroy].Local
}

// IsYou reports whether a side is the only one played here.
func (s Snapshot) IsYou(side Side) bool {
	own, found := s.OwnSide()
	return found && own == side
}

// Winner returns the winning side. There is none in a tied, void or unfinished game.
func (s Snapshot) Winner() (side Side, found bool) {
	if s.Outcome(Leora) == game.Won {
		return Leora, true
	}
	return Leroy, s.Outcome(Leroy) == game.Won
}
