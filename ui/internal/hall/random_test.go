package hall

import (
	"strings"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/duel"
	"arcade/game/live"
)

// Four keys, one of them in two windows, act at random. After each step, all that they are shown must be true.
func TestNoticesAndKeysMatchTheHallAfterAnyStep(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		rng := game.Chance(32, 1)
		names := []string{"ada", "ada", "bob", "cy", "di"}
		visitors, notices, tables := make([]*Visitor, len(names)), make([]*live.Notice, len(names)), make([]*Table, len(names))
		connect := func(i int) {
			visitors[i], tables[i] = enter(h, names[i]), nil
			notices[i] = listen(visitors[i])
		}
		for i := range names {
			connect(i)
		}
		for range 4000 {
			i := rng.IntN(len(names))
			v, table := visitors[i], tables[i]
			switch action := rng.IntN(24); {
			case action == 0:
				v.Leave()
				connect(i)
			case action == 1:
				pass(25 * time.Second)
			case table == nil && action < 4:
				v.CancelRequest()
			case table == nil && action < 12:
				requests := []live.DuelRequest{{}, {Room: "den"}, {With: visitors[rng.IntN(len(names))].person.id}}
				request := requests[rng.IntN(len(requests))]
				request.Deal = deal
				_ = v.RequestDuel(request) // refusals are part of the test
			case table == nil:
				v.ReserveOwnSeat()
				tables[i] = v.TakeSeat()
			case action < 5:
				table.Close()
				tables[i] = nil
			case action == 5:
				table.resign()
			case table.Snapshot().IsLocalTurn():
				check(t, table.Play(duel.Rival(1).Move(table.Snapshot().Game)))
			case table.Snapshot().Over() && !table.Snapshot().NoRematch:
				table.offerRematch(deal)
				now := table.Snapshot()
				want(t, "the effect of the rematch key", !now.Over() || strings.Contains(now.News, "to agree"), true)
			}
			pass(0)
			for i, v := range visitors {
				checkNotice(t, v, notices[i].Text)
			}
		}
		want(t, "whether any duel was rated", len(visitors[0].Subscribe().Ratings), 4)
	})
}

func checkNotice(t *testing.T, v *Visitor, notice string) {
	t.Helper()
	h := v.hall
	h.mutex.Lock()
	defer h.mutex.Unlock()
	playing, clockRunning := 0, false
	for _, d := range h.duels {
		if d.seats[0].person == v.person || d.seats[1].person == v.person {
			playing++
			clockRunning = d.started && d.seats[d.game.Turn()].person == v.person
		}
	}
	says := func(text string) bool { return strings.Contains(notice, text) }
	announced := says("still on") || says("ready to duel") || says("minute to sit down")
	switch {
	case playing > 1, announced != (playing == 1):
		t.Fatalf("%s is in %d duels, and is told %q", v.person.Name, playing, notice)
	case says("clock is running") && !clockRunning, says("invites you") && len(v.invitations()) == 0:
		t.Fatalf("%s is wrongly told %q", v.person.Name, notice)
	case playing == 1 && len(v.invitations()) > 0:
		t.Fatalf("%s is invited during a duel", v.person.Name)
	}
}
