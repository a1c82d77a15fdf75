package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/hotcold"
)

func TestWarmIsExplainedBeforeTheFirstGuess(t *testing.T) {
	t.Parallel()
	const rule = "Warm means within 9"
	newMachine(t).open("hotcold", func(p *player) { p.seesAtEverySize(rule) })
	newMachine(t).open("puzzle hotcold --level 1 --seed 1", func(p *player) { p.seesAtEverySize(rule, "62", "66", "76", "1 cold", "you which.") })
	for level := 2; level < hotcold.FirstCaveLevel; level++ {
		newMachine(t).open(fmt.Sprint("puzzle hotcold --seed 1 --level ", level), func(p *player) {
			p.resize(40, 12)
			words := strings.Fields(hotcold.Idea(level))
			p.sees(rule, strings.Join(words[len(words)-2:], " "))
		})
	}
}

func TestTheNumberLineByMouse(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle hotcold --level 1 --seed 1", func(p *player) {
		p.resize(160, 45)
		x, y := p.find("80")
		p.clickAt(x, y-1).sees("Guess 80 would leave", "2 left").wheelDown(x, y).sees("Guess 79 would leave")
		p.resize(80, 24)
		p.click("66").sees("1 warm 1 cold", "2 left").click("66").sees("66 is too", "1 left")
	})
}

func TestHotColdsAnswer(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "puzzle hotcold --level 4 --seed 1", func(p *player) {
		p.press("76 enter").wait(350 * time.Millisecond).snap("zooming in")
		p.press("g y a").snap("the answer").press("end").sees("That finds it.").press("home")
		p.seesAtEverySize("★ Guess 83.", "After 76,", "group.").resize(40, 12)
	})
}

func caveOf(level int) hotcold.CavePuzzle { return hotcold.NewPuzzle(level, 1).(hotcold.CavePuzzle) }

func TestEveryCaveLevelStatesItsIdeaAndRangesInASmallWindow(t *testing.T) {
	t.Parallel()
	for level := hotcold.FirstCaveLevel; level <= game.Levels; level++ {
		newMachine(t).open(fmt.Sprint("puzzle hotcold --seed 1 --level ", level), func(p *player) {
			deal := caveOf(level)
			p.sees(deal.Idea(), deal.Rule()).resize(40, 12)
			p.sees(deal.Idea(), fmt.Sprintf("walk %d · hot %d · warm %d", deal.Stride, deal.Hot, deal.Warm))
		})
	}
}

func TestTheLadderGoesFromTheLineIntoTheCave(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle hotcold --level 4", func(p *player) {
		p.press(solution("hotcold", 4, 1)).settle().sees("Solved!").press("enter").sees("level 5", "reading 1 of 3", "enter walk")
	})
}

func TestAHotColdCaveByMouseAndByNumber(t *testing.T) {
	t.Parallel()
	deal := caveOf(20)
	opening := fmt.Sprint(deal.Begin().Advice().Move)
	newMachine(t).open("puzzle hotcold --level 20 --seed 1", func(p *player) {
		p.press("1 9 enter").sees("No: the chambers are numbered 0 to 14.", "reading 1 of 4")
		p.press(fmt.Sprint(deal.Start, " enter")).sees("must walk to another")
		p.paste("cave").press("enter").sees(`not "cave"`, "reading 1 of 4")
		x, y := p.press(opening).find("▶")
		p.press("1 9").clickAt(x, y).sees("From "+opening+":", "reading 1 of 4").clickAt(x, y).settle().sees("reading 2 of 4", "The coal is in")
	})
}

func TestRatedHotColdIsDealtAtEveryRating(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle hotcold --rated", func(p *player) { p.sees("level 3 ").press("n y").sees("level 1 ", "rating 1.0") })
	m := newMachine(t)
	m.open("puzzle hotcold --rated --no-animation", func(p *player) {
		rating := game.Rating{}
		for seed, atTheTop := uint64(1), false; !atTheTop; seed++ {
			atTheTop = rating.Value() == game.Levels
			p.sees(fmt.Sprint("level ", rating.Level(), " "), fmt.Sprint("rating ", rating))
			p.press(solution("hotcold", rating.Level(), seed) + " enter")
			rating = rating.After(true)
		}
	})
	if got := m.rating("hotcold"); got != "20.0" {
		t.Errorf("the rating is %s", got)
	}
}

func TestANumberPastTheEndHasNoBand(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle hotcold --level 1 --seed 1", func(p *player) {
		p.resize(160, 45)
		p.press("80").sees("would leave", "1 warm").press("0").sees("800").lacks("would leave", "3 cold")
	})
}
