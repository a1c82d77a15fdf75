package tests

import (
	"strings"
	"testing"
)

func (p *player) seesAtEverySize(texts ...string) *player {
	p.t.Helper()
	for _, width := range []int{40, 41, 60, 71, 72, 80, 140} {
		for height := 12; height <= 40; height++ {
			p.resize(width, height)
			p.sees(texts...)
		}
	}
	return p
}

var menuTitles = []string{
	"Treasure Hunt", "Caves", "Duel", "Hot or Cold", "Hot or Cold Ladder", "Charm Quest", "Quest Ladder", "Tracker Replay", "Daily", "21 Cards", "Statistics",
}

func TestTheMenuFitsAUsualWindowAndScrollsInASmallerOne(t *testing.T) {
	t.Parallel()
	newMachine(t).open("", func(p *player) {
		p.sees(menuTitles...).lacks("Puzzles", "luck in it", "★").press("up").resize(40, 12)
		for _, title := range menuTitles {
			p.sees("▸ " + title).press("down")
		}
		p.seesAtEverySize("▸ Treasure Hunt", "hard", "ladder", "behind.")
	})
}

func TestANewcomerStartsAtLevelOneOfCavesAndLaterOnTheDaily(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("", func(p *player) {
		p.sees("▸ Caves").press("enter").sees("Caves · level 1").press("enter esc").sees("▸ Caves", "continues level 1")
	})
	m.open("", func(p *player) { p.sees("continues level 1", "▸ Caves") })
	m.open("puzzle caves --level 1 --seed 1", func(p *player) { p.press(solution("caves", 1, 1)) })
	m.open("", func(p *player) { p.sees("▸ Daily").press("enter " + strings.Repeat("enter g y esc ", 3)) })
	m.open("", func(p *player) { p.sees("▸ Caves", "✓ done") })
}

func TestEveryModeOpensFromTheMenu(t *testing.T) {
	t.Parallel()
	newMachine(t).open("", func(p *player) {
		p.press("right enter").sees("Ladders", "Level 1").press("esc right enter").sees("Caves · level 3", "rating 3.0").press("esc")
		p.point("Treasure Hunt").press("right enter").sees("hard").press("enter esc right enter enter").sees("Treasure · level 1").press("esc esc")
		p.press("right").sees("replaces your saved game").click("hard").sees("continues your game")
	})
}

func TestTheMenuTellsWhatWaits(t *testing.T) {
	t.Parallel()
	newMachine(t).open("", func(p *player) {
		p.sees("Daily 3 to play").choose("Daily").press(giveUpADaily+" esc esc").sees("Daily 1 of 3", "2 more to finish today")
		p.choose("21 Cards").press("enter esc").sees("21 Cards turn 2", "Enter continues")
	})
}

func TestStatisticsSurviveEverySize(t *testing.T) {
	t.Parallel()
	newMachine(t).open("treasure", func(p *player) {
		p.press("s enter esc").choose("Statistics").seesAtEverySize("1 played", "1 lost", "Streak", "of the time.", "7 Mar")
	})
}
