package hall

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/duel"
)

var deal = duel.NewDeal(1, false)

// meet has two visitors make one wish, and sit down.
func meet(t *testing.T, first, second *Visitor, wish Wish) [2]*Table {
	t.Helper()
	wish.Deal = deal
	check(t, first.Seek(wish))
	check(t, second.Seek(wish))
	tables := [2]*Table{first.Answer(), second.Answer()}
	if tables[0] == nil || tables[1] == nil {
		t.Fatal("no duel began")
	}
	return tables
}

// move has Leroy play perfectly, and Leora greedily.
func move(t *testing.T, tables [2]*Table) {
	t.Helper()
	g := tables[0].State().Game
	check(t, tables[g.Turn()].Play([2]duel.Rival{duel.Strongest, 1}[g.Turn()].Move(g)))
}

func playOut(t *testing.T, tables [2]*Table) {
	for !tables[0].State().Over {
		move(t, tables)
	}
}

func endedBy(t *testing.T, table *Table, ending Ending) {
	t.Helper()
	if got := table.State().Ending; got == nil || *got != ending {
		t.Fatalf("the ending is %v, want %v", got, ending)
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
		tables := meet(t, ada, bob, Wish{})
		watcher := must(cy.Join(cy.Look().Company[0].Duel))
		first := duel.Strongest.Move(duel.NewGame(deal))
		refused(t, tables[1].Play(first), "not your turn")
		refused(t, watcher.Play(first), "only watching")
		refused(t, tables[0].Play(duel.Move{Number: 1, Chest: first.Chest}), "another turn")
		refused(t, tables[0].Play(duel.Move{Chest: 99}), "numbered 0 to 11")
		watcher.Resign()
		want(t, "the moves after refusals", watcher.State().Game.MoveCount(), 0)

		woken(tables[1].Changed())
		move(t, tables)
		want(t, "the other side's waking", woken(tables[1].Changed()), true)
		playOut(t, tables)
		want(t, "the watcher's game", watcher.State().Game, tables[0].State().Game)
		want(t, "Leroy's outcome", watcher.State().Game.Outcome(duel.Leroy), game.Won)
		want(t, "the winner's line", cy.Look().Ratings[0], Placing{Place: 1, ID: 1, Name: "ada", Rating: 1216, Duels: 1})
		want(t, "the loser's side", duels(bob)[0].Live.Side, duel.Leora)

		tables[0].Again(deal)
		want(t, "the game's being over after one has asked", tables[1].State().Over, true)
		tables[1].Again(deal)
		want(t, "the rematch's opener", watcher.State().Game.Turn(), duel.Leora)
		playOut(t, tables)
		want(t, "the second gain", tables[0].State().Players[0].Gained, 15)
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
		playOut(t, meet(t, ada, enter(h, "bob"), Wish{Room: "seeded", Given: true}))
		playOut(t, meet(t, ada, must(h.Enter("", "guest")), Wish{}))
		playOut(t, meet(t, ada, enter(h, "ada"), Wish{Room: "mirror"}))
		want(t, "the board's length", len(ada.Look().Ratings), 0)
		want(t, "the results", len(duels(ada)), 4)
	})
}

func TestTheClock(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		tables := meet(t, enter(h, "ada"), enter(h, "bob"), Wish{})
		pass(100 * time.Second)
		move(t, tables)
		pass(ClockTime - time.Second)
		players := tables[0].State().Players
		want(t, "the clocks", fmt.Sprint(players[0].Clock, players[1].Clock), "1m20s 1s")
		woken(tables[0].Changed())
		pass(time.Second)
		want(t, "the waking", woken(tables[0].Changed()), true)
		endedBy(t, tables[0], Ending{OutOfTime, duel.Leora})
		refused(t, tables[1].Play(duel.Strongest.Move(tables[1].State().Game)), "over")
	})
}

func TestAMinuteToComeBack(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob := enter(h, "ada"), enter(h, "bob")
		tables := meet(t, ada, bob, Wish{})
		move(t, tables)
		bob.Leave()
		want(t, "Leora's being away", tables[0].State().Players[1].Away, true)
		pass(Grace - time.Second)
		bob = enter(h, "bob")
		told := listening(bob)
		bob.Recall()
		want(t, "what Bob is told", (*told)[0], "Your duel with ada is still on. Go to the Hall now.")
		tables[1] = bob.Answer()
		pass(2 * time.Second)
		move(t, tables)

		bob.Leave()
		pass(Grace)
		endedBy(t, tables[0], Ending{StayedAway, duel.Leora})
		bob = enter(h, "bob")
		want(t, "who forfeited", *duels(bob)[0].Live.Forfeit, duel.Leora)
		want(t, "the loser's rating", bob.Look().Ratings[1].Rating, 1184)
	})
}

