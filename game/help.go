package game

import "errors"

// This file is the part of Match that charges for help. Help is stored before the
// method returns, so killing the program cannot make a hint or an undo free.

var (
	errNotAllowed = errors.New("that is not allowed in this game")
	errNoMove     = errors.New("there is no move to take back")
)

// Allows reports whether help with this penalty is available now.
func (m *Match) Allows(penalty Penalty) bool {
	if penalty == AfterResult {
		return !m.Counts()
	}
	return penalty != Never
}

// Forfeits reports whether help with this penalty would lose the match.
func (m *Match) Forfeits(penalty Penalty) bool { return penalty == Forfeit && m.Counts() }

// charge is the first step of every kind of help.
func (m *Match) charge(penalty Penalty) error {
	switch {
	case m.CatchUp():
		return ErrCaughtUp
	case !m.Allows(penalty):
		return errNotAllowed
	case m.Forfeits(penalty):
		m.GaveUp = true
		m.Save()
	}
	return nil
}

// HintShown returns the level of hint to show now, or 0 for none.
func (m *Match) HintShown() int {
	if m.Over() || !m.Allows(m.Policy().Hint) {
		return 0
	}
	return m.HintLevel
}

// Hint charges for a hint that the caller is about to show.
func (m *Match) Hint() error {
	if err := m.charge(m.Policy().Hint); err != nil {
		return err
	}
	m.markHinted()
	if m.inSlot || len(m.Moves) > 0 { // a new game replaces the saved one only at its first move
		m.Save()
	}
	m.flush()
	return nil
}

// CycleHint goes to the next of so many levels of hint, of which the first is off.
func (m *Match) CycleHint(levels int) error {
	if m.HintLevel == 0 {
		if err := m.Hint(); err != nil {
			return err
		}
	}
	m.HintLevel = (m.HintLevel + 1) % levels
	return nil
}

func (m *Match) markHinted() { m.Assisted, m.Hinted = true, true }

// hidePuzzleHint is called when the position changes: a puzzle's hint is for one position.
func (m *Match) hidePuzzleHint() {
	if m.Policy().Puzzle {
		m.HintLevel = 0
	}
}

// CanUndo reports whether a move may be taken back now.
func (m *Match) CanUndo() bool { return len(m.Moves) > 0 && m.Allows(m.Policy().Undo) }

// Undo takes back the player's last move, and any replies to it.
func (m *Match) Undo() error {
	n := len(m.Moves) - 1
	for n >= 0 && isReplyDue(m.At(n)) {
		n--
	}
	return m.UndoTo(n)
}

func isReplyDue(state State) bool {
	opponent, found := state.(Opponent)
	if !found {
		return false
	}
	_, due := opponent.Reply()
	return due
}

// UndoTo keeps only the first n moves.
func (m *Match) UndoTo(n int) error {
	return m.rewind(n, m.Policy().Undo, func() { m.Undone = true })
}

// Retry starts the deal over, as another try.
func (m *Match) Retry() error {
	return m.rewind(0, m.Policy().Retry, func() { m.Retries = min(m.Retries+1, MaxRetries) })
}

func (m *Match) rewind(n int, penalty Penalty, mark func()) error {
	if n < 0 || n >= len(m.Moves) {
		return errNoMove
	}
	if err := m.charge(penalty); err != nil {
		return err
	}
	m.Practice = m.Practice || m.HasResult()
	m.Assisted = true
	mark()
	m.State, m.Moves = m.At(n), m.Moves[:n]
	m.playReplies()
	m.hidePuzzleHint()
	m.Save()
	m.flush()
	return nil
}

// GiveUp ends a puzzle with no stars. Its answer may then be shown.
func (m *Match) GiveUp() error { return m.charge(Forfeit) }

// Abandon drops the match to make way for another deal.
func (m *Match) Abandon() error {
	if err := m.charge(m.Policy().AnotherDeal); err != nil {
		return err
	}
	if m.Store != nil {
		m.Store.Delete(m.Record())
	}
	return nil
}
