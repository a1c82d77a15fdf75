package hall

import (
	"errors"
	"slices"
	"time"

	"arcade/game/duel"
	"arcade/game/live"
)

// Table is one visit's view of a live duel, as a player or a spectator. It implements duel.Table.
type Table struct {
	visitor *Visitor
	duel    *liveDuel
	// seat is nil for a spectator.
	seat   *seat
	wake   chan struct{}
	closed bool
	// newcomer turns on the tips about the rules, until a rematch.
	newcomer bool
}

// TakeSeat joins the duel in which a seat is reserved for this visit. It returns nil if there is none.
func (v *Visitor) TakeSeat() *Table {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	if !v.hasReservedSeat() {
		return nil
	}
	return v.sit(v.reserved.duel, v.reserved)
}

// Join returns to the visitor's own duel, or watches someone else's.
func (v *Visitor) Join(id live.ID) (*Table, error) {
	h := v.hall
	h.mutex.Lock()
	defer h.mutex.Unlock()
	i := slices.IndexFunc(h.duels, func(d *liveDuel) bool { return d.id == id })
	if i < 0 || v.left {
		return nil, errors.New("that duel is over")
	}
	own := h.seatOf(v.person)
	if own != nil && own.duel != h.duels[i] {
		own = nil
	}
	return v.sit(h.duels[i], own), nil
}

// sit opens a table. A seat may have several, because a player can reconnect before the server has
// noticed that the old connection is dead.
func (v *Visitor) sit(d *liveDuel, s *seat) *Table {
	d.endIfExpired()
	if s != nil {
		v.reserved = nil
		s.returned = d.started && s.empty()
	}
	table := &Table{visitor: v, duel: d, seat: s, wake: make(chan struct{}, 1)}
	v.tables, d.tables = append(v.tables, table), append(d.tables, table)
	d.update()
	return table
}

func (t *Table) isSpectator() bool { return t.seat == nil }

// Changed implements duel.Table.
func (t *Table) Changed() <-chan struct{} { return t.wake }

// Play implements duel.Table.
func (t *Table) Play(move duel.Move) error {
	t.duel.hall.mutex.Lock()
	defer t.duel.hall.mutex.Unlock()
	d := t.duel
	d.endIfExpired()
	switch {
	case t.isSpectator() || t.closed:
		return errors.New("you are only watching")
	case d.over:
		return errors.New("the game is over")
	case !d.started:
		return errors.New("the other side has yet to sit down")
	case d.game.Turn() != t.seat.side:
		return errors.New("it is not your turn")
	}
	left := t.seat.timeLeft()
	if err := d.game.Play(move); err != nil {
		return err
	}
	t.seat.clock, d.turnStart = left, time.Now()
	t.seat.returned, t.seat.opponent().returned = false, false
	if d.game.Over() {
		d.end(nil)
	} else {
		d.update()
	}
	return nil
}

// resign loses the game, or aborts it if a side has yet to move.
func (t *Table) resign() {
	t.duel.hall.mutex.Lock()
	defer t.duel.hall.mutex.Unlock()
	d := t.duel
	d.endIfExpired()
	switch {
	case t.isSpectator() || t.closed || d.over:
	case d.game.BothMoved():
		d.end(&ending{resigned, t.seat.side})
	default:
		d.end(&ending{aborted, t.seat.side})
	}
}

// Actions returns what the table allows besides moves. newDeal deals the cave of a rematch.
func (t *Table) Actions(newDeal func(quick bool) duel.Deal) duel.Actions {
	if t.isSpectator() {
		return duel.Actions{}
	}
	rematch := func() { t.offerRematch(newDeal(t.Snapshot().Game.Deal().Quick())) }
	return duel.Actions{Resign: t.resign, Rematch: rematch}
}

// ShowTips marks a player as new to duels.
func (t *Table) ShowTips() {
	t.duel.hall.mutex.Lock()
	defer t.duel.hall.mutex.Unlock()
	t.newcomer = !t.isSpectator()
}

// offerRematch asks for another game. Once both sides have asked it begins, on the deal of
// whoever asked second, and with the other side opening.
func (t *Table) offerRematch(deal duel.Deal) {
	t.duel.hall.mutex.Lock()
	defer t.duel.hall.mutex.Unlock()
	d := t.duel
	if t.closed || d.saving != nil || !t.seat.canRematch() {
		return
	}
	t.seat.wantsRematch, t.newcomer = true, false
	if !t.seat.opponent().wantsRematch {
		d.update()
		return
	}
	deal.Opener = d.game.Deal().Opener.Other()
	d.startGame(deal, false)
}

// Close implements duel.Table. A player has gracePeriod to return to a game in progress.
func (t *Table) Close() {
	t.duel.hall.mutex.Lock()
	defer t.duel.hall.mutex.Unlock()
	t.close()
}

func (t *Table) close() {
	if t.closed {
		return
	}
	t.closed = true
	d, v, s := t.duel, t.visitor, t.seat
	v.tables, d.tables = without(v.tables, t), without(d.tables, t)
	if s != nil && s.empty() {
		s.emptySince, s.wantsRematch = time.Now(), false
		if !d.started && !d.over {
			d.end(&ending{aborted, s.side})
		}
	}
	d.update()
}

// Room returns the word of the room in which the players met, or "".
func (t *Table) Room() string { return t.duel.room }

// updateTables refreshes the duels that a person has open. Whether a finished one can have a
// rematch depends on whether they are playing another.
func (p *person) updateTables() {
	for _, v := range p.visits {
		for _, table := range v.tables {
			table.duel.update()
		}
	}
}

// seatOf returns a person's seat in a duel in progress, or nil. A key that plays against itself has
// two, and the empty one is preferred.
func (h *Hall) seatOf(p *person) (own *seat) {
	for _, d := range h.duels {
		for _, s := range d.seats {
			if s.person == p && (own == nil || s.empty()) {
				own = s
			}
		}
	}
	return own
}

// isPlaying reports whether the visit has a duel open as a player.
func (v *Visitor) isPlaying(d *liveDuel) bool {
	return slices.ContainsFunc(v.tables, func(t *Table) bool { return t.duel == d && !t.isSpectator() })
}
