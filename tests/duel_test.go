package tests

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/duel"
)

const (
	// tieWithSage is perfect play against the strongest rival on seed 2.
	tieWithSage = "5 enter 4 enter 9 enter 6 enter"
)

type duelTally struct {
	game.Count
	Unaided game.Count
}

func (m *machine) duels() map[string]duelTally {
	m.t.Helper()
	var report struct{ Duels map[string]duelTally }
	if err := json.Unmarshal([]byte(m.pipe("stats --json", "")), &report); err != nil {
		m.t.Fatal(err)
	}
	return report.Duels
}

// playAs plays a duel to its end by the moves of one rival, against another.
func (p *player) playAs(me, other duel.Rival, deal duel.Deal) *player {
	for g := duel.NewGame(deal); !g.Over(); {
		move := other.Move(g)
		if g.Turn() == duel.Leroy {
			move = me.Move(g)
			p.press(fmt.Sprint("left ", move.Chest, " enter"))
		}
		if err := g.Play(move); err != nil {
			p.t.Fatal(err)
		}
	}
	return p.settle()
}

func TestDuelFromTheMenu(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "", func(p *player) {
		p.choose("Duel").snap("the rivals")
		p.press("enter").sees("Rule 1").snap("an opening")
		p.press("0 enter").wait(600 * time.Millisecond).sees("Pip's answer").snap("the rival thinks")
		p.settle().sees("Rule 2").snap("an answer")
		p.press("3 enter").sees("No: no tunnel joins chest 3 to chest 9")
		p.press("4 enter").settle().sees("Rule 3").press("c").sees("assisted").snap("a hint")
		p.resize(40, 12)
		p.snap("small").resize(80, 24)
		for !p.shows("next game") {
			p.press("enter").settle()
		}
		p.snap("the end of game 1").press("v").snap("the review")
		p.press("esc enter").settle().sees("game 2 of 2", "Your answer").lacks("Rule")
	})
}

func TestATieWithTheStrongestIsHonouredOnlyWithoutHelp(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("duel --against 5 --seed 2", func(p *player) {
		p.press(tieWithSage).settle().sees("The arcade's highest honour")
		p.press("v end").sees("none for you", "none for Sage").press("home enter").sees("practice")
		p.press(tieWithSage).settle().sees("A tie", "not recorded").lacks("The arcade's highest honour")
	})
	m.open("duel --against 5 --seed 2", func(p *player) {
		p.press("c "+tieWithSage).settle().sees("assisted", "Tie without help").lacks("The arcade's highest honour")
	})
	if got := m.duels()["5"]; got.Tied != 2 || got.Played != 2 || got.Unaided.Played != 0 {
		t.Errorf("the tally is %+v", got)
	}
}

func TestAMatchResumesBetweenItsGamesAndInvitesToTheNextRival(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("duel --against 1 --quick", func(p *player) {
		p.playAs(duel.Strongest, 1, duel.NewDeal(1, true)).sees("You win", "game 1 of 2").lacks("next rival")
	})
	second := duel.NewDeal(2, true)
	second.Opener = duel.Leora
	m.open("duel", func(p *player) {
		p.sees("game 2 of 2", "Pip's opening").playAs(duel.Strongest, 1, second).sees("You won the match, 2 to 0.", "Fern the hare awaits you")
		p.press("n").sees("0 Fern", "quick", "game 1 of 2").press("esc").sees("★ beaten", "Looks one opening ahead")
	})
	if got := m.duels()["1"]; got.Won != 2 || got.Unaided.Won != 2 {
		t.Errorf("the tally is %+v", got)
	}
	m.open("", func(p *player) {
		p.choose("Statistics").sees("Pip 2 2 0 0", "against Pip").press("enter").sees("Duel review")
		p.press("end enter").settle().sees("practice")
	})
}

