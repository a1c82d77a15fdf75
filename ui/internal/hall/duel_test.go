package hall

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/duel"
	"arcade/game/live"
)

var deal = duel.NewDeal(1, false)

// meet has two visitors make one request, and sit down.
func meet(t *testing.T, first, second *Visitor, request live.DuelRequest) [2]*Table {
	t.Helper()
	request.Deal = deal
	check(t, first.RequestDuel(request))
	check(t, second.RequestDuel(request))
	tables := [2]*Table{first.TakeSeat(), second.TakeSeat()}
	if tables[0] == nil || tables[1] == nil {
		t.Fatal("no duel began")
	}
	return tables
}

// move has Leroy play perfectly, and Leora greedily.
func move(t *testing.T, tables [2]*Table) {
	t.Helper()
	g := tables[0].Snapshot().Game
	check(t, tables[g.Turn()].Play([2]duel.Rival{duel.Strongest, 1}[g.Turn()].Move(g)))
}

func playOut(t *testing.T, tables [2]*Table) {
	for !tables[0].Snapshot().Over() {
		move(t, tables)
	}
}

func endedBy(t *testing.T, table *Table, expected ending) {
	t.Helper()
	table.Snapshot() // waits for the result to be written
	if got := table.duel.ending; got == nil || *got != expected {
		t.Fatalf("the ending is %v, want %v", got, expected)
	}
}

// listen returns the visitor's latest notice, which is kept up to date.
func listen(v *Visitor) *live.Notice {
	latest := new(live.Notice)
	v.Listen(func(notice live.Notice) { *latest = notice }, true)
	return latest
}

func bothMove(t *testing.T, tables [2]*Table) [2]*Table {
	move(t, tables)
	move(t, tables)
	return tables
}

func TestADuelIsPlayedWatchedAndRated(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob, cy := enter(h, "ada"), enter(h, "bob"), enter(h, "cy")
		tables := meet(t, ada, bob, live.DuelRequest{})
		watcher := must(cy.Join(cy.Subscribe().Others[0].Duel))
		first := duel.Strongest.Move(duel.NewGame(deal))
		refused(t, tables[1].Play(first), "not your turn")
		refused(t, watcher.Play(first), "only watching")
		refused(t, tables[0].Play(duel.Move{Number: 1, Chest: first.Chest}), "another turn")
		refused(t, tables[0].Play(duel.Move{Chest: 99}), "numbered 0 to 11")
		watcher.resign()
		want(t, "the moves after refusals", watcher.Snapshot().Game.MoveCount(), 0)

		woken(tables[1].Changed())
		move(t, tables)
		want(t, "the other side's waking", woken(tables[1].Changed()), true)
		playOut(t, tables)
		want(t, "the watcher's game", watcher.Snapshot().Game, tables[0].Snapshot().Game)
		want(t, "Leroy's outcome", watcher.Snapshot().Game.Outcome(duel.Leroy), game.Won)
		want(t, "the winner's line", cy.Subscribe().Ratings[0], live.BoardLine{Place: 1, ID: 1, Name: "ada", Rating: 1216, Duels: 1})
		want(t, "the loser's side", duels(bob)[0].Live.Side, duel.Leora)

		tables[0].offerRematch(deal)
		want(t, "the game's being over after one has asked", tables[1].Snapshot().Over(), true)
		tables[1].offerRematch(deal)
		want(t, "the rematch's opener", watcher.Snapshot().Game.Turn(), duel.Leora)
		playOut(t, tables)
		want(t, "the second gain", tables[0].Snapshot().News, "Rating 1231 (+15).")
	})
}

func TestElo(t *testing.T) {
	t.Parallel()
	want(t, "an upset", eloGain(1200, 1600, game.Won), 29)
	want(t, "a tie with a stronger player", eloGain(1200, 1400, game.Tied), 8)
	want(t, "an expected loss", eloGain(1200, 1600, game.Lost), -3)
}

func TestWhatIsNotRated(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada := enter(h, "ada")
		playOut(t, meet(t, ada, enter(h, "bob"), live.DuelRequest{Room: "seeded", SeedGiven: true}))
		playOut(t, meet(t, ada, must(h.Enter("", "guest")), live.DuelRequest{}))
		playOut(t, meet(t, ada, enter(h, "ada"), live.DuelRequest{Room: "mirror"}))
		want(t, "the board's length", len(ada.Subscribe().Ratings), 0)
		want(t, "the results", len(duels(ada)), 4)
	})
}

