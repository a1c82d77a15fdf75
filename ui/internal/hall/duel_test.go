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

func listening(v *Visitor) *[]string {
	var told []string
	v.Listen(func(message string) { told = append(told, message) })
	return &told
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
		move(t, tables)
		bob.Leave()
		want(t, "Leora's being away", tables[0].Snapshot().News, "bob is away, and has a minute to come back.")
		pass(gracePeriod - time.Second)
		bob = enter(h, "bob")
		told := listening(bob)
		bob.ReserveOwnSeat()
		want(t, "what Bob is told", (*told)[0], "Your duel with ada is still on. Go to the Hall now.")
		tables[1] = bob.TakeSeat()
		pass(2 * time.Second)
		move(t, tables)

		bob.Leave()
		pass(gracePeriod)
		endedBy(t, tables[0], ending{abandoned, duel.Leora})
		bob = enter(h, "bob")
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
		check(t, stranger.RequestDuel(room))
		want(t, "a stranger's table while both are there", stranger.TakeSeat(), nil)
		stranger.Leave()

		guest.Leave()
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
		told := listening(ada)
		check(t, ada.RequestDuel(live.DuelRequest{Deal: deal}))
		check(t, bob.RequestDuel(live.DuelRequest{Deal: deal}))
		want(t, "Ada's being told", strings.HasPrefix((*told)[0], "bob is ready"), true)
		table := bob.TakeSeat()
		pass(gracePeriod - time.Second)
		want(t, "the clock before both have come", table.Snapshot().Players[0].Clock, clockTime)
		pass(time.Second)
		endedBy(t, table, ending{noShow, duel.Leroy})
		want(t, "Ada's news", ada.Subscribe().News, "The duel with bob was called off.")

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
		told := listening(bob)
		check(t, ada.RequestDuel(toBob))
		check(t, cy.RequestDuel(live.DuelRequest{Deal: deal}))
		want(t, "a third's table", cy.TakeSeat(), nil)
		cy.CancelRequest()

		bob.Decline(ada.person.id)
		want(t, "Ada's news", ada.Subscribe().News, "bob cannot play just now.")
		check(t, ada.RequestDuel(toBob))
		want(t, "what Bob is told of two invitations", fmt.Sprint(*told), "[ada invites you to a duel, in the Hall.]")
		want(t, "Bob's invitations", bob.Subscribe().Others[0].Inviting, true)
		check(t, bob.RequestDuel(live.DuelRequest{With: ada.person.id, Deal: deal}))
		want(t, "the inviter's being Leroy", ada.TakeSeat().Snapshot().Players[duel.Leroy].Local, true)

		check(t, cy.RequestDuel(toBob))
		bob.Leave()
		want(t, "Cy's news", cy.Subscribe().News, "bob has left.")
		want(t, "Cy's wish", cy.Subscribe().Request, nil)
		refused(t, cy.RequestDuel(toBob), "just left")
	})
}

func TestRoomsAndTheQueueAreApart(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		for i, v := range []*Visitor{enter(h, "ada"), enter(h, "ada"), enter(h, "bob"), enter(h, "cy")} {
			check(t, v.RequestDuel(live.DuelRequest{Room: []string{"", "", "den", "lair"}[i], Deal: deal}))
		}
		want(t, "the duels", len(h.duels), 0)
		want(t, "a tidied word", must(ParseRoom(" Ｄen ")), "den")
		for _, word := range []string{"", " ", "a\x1b", "\xff", strings.Repeat("a", 41)} {
			_, err := ParseRoom(word)
			refused(t, err, "1 to 40")
		}
	})
}
