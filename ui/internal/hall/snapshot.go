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
		case d.over:
		case s.empty() && !d.started:
			snapshot.Paused = name + " has a minute to sit down."
		case s.empty():
			snapshot.News = name + " is away. The duel waits a minute at most."
		case s.returned && s != t.seat && snapshot.News == "":
			snapshot.News = name + " is back."
		}
	}
	if d.ending != nil {
		snapshot.Ending = &duel.Ending{Loser: d.ending.side, Void: d.void(), Reason: d.endReason(nil)}
	}
	if d.over && !t.isSpectator() {
		snapshot.News = t.seat.newsAfterGame()
		snapshot.NoRematch = t.seat.wantsRematch || !t.seat.canRematch()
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

// endReason says why a duel was cut short. It calls the reader's seat, which may be nil, "You".
func (d *liveDuel) endReason(reader *seat) string {
	name := d.seats[d.ending.side].person.Name
	if d.seats[d.ending.side] == reader {
		name = "You"
	}
	switch d.ending.cause {
	case outOfTime:
		return name + " ran out of time."
	case abandoned:
		return name + " did not come back."
	case resigned:
		return name + " resigned."
	case aborted:
		return name + " aborted the game."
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
	if d.rated() {
		sentences = append(sentences, fmt.Sprintf("Rating %d (%+d).", s.person.Rating, s.ratingChange))
	}
	if d.void() && d.started && !d.game.BothMoved() {
		sentences = append(sentences, "A game counts once both sides have moved.")
	}
	if d.unsaved && !d.void() {
		sentences = append(sentences, "The server could not save this duel yet.")
	}
	switch {
	case opponent.empty():
		sentences = append(sentences, opponent.person.Name+" has left.")
	case d.hall.seatOf(opponent.person) != nil:
		sentences = append(sentences, opponent.person.Name+" is in another duel.")
	case opponent.wantsRematch:
		sentences = append(sentences, opponent.person.Name+" wants a rematch.")
	case s.wantsRematch:
		sentences = append(sentences, "Waiting for "+opponent.person.Name+" to agree.")
	}
	return strings.Join(sentences, " ")
}
