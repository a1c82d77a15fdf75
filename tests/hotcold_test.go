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
	for level := 2; level <= game.Levels; level++ {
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
	newMachine(t).story(t, "puzzle hotcold --level 5 --seed 1", func(p *player) {
		p.press("26 enter").wait(350 * time.Millisecond).snap("zooming in")
		p.press("g y a").snap("the answer").press("end").sees("That finds it.").press("home")
		p.seesAtEverySize("★ Guess 20.", "After 26,", "hard.").resize(40, 12)
	})
}

func TestANumberPastTheEndHasNoBand(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle hotcold --level 1 --seed 1", func(p *player) {
		p.resize(160, 45)
		p.press("80").sees("would leave", "1 warm").press("0").sees("800").lacks("would leave", "3 cold")
	})
}
