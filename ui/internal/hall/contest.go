package hall

import (
	"slices"
	"time"

	"arcade/game"
	"arcade/game/duel"
)

const (
	// ClockTime is how long each side has for all of its moves.
	ClockTime = 3 * time.Minute
	// Grace is how long a seat may stay empty.
	Grace = time.Minute
)

// Ending is an end that the duel's rules did not bring.
type Ending struct {
	Cause Cause
	// Side is who caused it, where one side did.
	Side duel.Side
}

// Cause is why a duel ended early.
type Cause string

// By the first three, Ending.Side loses. After the others the duel counts for nobody.
const (
	OutOfTime  Cause = "out of time"
	StayedAway Cause = "stayed away"
	Resigned   Cause = "resigned"
	NeverCame  Cause = "never came"
	BothLeft   Cause = "both left"
	ShutDown   Cause = "shut down"
)

// Void tells that the duel counts for nobody.
func (e Ending) Void() bool {
	return e.Cause == NeverCame || e.Cause == BothLeft || e.Cause == ShutDown
}

// contest is a live duel, and then each rematch. It has begun once both sides have sat
// down. From then on the clock of the side to move always runs, even while its seat is
// empty, so that leaving buys no time to think. One timer waits for whatever runs out first.
type contest struct {
	hall  *Hall
	id    ID
	room  string
	seats [2]*seat
	// tables is everyone who is shown the duel: players and watchers.
	tables []*Table

	game        duel.Game
	given       bool
	dealt       time.Time
	begun, over bool
	ending      *Ending
	turnBegan   time.Time
	timer       *time.Timer
	// saving is not nil while the result is being written, and is then closed. unsaved means that this failed.
	saving  chan struct{}
	unsaved bool
}

// seat is one side of a contest. It belongs to a person and not to a visit, so it outlasts a dropped link.
type seat struct {
	contest *contest
	side    duel.Side
	person  *person
	// clock is the time that was left when the turn began.
	clock      time.Duration
	emptySince time.Time
	wantsAgain bool
	// gained is what the last game did to the rating.
	gained int
}

func (s *seat) opposite() *seat { return s.contest.seats[s.side.Other()] }

func (s *seat) empty() bool {
	return !slices.ContainsFunc(s.contest.tables, func(t *Table) bool { return t.seat == s })
}

func (s *seat) timeLeft() time.Duration {
	if c := s.contest; c.begun && !c.over && c.game.Turn() == s.side {
		return max(0, s.clock-time.Since(c.turnBegan))
	}
	return s.clock
}

func (c *contest) rated() bool {
	leroy, leora := c.seats[duel.Leroy].person, c.seats[duel.Leora].person
	return !c.given && !leroy.guest() && !leora.guest() && leroy != leora
}

// deal puts a new game on the table.
func (c *contest) deal(deal duel.Deal, given bool) {
	c.game, c.given, c.dealt = duel.NewGame(deal), given, c.hall.now()
	c.begun, c.over, c.ending = false, false, nil
	for _, s := range c.seats {
		s.clock, s.emptySince, s.wantsAgain, s.gained = ClockTime, time.Now(), false, 0
	}
	c.hall.contests = append(c.hall.contests, c)
	c.hall.stir()
	c.update()
}

// update follows every change. It starts the clocks once both sides are there, sets the timer, and wakes the tables.
func (c *contest) update() {
	if !c.over && !c.begun && !c.seats[duel.Leroy].empty() && !c.seats[duel.Leora].empty() {
		c.begun, c.turnBegan = true, time.Now()
		c.hall.log.Info("duel begun", "duel", c.id, "leroy", c.seats[duel.Leroy].person.Name, "leora", c.seats[duel.Leora].person.Name, "rated", c.rated())
	}
	if c.timer != nil {
		c.timer.Stop()
	}
	if !c.over {
		wait, _ := c.nextEnding()
		c.timer = time.AfterFunc(wait, func() {
			c.hall.mutex.Lock()
			defer c.hall.mutex.Unlock()
			c.endIfLate()
		})
	}
	for _, table := range c.tables {
		nudge(table.wake)
	}
}

// nextEnding is how the duel will end, and how soon, if nobody does anything.
func (c *contest) nextEnding() (wait time.Duration, ending Ending) {
	mover := c.seats[c.game.Turn()]
	wait, ending = mover.timeLeft(), Ending{OutOfTime, mover.side}
	for _, s := range c.seats {
		graceLeft := Grace - time.Since(s.emptySince)
		if !s.empty() || graceLeft >= wait {
			continue
		}
		wait, ending = graceLeft, Ending{StayedAway, s.side}
		if !c.begun {
			ending.Cause = NeverCame
		} else if s.opposite().empty() { // most likely it was the server's link that dropped
			ending.Cause = BothLeft
		}
	}
	return wait, ending
}

// endIfLate also comes before each move, which may reach the mutex sooner than the timer does.
func (c *contest) endIfLate() {
	if wait, ending := c.nextEnding(); !c.over && wait <= 0 {
		c.end(&ending)
	}
}

// end is given nil if the rules have ended the game.
func (c *contest) end(ending *Ending) {
	h := c.hall
	for _, s := range c.seats {
		s.clock = s.timeLeft()
	}
	c.over, c.ending = true, ending
	h.contests = without(h.contests, c)
	h.stir()
	if ending != nil && ending.Void() {
		h.log.Info("duel called off", "duel", c.id, "cause", ending.Cause)
	} else {
		c.count()
	}
	for _, s := range c.seats {
		h.forgetIfGone(s.person)
	}
	c.update()
}

// outcome is how a game that counts has ended for a side.
func (c *contest) outcome(side duel.Side) game.Outcome {
	switch {
	case c.ending == nil:
		return c.game.Outcome(side)
	case c.ending.Side == side:
		return game.Lost
	}
	return game.Won
}
