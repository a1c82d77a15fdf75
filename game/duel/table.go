package duel

import (
	"slices"
	"time"

	"arcade/game"
)

// Table is one keyboard's place at a duel. The game lives behind it, and whoever
// shows the game only ever holds a copy.
type Table interface {
	// Standing is how things stand now. Another deal in it means that a new game has begun.
	Standing() Standing
	// Offer makes a move, or says in words fit to show why not.
	Offer(Move) error
	// Changed gets a value after any change that came from elsewhere. Several changes may
	// share one value, so a buffer of one is enough. It is never closed, and is nil where
	// this keyboard causes every change.
	Changed() <-chan struct{}
	// Close says that this keyboard has left.
	Close()
}

// Standing is a copy of all there is to show.
type Standing struct {
	Game Game
	// Players is indexed by side.
	Players [2]Player
	// Timed tells that the players have clocks.
	Timed bool
	// Paused, if not empty, is a sentence that says why no clock runs and no move is taken.
	Paused string
	// Ending is not nil if something outside the rules has ended the game.
	Ending *Ending
	// Series is the zero value for a game on its own.
	Series Series
	// Assisted tells of a hint or an undo, and Practice that the game was finished once before.
	Assisted, Practice bool
	// Notes go in the header.
	Notes []string
	// News is a sentence to show, such as that the other side wants a rematch.
	News string
	// Newcomer asks for the rules to be taught as they come up.
	Newcomer bool
}

// Player is who plays a side.
type Player struct {
	Name string
	// Here tells that this keyboard plays the side. For a watcher, neither is here.
	Here bool
	// Rival is which of the computer's this is, or 0 for a person.
	Rival Rival
	// Clock is the time that was left when the copy was made.
	Clock time.Duration
}

// Ending is an end by the clock, a dropped link or resigning.
type Ending struct {
	Loser Side
	// Void tells that the game counts for nobody, and has no loser.
	Void bool
	// Why is a sentence, such as "Ada ran out of time."
	Why string
}

// Series is a game's place in a match.
type Series struct {
	// Games is how many the match has.
	Games int
	// Earlier is how its finished games went for Leroy, without the one on the table.
	Earlier []game.Outcome
}

// Actions is what the keyboard may do besides move. What is nil is not offered. The
// functions change what is behind the table, and the screen then asks for the Standing.
type Actions struct {
	// Hint is told that the best move has been shown.
	Hint func()
	// Undo keeps only the first moves of a game under way. PlayOn does so from the review.
	Undo, PlayOn func(moves int)
	// Rematch asks for the match's next game or, after its last, for another match.
	Rematch func()
	// Challenge begins a match with another rival, to which a win invites.
	Challenge func(Rival)
	Resign    func()
}

// Over tells whether the game has ended, by the rules or otherwise.
func (s Standing) Over() bool { return s.Ending != nil || s.Game.Over() }

// TurnIsHere tells whether this keyboard is to move.
func (s Standing) TurnIsHere() bool {
	return !s.Over() && s.Paused == "" && s.Players[s.Game.Turn()].Here
}

// Outcome is how the game stands for a side. A void game is left Playing.
func (s Standing) Outcome(side Side) game.Outcome {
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

// LastMoveHere is the number of the move that an undo takes back: the last that this keyboard made.
func (s Standing) LastMoveHere() (number int, found bool) {
	for number := s.Game.Made() - 1; number >= 0; number-- {
		if s.Players[s.Game.Mover(number)].Here {
			return number, true
		}
	}
	return 0, false
}

// Honoured tells of the arcade's highest honour: a tie with the strongest rival, without help.
func (s Standing) Honoured() bool {
	return s.Players[Leora].Rival == Strongest && s.Outcome(Leroy) == game.Tied && !s.Assisted && !s.Practice
}

// GoesOn tells whether another game follows the one on the table.
func (m Series) GoesOn() bool { return len(m.Earlier)+1 < m.Games }

// Wins counts each side's games of the match, the one on the table included.
func (s Standing) Wins() (wins [2]int) {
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

// NextRival is the next rival, once the match against this one is won.
func (s Standing) NextRival() (next Rival, invited bool) {
	rival, wins := s.Players[Leora].Rival, s.Wins()
	beaten := s.Over() && !s.Series.GoesOn() && !s.Practice && wins[Leroy] > wins[Leora]
	return rival + 1, beaten && rival > 0 && rival < Strongest
}

// OwnSide is the side that the screen calls "you": the one that is played here, if just one is.
func (s Standing) OwnSide() (side Side, found bool) {
	if s.Players[Leora].Here {
		return Leora, !s.Players[Leroy].Here
	}
	return Leroy, s.Players[Leroy].Here
}

// IsYou reports whether a side is the only one played here.
func (s Standing) IsYou(side Side) bool {
	own, found := s.OwnSide()
	return found && own == side
}

// Winner is not found for a tie, or a game that is void or under way.
func (s Standing) Winner() (side Side, found bool) {
	if s.Outcome(Leora) == game.Won {
		return Leora, true
	}
	return Leroy, s.Outcome(Leroy) == game.Won
}