func TestADuelResumesAndAnUndoChangesNoReply(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	var before string
	m.open("duel --against 3", func(p *player) { before = p.press("4 enter").settle().text() })
	m.pipe("duel --against 5 --seed 2", "5\n4\n9\n6\n") // line mode leaves the slot alone
	m.open("duel --against 2", func(p *player) { p.sees("0 Fern") })
	m.open("duel", func(p *player) {
		scores := strings.Split(before, "\n")[2]
		if !strings.Contains(p.text(), scores) || !strings.Contains(p.press("u").sees("Leroy 0", "assisted").press("enter").settle().text(), scores) {
			t.Errorf("it was\n%s\nand is\n%s", before, p.text())
		}
	})
	m.open("", func(p *player) { p.point("Duel").sees("with Ember").press("enter enter").sees("assisted") })
}

func TestAKeyHurriesARivalAndStillCounts(t *testing.T) {
	t.Parallel()
	newMachine(t).open("duel --against 1 --seed 1", func(p *player) {
		p.press("0 enter enter").sees("Your answer", "Leroy 69") // Enter alone has chosen no chest
		p.press("u 0 enter 8 enter").settle().sees("Your opening", "Leroy 103")
		p.press("11").sees("If you take 66, Pip answers with 41 or 76.")
	})
}

func TestBrockBoastsOnlyOfLeftoversThatHeGot(t *testing.T) {
	t.Parallel()
	newMachine(t).open("duel --against 4 --seed 717241", func(p *player) {
		for _, chest := range strings.Fields("2 10 8 7 0 3") {
			p.press(chest + " enter").settle()
		}
		p.sees("Brock wins", "Every chest was taken.", "Deep digging pays.").lacks("Leftovers make")
		p.press("v").sees("1?", "5?", "turning point", "The 92 is 35 more than the 57").press("t").sees("move 5 of 12", "costliest move")
	})
}

func TestADuelByMouse(t *testing.T) {
	t.Parallel()
	newMachine(t).open("duel", func(p *player) {
		p.click("4 Brock").sees("three openings deep").click("4 Brock").sees("0 Brock")
		p.click("76").sees("If you take 76", "Leroy 0").click("76").settle().sees("Leroy 76")
	})
}

func TestASavedDuelThatIsNoLegalGameIsSkipped(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		from, to string
		newer    bool
	}{
		{`"moves":[0]`, `"moves":[0,7]`, false},
		{`"opener":0`, `"opener":2`, false},
		{`"games":2`, `"games":2,"earlier":["won","won"]`, false},
		{`"games":2`, `"games":2,"earlier":["soon"]`, false},
		{`[69,`, `[-69,`, false},
		{`"friend"`, `"visitor"`, false},
		{`"friend"`, `"6"`, true},
		{`"games":2`, `"games":2,"handicap":5`, true},
	} {
		m := newMachine(t)
		m.open("duel --against friend", func(p *player) { p.press("0 enter") })
		m.edit(c.from, c.to)
		says := map[bool]string{true: "newer version", false: "damaged"}[c.newer]
		m.open("duel", func(p *player) { p.sees("choose a rival", says).lacks("under way") })
	}
}

func TestRandomKeysLeaveEveryDuelWhole(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("enter enter enter enter enter enter left right up down 1 0 7 u c v t n tab end ?")
	for seed, against := range []string{"1", "3", "5", "friend"} {
		m, chance := newMachine(t), game.Chance(uint64(seed), 21)
		m.open("duel --quick --against "+against, func(p *player) {
			for range 150 {
				p.press(keys[chance.IntN(len(keys))]).wait(time.Duration(chance.IntN(3)) * 50 * time.Millisecond)
				switch chance.IntN(12) {
				case 0:
					p.resize(40+chance.IntN(125), 12+chance.IntN(36))
				case 1:
					p.clickAt(chance.IntN(80), chance.IntN(11))
				case 2:
					if p.shows("help") && !p.shows("choose a rival") {
						p.press("esc")
					}
				}
			}
		})
		// The store judges all that it writes, and a panic would have failed the run.
		if tally := m.duels()["5"]; tally.Won > 0 || m.err.Len() > 0 {
			t.Errorf("against %s: %+v, %s", against, tally, &m.err)
		}
	}
}