func TestTheClock(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		tables := meet(t, enter(h, "ada"), enter(h, "bob"), live.DuelRequest{})
		pass(100 * time.Second)
		move(t, tables)
		pass(clockTime - time.Second)
		players := tables[0].Snapshot().Players
		want(t, "the clocks", fmt.Sprint(players[0].Clock, players[1].Clock), "1m20s 1s")
		woken(tables[0].Changed())
		pass(time.Second)
		want(t, "the waking", woken(tables[0].Changed()), true)
		endedBy(t, tables[0], ending{outOfTime, duel.Leora})
		refused(t, tables[1].Play(duel.Strongest.Move(tables[1].Snapshot().Game)), "over")
	})
}

func TestAMinuteToComeBack(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob := enter(h, "ada"), enter(h, "bob")
		tables := meet(t, ada, bob, live.DuelRequest{})
		bothMove(t, tables)
		bob.Leave()
		want(t, "Leora's being away", tables[0].Snapshot().News, "bob is away. The duel waits a minute at most.")
		pass(gracePeriod - time.Second)
		bob = enter(h, "bob")
		told := listen(bob)
		bob.ReserveOwnSeat()
		want(t, "what Bob is told", told.Text, "Your duel with ada is still on, and your clock is running. Go to the Hall now.")
		tables[1] = bob.TakeSeat()
		want(t, "the notice at the table", told.Redundant, true)
		want(t, "Ada's news", tables[0].Snapshot().News, "bob is back.")
		pass(2 * time.Second)
		move(t, tables)

		bob.Leave()
		pass(gracePeriod)
		endedBy(t, tables[0], ending{abandoned, duel.Leora})
		bob = enter(h, "bob")
		want(t, "the result that Bob missed", listen(bob).Text, "You lost your duel with ada. You did not come back.")
		want(t, "who forfeited", *duels(bob)[0].Live.Forfeit, duel.Leora)
		want(t, "the loser's rating", bob.Subscribe().Ratings[1].Rating, 1184)
	})
}

func TestARoomsWordLeadsBack(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		guest, room := must(h.Enter("", "guest")), live.DuelRequest{Room: "den", Deal: deal}
		tables := meet(t, enter(h, "ada"), guest, room)
		move(t, tables)

		stranger := must(h.Enter("", "stranger"))
		refused(t, stranger.RequestDuel(room), `room "den" is in use`)
		refused(t, enter(h, "cy").RequestDuel(room), "in use")
		guest.Leave()
		refused(t, stranger.RequestDuel(room), "in use")

		// Ada's first link is dead, but the server has yet to notice.
		for side, back := range []*Visitor{enter(h, "ada"), must(h.Enter("", "guest"))} {
			check(t, back.RequestDuel(room))
			tables[side] = back.TakeSeat()
			want(t, "the moves on coming back", tables[side].Snapshot().Game.MoveCount(), 1)
		}
		playOut(t, tables)
	})
}

func TestDuelsThatCountForNobody(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob, cy := enter(h, "ada"), enter(h, "bob"), enter(h, "cy")
		told := listen(ada)
		check(t, ada.RequestDuel(live.DuelRequest{Deal: deal}))
		check(t, bob.RequestDuel(live.DuelRequest{Deal: deal}))
		want(t, "Ada's being told", *told, live.Notice{Text: "bob is ready to duel. Go to the Hall now.", Bell: true})
		table := bob.TakeSeat()
		pass(gracePeriod - time.Second)
		want(t, "the clock before both have come", table.Snapshot().Players[0].Clock, clockTime)
		pass(time.Second)
		endedBy(t, table, ending{noShow, duel.Leroy})
		want(t, "Ada's news", ada.Subscribe().News, "Your duel with bob was called off. You did not sit down.")
		want(t, "Ada's notice", told.Text, ada.Subscribe().News)

		tables := meet(t, ada, bob, live.DuelRequest{})
		watcher := must(cy.Join(cy.Subscribe().Others[0].Duel))
		tables[0].Close()
		tables[1].Close()
		pass(gracePeriod)
		endedBy(t, watcher, ending{bothLeft, duel.Leroy})

		tables = meet(t, ada, bob, live.DuelRequest{})
		check(t, h.Close())
		endedBy(t, tables[0], ending{cause: shutDown})
		want(t, "the results", len(duels(ada))+len(duels(bob))+len(cy.Subscribe().Ratings), 0)
		ada.Leave()
		refused(t, bob.RequestDuel(live.DuelRequest{}), "shutting down")
	})
}

