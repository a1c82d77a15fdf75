package tests

import "testing"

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

func TestTheWholeMenuIsInViewAtEverySize(t *testing.T) {
	t.Parallel()
	newMachine(t).open("", func(p *player) {
		p.seesAtEverySize("Pure skill", "Daily", "Puzzles", "Classic games", "Charm Quest", "Tracker Replay", "Statistics", "Sunday.")
		p.point("Puzzles").seesAtEverySize("Unlike", "them.")
		p.point("Treasure Hunt").seesAtEverySize("hard", "behind.").sees("unlike its ladder in Puzzles")
		p.point("21 Cards").lacks("ladder")
	})
}

func TestTheMenuTellsWhatWaits(t *testing.T) {
	t.Parallel()
	newMachine(t).open("", func(p *player) {
		p.sees("Daily 3 new").choose("Daily").press(loseDailyTreasure+" esc esc").sees("Daily 1 of 3", "2 more to finish today")
		p.point("Puzzles").sees("Start with level 1")
		p.choose("21 Cards").press("enter esc").sees("21 Cards turn 2", "Enter continues")
	})
}

func TestStatisticsSurviveEverySize(t *testing.T) {
	t.Parallel()
	newMachine(t).open("treasure", func(p *player) {
		p.press("s enter esc").choose("Statistics").seesAtEverySize("1 played", "1 lost", "Streak", "of the time.", "7 Mar")
	})
}
