package hall

import (
	"slices"
	"time"

	"arcade/game"
	"arcade/game/duel"
	"arcade/game/live"
)

const (
	// clockTime is how long each side has for all of its moves.
	clockTime = 3 * time.Minute
	// gracePeriod is how long a seat may stay empty.
	gracePeriod = time.Minute
)

// ending describes a duel that was cut short.
type ending struct {
	cause endCause
	// side is the side that caused it, if one did.
	side duel.Side
}

// endCause is why a duel was cut short.
type endCause string

// With the first three causes, ending.side loses if both sides have moved. Otherwise the duel is void.
const (
	outOfTime endCause = "out of time"
	abandoned endCause = "stayed away"
	resigned  endCause = "resigned"
	aborted   endCause = "aborted"
	noShow    endCause = "never came"
	bothLeft  endCause = "both left"
	shutDown  endCause = "shut down"
)

// liveDuel is a duel between two visitors, and any rematches. A game starts once both players have
// taken their seats. From then on the clock of the side to move always runs, even while its seat is
// empty, so that leaving gains no time to think. One timer waits for the earliest deadline.
type liveDuel struct {
	hall  *Hall
	id    live.ID
	room  string
	seats [2]*seat
	// tables has an entry for each player's or spectator's view of the duel.
	tables []*Table

	game          duel.Game
	seedGiven     bool
	dealtAt       time.Time
	started, over bool
	ending        *ending
	turnStart     time.Time
	timer         *time.Timer
	// saving is not nil while the result is being written, and is then closed. unsaved means that this failed.
	saving  chan struct{}
	unsaved bool
}

// seat is one side of a duel. It belongs to a person rather than a visit, so it survives a dropped connection.
type seat struct {
	duel   *liveDuel
	side   duel.Side
	person *person
	// clock is the time that was left when the turn began.
	clock        time.Duration
	emptySince   time.Time
	wantsRematch bool
	// ratingChange is the effect of the last game on the rating.
	ratingChange int
	// returned is set when the player comes back to a game in progress, until the next move.
	returned bool
}

func (s *seat) opponent() *seat { return s.duel.seats[s.side.Other()] }

func (s *seat) empty() bool {
	return !slices.ContainsFunc(s.duel.tables, func(t *Table) bool { return t.seat == s })
}

// canRematch reports whether both players of a finished game are free to play another.
func (s *seat) canRematch() bool {
	h, opponent := s.duel.hall, s.opponent()
	return s.duel.over && !h.closed && !opponent.empty() && h.seatOf(s.person) == nil && h.seatOf(opponent.person) == nil
}

func (s *seat) clockRunning() bool {
	return s.duel.started && !s.duel.over && s.duel.game.Turn() == s.side
}

func (s *seat) timeLeft() time.Duration {
	if s.clockRunning() {
		return max(0, s.clock-time.Since(s.duel.turnStart))
	}
	return s.clock
}

// void reports whether the game ended in a way that counts for nobody.
func (d *liveDuel) void() bool {
	if d.ending == nil {
		return false
	}
	forfeit := d.ending.cause == outOfTime || d.ending.cause == abandoned || d.ending.cause == resigned
	return !forfeit || !d.game.BothMoved()
}

func (d *liveDuel) rated() bool {
	leroy, leora := d.seats[duel.Leroy].person, d.seats[duel.Leora].person
	return !d.seedGiven && !d.void() && !leroy.guest() && !leora.guest() && leroy != leora
}

// startGame sets up the first game or a rematch.
func (d *liveDuel) startGame(deal duel.Deal, seedGiven bool) {
	d.game, d.seedGiven, d.dealtAt = duel.NewGame(deal), seedGiven, d.hall.now()
	d.started, d.over, d.ending = false, false, nil
	for _, s := range d.seats {
		*s = seat{duel: d, side: s.side, person: s.person, clock: clockTime, emptySince: time.Now()}
	}
	d.hall.duels = append(d.hall.duels, d)
	for _, s := range d.seats {
		d.hall.dropRequests(s.person)
		s.person.updateTables()
	}
	d.hall.notifyAll()
	d.update()
}