func TestInvitations(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob, cy := enter(h, "ada"), enter(h, "bob"), enter(h, "cy")
		toBob := live.DuelRequest{With: bob.person.id, Deal: deal}
		refused(t, ada.RequestDuel(toBob), "no screen")
		told := listen(bob)
		check(t, ada.RequestDuel(toBob))
		check(t, cy.RequestDuel(live.DuelRequest{Deal: deal}))
		want(t, "a third's table", cy.TakeSeat(), nil)
		cy.CancelRequest()

		want(t, "Bob's notice", told.Text, "ada invites you to a duel, in the Hall.")
		bob.Decline(ada.person.id)
		want(t, "Ada's news", ada.Subscribe().News, "bob declined your invitation.")
		check(t, ada.RequestDuel(toBob))
		want(t, "Bob's notice of a repeated invitation", told.Text, "")
		want(t, "Bob's invitations", bob.Subscribe().Others[0].Inviting, true)
		check(t, bob.RequestDuel(live.DuelRequest{With: ada.person.id, Deal: deal}))
		want(t, "the inviter's being Leroy", ada.TakeSeat().Snapshot().Players[duel.Leroy].Local, true)

		refused(t, cy.RequestDuel(toBob), "bob is in a duel")
		bob.CancelRequest()

		check(t, cy.RequestDuel(toBob))
		bob.Leave()
		want(t, "Cy's news", cy.Subscribe().News, "bob left without answering.")
		want(t, "Cy's wish", cy.Subscribe().Request, nil)
		refused(t, cy.RequestDuel(toBob), "just left")
	})
}

func TestRoomsAndTheQueueAreApart(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		for i, v := range []*Visitor{enter(h, "ada"), enter(h, "ada"), enter(h, "bob"), enter(h, "cy")} {
			check(t, v.RequestDuel(live.DuelRequest{Room: []string{"", "", "den", "lair"}[i], Deal: deal}))
		}
		want(t, "the duels", duelCount(h), 0)
		want(t, "a tidied word", must(ParseRoom(" Ｄen ")), "den")
		for _, word := range []string{"", " ", "a\x1b", "\xff", strings.Repeat("a", 41)} {
			_, err := ParseRoom(word)
			refused(t, err, "1 to 40")
		}
	})
}

func TestADuelCountsOnlyOnceBothSidesHaveMoved(t *testing.T) {
	for name, end := range map[string]func(tables [2]*Table){
		"resigning": func(tables [2]*Table) { tables[1].resign() },
		"the clock": func([2]*Table) { pass(clockTime) },
		"leaving":   func(tables [2]*Table) { tables[1].Close(); pass(gracePeriod) },
	} {
		t.Run(name, func(t *testing.T) {
			inHall(t, func(t *testing.T, h *Hall) {
				ada, bob := enter(h, "ada"), enter(h, "bob")
				for moves := range 3 {
					tables := meet(t, ada, bob, live.DuelRequest{})
					for range moves {
						move(t, tables)
					}
					end(tables)
					want(t, fmt.Sprint("void after ", moves), tables[0].Snapshot().Ending.Void, moves < 2)
					want(t, "the records", len(duels(ada)), moves/2)
					want(t, "the board's length", len(ada.Subscribe().Ratings), moves/2*2)
				}
			})
		})
	}
}

func TestADuelThatBothLeaveIsVoidWhateverTheClock(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada := enter(h, "ada")
		tables := bothMove(t, meet(t, ada, enter(h, "bob"), live.DuelRequest{}))
		pass(clockTime - time.Second)
		tables[0].Close()
		tables[1].Close()
		pass(time.Second)
		want(t, "the news", ada.Subscribe().News, "Your duel with bob was called off. Both sides left.")
		want(t, "the records", len(duels(ada)), 0)
	})
}