func TestARoomsWordLeadsBack(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		guest, room := must(h.Enter("", "guest")), Wish{Room: "den", Deal: deal}
		tables := meet(t, enter(h, "ada"), guest, room)
		move(t, tables)

		stranger := must(h.Enter("", "stranger"))
		check(t, stranger.Seek(room))
		want(t, "a stranger's table while both are there", stranger.Answer(), nil)
		stranger.Leave()

		guest.Leave()
		// Ada's first link is dead, but the server has yet to notice.
		for side, back := range []*Visitor{enter(h, "ada"), must(h.Enter("", "guest"))} {
			check(t, back.Seek(room))
			tables[side] = back.Answer()
			want(t, "the moves on coming back", tables[side].State().Game.MoveCount(), 1)
		}
		playOut(t, tables)
	})
}

func TestDuelsThatCountForNobody(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob, cy := enter(h, "ada"), enter(h, "bob"), enter(h, "cy")
		told := listening(ada)
		check(t, ada.Seek(Wish{Deal: deal}))
		check(t, bob.Seek(Wish{Deal: deal}))
		want(t, "Ada's being told", strings.HasPrefix((*told)[0], "bob is ready"), true)
		table := bob.Answer()
		pass(Grace - time.Second)
		want(t, "the clock before both have come", table.State().Players[0].Clock, ClockTime)
		pass(time.Second)
		endedBy(t, table, Ending{NeverCame, duel.Leroy})
		want(t, "Ada's news", ada.Look().News, "The duel with bob was called off.")

		tables := meet(t, ada, bob, Wish{})
		watcher := must(cy.Join(cy.Look().Company[0].Duel))
		tables[0].Close()
		tables[1].Close()
		pass(Grace)
		endedBy(t, watcher, Ending{BothLeft, duel.Leroy})

		tables = meet(t, ada, bob, Wish{})
		check(t, h.Close())
		endedBy(t, tables[0], Ending{Cause: ShutDown})
		want(t, "the results", len(duels(ada))+len(duels(bob))+len(cy.Look().Ratings), 0)
		ada.Leave()
		refused(t, bob.Seek(Wish{}), "shutting down")
	})
}

func TestInvitations(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ada, bob, cy := enter(h, "ada"), enter(h, "bob"), enter(h, "cy")
		toBob := Wish{With: bob.person.id, Deal: deal}
		refused(t, ada.Seek(toBob), "no screen")
		told := listening(bob)
		check(t, ada.Seek(toBob))
		check(t, cy.Seek(Wish{Deal: deal}))
		want(t, "a third's table", cy.Answer(), nil)
		cy.Withdraw()

		bob.Decline(ada.person.id)
		want(t, "Ada's news", ada.Look().News, "bob cannot play just now.")
		check(t, ada.Seek(toBob))
		want(t, "what Bob is told of two invitations", fmt.Sprint(*told), "[ada invites you to a duel, in the Hall.]")
		want(t, "Bob's invitations", fmt.Sprint(bob.Look().Invitations), "[1]")
		check(t, bob.Seek(Wish{With: ada.person.id, Deal: deal}))
		want(t, "the inviter's being Leroy", ada.Answer().State().Players[duel.Leroy].Local, true)

		check(t, cy.Seek(toBob))
		bob.Leave()
		want(t, "Cy's news", cy.Look().News, "bob has left.")
		want(t, "Cy's wish", cy.Look().Wish, nil)
		refused(t, cy.Seek(toBob), "just left")
	})
}

func TestRoomsAndTheQueueAreApart(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		for i, v := range []*Visitor{enter(h, "ada"), enter(h, "ada"), enter(h, "bob"), enter(h, "cy")} {
			check(t, v.Seek(Wish{Room: []string{"", "", "den", "lair"}[i], Deal: deal}))
		}
		want(t, "the duels", len(h.contests), 0)
		want(t, "a tidied word", must(RoomWord(" Ｄen ")), "den")
		for _, word := range []string{"", " ", "a\x1b", "\xff", strings.Repeat("a", 41)} {
			_, err := RoomWord(word)
			refused(t, err, "1 to 40")
		}
	})
}
