package hall

import (
	"fmt"
	"strings"

	"arcade/game/duel"
)

// Snapshot implements duel.Table. If the duel has just ended, it waits until the result has been written.
func (t *Table) Snapshot() duel.Snapshot {
	d := t.duel
	d.hall.mutex.Lock()
	defer d.hall.mutex.Unlock()
	for d.saving != nil {
		saved := d.saving
		d.hall.mutex.Unlock()
		<-saved
		d.hall.mutex.Lock()
	}

	snapshot := duel.Snapshot{Game: d.game, Timed: true, Newcomer: t.newcomer, Notes: t.notes()}
	for side, s := range d.seats {
		name := s.person.Name
		snapshot.Players[side] = duel.Player{Name: name, Local: s == t.seat, Clock: s.timeLeft()}
		switch {
		case d.over || !s.empty():
		case d.started:
			snapshot.News = name + " is away, and has a minute to come back."
		default:
			snapshot.Paused = name + " has a minute to sit down."
		}
	}
	if d.ending != nil {
		snapshot.Ending = &duel.Ending{Loser: d.ending.side, Void: d.ending.void(), Reason: d.endReason()}
	}
	if d.over && !t.isSpectator() {
		snapshot.News = t.seat.newsAfterGame()
	}
	return snapshot
}

func (t *Table) notes() (notes []string) {
	if t.isSpectator() {
		return []string{"watching"}
	}
	spectators := 0
	for _, table := range t.duel.tables {
		if table.isSpectator() {
			spectators++
		}
	}
	if spectators > 0 {
		notes = append(notes, fmt.Sprint(spectators, " watching"))
	}
	if t.duel.rated() {
		return append(notes, "rated")
	}
	return append(notes, "not rated")
}

// endReason says why a duel was cut short.
func (d *liveDuel) endReason() string {
	name := d.seats[d.ending.side].person.Name
	switch d.ending.cause {
	case outOfTime:
		return name + " ran out of time."
	case abandoned:
		return name + " did not come back."
	case resigned:
		return name + " resigned."
	case noShow:
		return name + " did not sit down."
	case bothLeft:
		return "Both sides left."
	}
	return "The server is shutting down."
}

// newsAfterGame tells a player their new rating, and whether a rematch has been offered.
func (s *seat) newsAfterGame() string {
	d, opponent := s.duel, s.opponent()
	var sentences []string
	if counted := d.ending == nil || !d.ending.void(); counted && d.rated() {
		sentences = append(sentences, fmt.Sprintf("Rating %d (%+d).", s.person.Rating, s.ratingChange))
	}
	if d.unsaved {
		sentences = append(sentences, "The server could not save this duel yet.")
	}
	switch {
	case opponent.empty():
		sentences = append(sentences, opponent.person.Name+" has left.")
	case opponent.wantsRematch:
		sentences = append(sentences, opponent.person.Name+" wants a rematch.")
	case s.wantsRematch:
		sentences = append(sentences, "Waiting for "+opponent.person.Name+" to agree.")
	}
	return strings.Join(sentences, " ")
}
