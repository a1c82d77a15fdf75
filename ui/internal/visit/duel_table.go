package visit

import (
	"fmt"
	"time"

	"arcade/game"
	"arcade/game/duel"
	duelscreen "arcade/screens/duel"
	"arcade/ui/internal/catalog"
)

// homeTable is a duel in which every move is made in this visit: by the player, by a friend
// at the same keyboard, or by a rival, which replies at once. The pause for its thought is
// only in the showing. A stored game against a visitor is reviewed at such a table too.
type homeTable struct {
	visit *Visit
	catalog.Duel
	// next is the match's second game, from when the first is finished.
	next *catalog.Duel
	// keepsSlot leaves the saved duel alone, as line mode does: only a result is stored.
	keepsSlot bool
	newcomer  bool
}

func (t *homeTable) rival() duel.Rival { return catalog.RivalOf(t.Header.Against) }

func (t *homeTable) Changed() <-chan struct{} { return nil }
func (t *homeTable) Close()                   {}

func (t *homeTable) Standing() duelscreen.Standing {
	standing := duelscreen.Standing{
		Game: t.Game, Match: t.Match, Assisted: t.Header.Assisted, Practice: t.Header.Practice, Newcomer: t.newcomer,
		Players: [2]duelscreen.Player{{Name: duel.Leroy.String(), Here: true}, {Name: duel.Leora.String(), Here: true}},
		Notes:   []string{fmt.Sprint("seed ", t.Game.Deal().Seed)},
	}
	if t.Game.Deal().Quick() {
		standing.Notes = append(standing.Notes, "quick")
	}
	if rival := t.rival(); rival != duelscreen.Friend {
		standing.Players[duel.Leora] = duelscreen.Player{Name: rival.Name(), Rival: rival}
	}
	if t.Live != nil {
		standing.Players[t.Live.Side.Other()] = duelscreen.Player{Name: t.Live.Opponent}
	}
	return standing
}

func (t *homeTable) Offer(move duel.Move) error {
	if err := t.Game.Play(move); err != nil {
		return err
	}
	t.letRivalMove()
	t.save()
	return nil
}

func (t *homeTable) letRivalMove() {
	for t.rival() != duelscreen.Friend && t.Game.Turn() == duel.Leora && !t.Game.Over() {
		_ = t.Game.Play(t.rival().Move(t.Game)) // a rival knows only legal moves
	}
}

func (t *homeTable) save() {
	store := t.visit.store
	if !t.Game.Over() {
		t.Header.Finished = time.Time{}
		if !t.keepsSlot {
			store.Save(t.Record())
		}
		return
	}
	t.Header.Finished, t.newcomer = t.visit.outside.Now(), false
	store.Finish(t.Record())
	// The second game takes the slot at once, so that leaving between the two keeps the match.
	if t.Match.Games > len(t.Match.Earlier)+1 && t.next == nil {
		next := t.visit.dealDuel(t.choice(), t.visit.outside.Seed(), t.Game.Deal().Opener.Other())
		next.Match = duelscreen.Match{Games: t.Match.Games, Earlier: []game.Outcome{t.Game.Outcome(duel.Leroy)}}
		t.next = &next
		store.Save(next.Record())
	}
}

func (t *homeTable) choice() duelscreen.Choice { return choiceOf(t.Duel) }

// seat puts a game on the table.
func (t *homeTable) seat(d catalog.Duel) {
	t.Duel, t.next = d, nil
	if d.Header.Practice { // its match has gone on without it
		t.Match = duelscreen.Match{}
	}
	t.letRivalMove()
	if t.Game.Over() && d.Header.Finished.IsZero() { // only a file that was edited waits for the rival's last move
		t.save()
	}
}

func (t *homeTable) allowed() duelscreen.Allowed {
	if t.Live != nil {
		return duelscreen.Allowed{}
	}
	return duelscreen.Allowed{Hint: t.hint, Undo: t.rewind, PlayOn: t.rewind, Rematch: t.rematch, Challenge: t.challenge}
}

func (t *homeTable) hint() {
	t.Header.Assisted = true
	if t.Game.Made() > 0 || t.Header.Practice { // a match takes the slot only at its first move
		t.save()
	}
}

func (t *homeTable) rewind(moves int) {
	t.Header.Assisted = true
	t.Header.Practice = t.Header.Practice || t.Game.Over()
	t.Game = t.Game.At(moves)
	t.letRivalMove()
	t.save()
}

func (t *homeTable) rematch() {
	if t.next != nil {
		t.seat(*t.next)
	} else {
		t.challenge(t.rival())
	}
}

func (t *homeTable) challenge(rival duel.Rival) {
	t.seat(t.visit.newMatch(duelscreen.Choice{Against: rival, Quick: t.Game.Deal().Quick()}))
}