// update must be called after every change. It starts the clocks once both players are seated, sets
// the timer, and tells the players and spectators.
func (d *liveDuel) update() {
	if !d.over && !d.started && !d.seats[duel.Leroy].empty() && !d.seats[duel.Leora].empty() {
		d.started, d.turnStart = true, time.Now()
		d.hall.log.Info("duel begun", "duel", d.id, "leroy", d.seats[duel.Leroy].person.Name, "leora", d.seats[duel.Leora].person.Name, "rated", d.rated())
	}
	if d.timer != nil {
		d.timer.Stop()
	}
	for _, s := range d.seats {
		s.wantsRematch = s.wantsRematch && s.canRematch()
	}
	if !d.over {
		wait, _ := d.nextEnding()
		d.timer = time.AfterFunc(wait, d.onDeadline)
	}
	for _, table := range d.tables {
		signal(table.wake)
	}
	for _, s := range d.seats {
		s.person.updateNotices()
	}
}

// nextEnding returns how and when the duel will end if nobody acts.
func (d *liveDuel) nextEnding() (wait time.Duration, next ending) {
	mover := d.seats[d.game.Turn()]
	wait, next = mover.timeLeft(), ending{outOfTime, mover.side}
	for _, s := range d.seats {
		graceLeft := gracePeriod - time.Since(s.emptySince)
		if !s.empty() || graceLeft >= wait {
			continue
		}
		wait, next = graceLeft, ending{abandoned, s.side}
		if !d.started {
			next.cause = noShow
		}
	}
	if d.started && mover.empty() && mover.opponent().empty() { // the server's own network may be down
		next.cause = bothLeft
	}
	return wait, next
}

// onDeadline is called by the timer, without the mutex. A connection that drops silently looks alive
// for a while, so the players are pinged first. If neither answers, both have left.
func (d *liveDuel) onDeadline() {
	anyAnswers := slices.ContainsFunc(d.playerPings(), func(ping func() bool) bool { return ping() })

	d.hall.mutex.Lock()
	defer d.hall.mutex.Unlock()
	if wait, next := d.nextEnding(); !d.over && wait <= 0 {
		if d.started && !anyAnswers {
			next.cause = bothLeft
		}
		d.end(&next)
	}
}

func (d *liveDuel) playerPings() (pings []func() bool) {
	d.hall.mutex.Lock()
	defer d.hall.mutex.Unlock()
	for _, table := range d.tables {
		if !table.isSpectator() {
			pings = append(pings, table.visitor.ping)
		}
	}
	return pings
}

// endIfExpired ends the duel if a deadline has passed. It is called before each action of a player,
// which may get the mutex before the timer does.
func (d *liveDuel) endIfExpired() {
	if wait, next := d.nextEnding(); !d.over && wait <= 0 {
		d.end(&next)
	}
}

// end finishes the game. early is nil if it was played to the end.
func (d *liveDuel) end(early *ending) {
	h := d.hall
	for _, s := range d.seats {
		s.clock = s.timeLeft()
	}
	d.over, d.ending = true, early
	h.duels = without(h.duels, d)
	h.notifyAll()
	if d.void() {
		h.log.Info("duel called off", "duel", d.id, "cause", early.cause)
		d.announceEnd()
	} else {
		d.saveResult()
	}
	for _, s := range d.seats {
		s.person.updateTables()
		h.forgetIfGone(s.person)
	}
	d.update()
}

// outcome returns a side's outcome in a finished game that is not void.
func (d *liveDuel) outcome(side duel.Side) game.Outcome {
	switch {
	case d.ending == nil:
		return d.game.Outcome(side)
	case d.ending.side == side:
		return game.Lost
	}
	return game.Won
}