func TestATimeoutCountsOnlyIfAPlayerStillAnswers(t *testing.T) {
	for _, test := range []struct {
		answers [2]bool
		cause   endCause
		records int
	}{
		{[2]bool{false, false}, bothLeft, 0},
		{[2]bool{false, true}, outOfTime, 1},
		{[2]bool{true, false}, outOfTime, 1},
	} {
		t.Run(fmt.Sprint(test.answers), func(t *testing.T) {
			inHall(t, func(t *testing.T, h *Hall) {
				ada, bob := enter(h, "ada"), enter(h, "bob")
				ada.SetPing(func() bool { return test.answers[0] })
				bob.SetPing(func() bool { return test.answers[1] })
				tables := bothMove(t, meet(t, ada, bob, live.DuelRequest{}))
				pass(clockTime)
				endedBy(t, tables[0], ending{test.cause, tables[0].Snapshot().Game.Turn()})
				want(t, "the records", len(duels(ada)), test.records)
			})
		})
	}
}

func TestAPlayerIsInOneDuelAtATime(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, otherWindow, bob, cy, di := enter(h, "ada"), enter(h, "ada"), enter(h, "bob"), enter(h, "cy"), enter(h, "di")
		finished := meet(t, ada, bob, live.DuelRequest{})
		playOut(t, finished)
		finished[1].Snapshot()
		finished[1].offerRematch(deal)
		listen(ada)
		check(t, ada.RequestDuel(live.DuelRequest{Room: "lair", Deal: deal}))
		check(t, di.RequestDuel(live.DuelRequest{With: ada.person.id, Deal: deal}))

		tables := meet(t, otherWindow, cy, live.DuelRequest{Room: "den"})
		want(t, "the requests left", len(h.waiting), 0)
		want(t, "the inviter's news", di.Subscribe().News, "ada began another duel.")
		want(t, "Bob's rematch key", finished[1].Snapshot().NoRematch, true)
		finished[0].offerRematch(deal)
		tables[0].Close()
		for _, request := range []live.DuelRequest{{}, {Room: "lair"}, {With: bob.person.id}} {
			refused(t, otherWindow.RequestDuel(request), "already in a duel with cy")
		}
		want(t, "the duels", duelCount(h), 1)

		pass(gracePeriod)
		want(t, "Bob's rematch key afterwards", finished[1].Snapshot().NoRematch, false)
		finished[0].Close()
		want(t, "Bob's rematch key once Ada has left", finished[1].Snapshot().NoRematch, true)
	})
}

func TestOnlyADeadVisitIsReplaced(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		room, alive := live.DuelRequest{Room: "den", Deal: deal}, false
		connect := func() *Visitor {
			v := must(h.Enter("", "guest"))
			v.SetPing(func() bool { return alive })
			v.DropDeadVisits(room.Room)
			return v
		}
		check(t, connect().RequestDuel(room))
		tables := bothMove(t, meet(t, connect(), enter(h, "ada"), room)) // and not against the dead visit
		name := tables[1].Snapshot().Players[duel.Leroy].Name

		alive = true
		refused(t, connect().RequestDuel(room), "in use")
		alive = false
		back := connect()
		check(t, back.RequestDuel(room))
		tables[0] = back.TakeSeat()
		want(t, "the guest's name", back.Name(), name)
		playOut(t, tables)
	})
}

func TestANoticeFollowsEveryChange(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob := enter(h, "ada"), enter(h, "bob")
		notice := listen(bob)
		check(t, ada.RequestDuel(live.DuelRequest{With: bob.person.id}))
		want(t, "an invitation", notice.Text, "ada invites you to a duel, in the Hall.")
		ada.CancelRequest()
		want(t, "a withdrawn invitation", notice.Text, "")

		tables := meet(t, ada, bob, live.DuelRequest{Room: "den"})
		tables[1].Close()
		want(t, "after Esc", notice.Text, "Your duel with ada is still on, and ada is to move. Go to the Hall now.")
		move(t, tables)
		want(t, "after a move", notice.Text, "Your duel with ada is still on, and your clock is running. Go to the Hall now.")
		want(t, "another command", enter(h, "bob").ExitNotice(), `Your duel with ada is still on, and your clock is running. To join it, connect with: duel --room "den"`)

		tables[1] = must(bob.Join(bob.Subscribe().You.Duel))
		bob.Unsubscribe()
		move(t, tables)
		tables[1].Close()
		h.saving.Lock()
		tables[0].resign()
		h.mutex.Lock()
		want(t, "the notice before the commit", notice.Text, "")
		h.mutex.Unlock()
		h.saving.Unlock()
		tables[0].Snapshot()
		want(t, "the result", *notice, live.Notice{Text: "You won your duel with ada. ada resigned."})
	})
}
