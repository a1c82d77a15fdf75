package game

import (
	"errors"
	"fmt"
)

// Match is one deal being played. Screens and line mode read its fields, and change it
// only through its methods. Each method first catches up with other copies of the
// program, then applies the Policy, and then saves.
type Match struct {
	Header
	Deal  Deal
	Moves []int
	State State

	// HintLevel is the level of hint that the player has chosen, or 0 for none.
	HintLevel int
	// HandMade means that flags changed the deal, so its seed does not reproduce it.
	HandMade bool
	// Rating is the player's rating before this deal. It is nil outside rated play.
	Rating *Rating

	// Store is nil for a match that is never saved.
	Store Store
	// ResultOnly stores the result but no unfinished game, which leaves the saved one alone.
	ResultOnly bool
	// OnSave and OnCatchUp, if not nil, are called after the match was saved, and after
	// it took over the moves of another copy of the program.
	OnSave, OnCatchUp func()

	// stored is the record as this match last loaded or saved it.
	stored Record
	// inSlot is set while the store holds the match as an unfinished game.
	inSlot bool
	// wonFirstTry outlasts any practice that follows the result.
	wonFirstTry bool
}

var errOver = errors.New("the game is over")

// NewMatch starts a match on a deal that passes its Check.
func NewMatch(header Header, deal Deal) *Match {
	m := &Match{Header: header, Deal: deal, State: deal.NewState()}
	m.playReplies()
	m.stored = m.Record()
	return m
}

// Level returns a puzzle's level, or 0.
func (m *Match) Level() int { return m.Deal.Origin().Level }

// At returns a separate state: the position after the first n moves.
func (m *Match) At(n int) State { return Replay(m.Deal.NewState(), m.Moves[:n]) }

// Over reports whether the current try has ended, whether or not that is the result.
func (m *Match) Over() bool { return m.State.Outcome() != Playing }

// HasResult reports whether the match has reached an end that is recorded. A lost try
// at an unrated puzzle is not one.
func (m *Match) HasResult() bool {
	if m.State.Outcome() == Won || m.Over() && m.Policy().LossCounts {
		return true
	}
	return m.GaveUp && !m.Practice
}

// Counts reports whether the match is still on its way to its first result.
func (m *Match) Counts() bool { return !m.Practice && !m.HasResult() }

// Result returns the zero value until the match has a result.
func (m *Match) Result() Result {
	switch {
	case !m.HasResult():
		return Result{}
	case !m.Policy().Puzzle:
		return m.Deal.Result(m.Moves)
	case m.State.Outcome() == Won:
		result := m.Deal.Result(m.Moves)
		result.Level, result.Stars = m.Level(), m.Stars()
		result.Text = fmt.Sprintf("level %d solved", m.Level())
		return result
	case m.GaveUp:
		return Result{Outcome: Lost, Level: m.Level(), Text: fmt.Sprintf("level %d given up", m.Level())}
	}
	return Result{Outcome: Lost, Level: m.Level(), Text: fmt.Sprintf("level %d not solved", m.Level())}
}

// RatingAfter returns the rating once a rated deal has had its result.
func (m *Match) RatingAfter() Rating { return m.Rating.After(m.wonFirstTry) }

// SeedIsSecret reports whether a puzzle's seed must stay hidden. With it, the puzzle
// could be solved by hints in another window.
func (m *Match) SeedIsSecret() bool { return m.Policy().Puzzle && !m.Given && m.Counts() }

// Move makes a move, or returns an error fit to show.
func (m *Match) Move(move int) error {
	if m.CatchUp() {
		return ErrCaughtUp
	}
	hinted := m.HintShown() > 0
	if err := m.apply(move); err != nil {
		return err
	}
	m.playReplies()
	m.Practice = m.Practice || m.GaveUp
	if hinted {
		m.markHinted()
	}
	m.hidePuzzleHint()
	m.Save()
	return nil
}

func (m *Match) apply(move int) error {
	if m.Over() {
		return errOver
	}
	if err := m.State.Apply(move); err != nil {
		return err
	}
	m.Moves = append(m.Moves, move)
	return nil
}

func (m *Match) playReplies() {
	opponent, found := m.State.(Opponent)
	for found && !m.Over() {
		move, due := opponent.Reply()
		if !due || m.apply(move) != nil {
			return
		}
	}
}
