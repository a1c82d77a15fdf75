package hall

import (
	"errors"
	"slices"
	"time"

	"arcade/game/duel"
)

// Table is one visit's place at a live duel, as a player or a watcher.
type Table struct {
	visitor *Visitor
	contest *contest
	// seat is nil for a watcher.
	seat   *seat
	wake   chan struct{}
	closed bool
}

// State is a copy of how a live duel stands.
type State struct {
	Game duel.Game
	// Players is indexed by side.
	Players [2]Player
	// Begun is false until both sides have sat down.
	Begun, Over, Rated bool
	// Ending is nil unless something outside the rules has ended the game.
	Ending   *Ending
	Watchers int
	// Unsaved means that the result could not be written yet.
	Unsaved bool
}

// Player is one side of a State.
type Player struct {
	Name  string
	Clock time.Duration
	// Local tells that this table plays the side.
	Local, Away, WantsAgain bool
	// Rating includes Gained, which is what a rated game has moved it by.
	Rating, Gained int
}

// Answer sits down at the duel that the visit has been called to. With none, it gives nil.
func (v *Visitor) Answer() *Table {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	if !v.isCalled() {
		return nil
	}
	return v.sit(v.called.contest, v.called)
}

// Join goes back to one of the visitor's own duels, or watches anyone else's.
func (v *Visitor) Join(id ID) (*Table, error) {
	h := v.hall
	h.mutex.Lock()
	defer h.mutex.Unlock()
	i := slices.IndexFunc(h.contests, func(c *contest) bool { return c.id == id })
	if i < 0 || v.left {
		return nil, errors.New("that duel is over")
	}
	return v.sit(h.contests[i], v.seatIn(h.contests[i:i+1])), nil
}

// sit allows a seat several tables, because a player may be back before the server has
// noticed that the old link is dead.
func (v *Visitor) sit(c *contest, s *seat) *Table {
	c.endIfLate()
	if s != nil {
		v.called = nil
		v.stopSeeking()
	}
	table := &Table{visitor: v, contest: c, seat: s, wake: make(chan struct{}, 1)}
	v.tables, c.tables = append(v.tables, table), append(c.tables, table)
	c.update()
	return table
}

// lock is used as: defer t.lock()().
func (t *Table) lock() (unlock func()) {
	t.contest.hall.mutex.Lock()
	return t.contest.hall.mutex.Unlock
}

// Watching tells that the table plays neither side.
func (t *Table) Watching() bool { return t.seat == nil }

// Changed gets a value after any change of the State.
func (t *Table) Changed() <-chan struct{} { return t.wake }

// State is how the duel stands now. If it has just ended, State waits until the result has been written.
func (t *Table) State() State {
	defer t.lock()()
	c := t.contest
	for c.saving != nil {
		saved := c.saving
		c.hall.mutex.Unlock()
		<-saved
		c.hall.mutex.Lock()
	}
	state := State{Game: c.game, Begun: c.begun, Over: c.over, Rated: c.rated(), Ending: c.ending, Unsaved: c.over && c.unsaved}
	for side, s := range c.seats {
		state.Players[side] = Player{
			Name: s.person.Name, Clock: s.timeLeft(), Local: s == t.seat, Away: s.empty(), WantsAgain: s.wantsAgain,
			Rating: s.person.Rating, Gained: s.gained,
		}
	}
	for _, table := range c.tables {
		if table.Watching() {
			state.Watchers++
		}
	}
	return state
}

// Play makes a move, or says in words fit to show why not.
func (t *Table) Play(move duel.Move) error {
	defer t.lock()()
	c := t.contest
	c.endIfLate()
	switch {
	case t.Watching() || t.closed:
		return errors.New("you are only watching")
	case c.over:
		return errors.New("the game is over")
	case !c.begun:
		return errors.New("the other side has yet to sit down")
	case c.game.Turn() != t.seat.side:
		return errors.New("it is not your turn")
	}
	left := t.seat.timeLeft()
	if err := c.game.Play(move); err != nil {
		return err
	}
	t.seat.clock, c.turnBegan = left, time.Now()
	if c.game.Over() {
		c.end(nil)
	} else {
		c.update()
	}
	return nil
}

// Resign loses the game, or calls it off if it has not begun.
func (t *Table) Resign() {
	defer t.lock()()
	c := t.contest
	c.endIfLate()
	switch {
	case t.Watching() || t.closed || c.over:
	case c.begun:
		c.end(&Ending{Resigned, t.seat.side})
	default:
		c.end(&Ending{NeverCame, t.seat.side})
	}
}

// Again asks for a rematch. It begins, with the other opener, on the deal of whoever asks second.
func (t *Table) Again(deal duel.Deal) {
	defer t.lock()()
	c := t.contest
	if t.Watching() || t.closed || !c.over || c.saving != nil || c.hall.closed {
		return
	}
	t.seat.wantsAgain = true
	if !t.seat.opposite().wantsAgain {
		c.update()
		return
	}
	deal.Opener = c.game.Deal().Opener.Other()
	c.deal(deal, false)
}

// Close leaves the table. A player has Grace to come back to a game under way.
func (t *Table) Close() {
	defer t.lock()()
	t.close()
}

func (t *Table) close() {
	if t.closed {
		return
	}
	t.closed = true
	c, v, s := t.contest, t.visitor, t.seat
	v.tables, c.tables = without(v.tables, t), without(c.tables, t)
	if s != nil && s.empty() {
		s.emptySince, s.wantsAgain = time.Now(), false
		if !c.begun && !c.over {
			c.end(&Ending{NeverCame, s.side})
		}
	}
	c.update()
}
