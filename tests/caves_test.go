package tests

import (
	"strings"
	"testing"
	"time"

	"arcade/game"
)

func TestACaveLostAndItsAnswer(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "puzzle caves --level 9 --seed 1", func(p *player) {
		p.sees("You need", "Leora gets all that is left over", "head start", "Leroy 0 of").snap("the start").resize(40, 12)
		p.sees("You need", "head start").snap("small").resize(80, 24)
		p.press("c c").sees("★ Take").press("4 enter").wait(800 * time.Millisecond).sees("You need").snap("Leora on her way")
		p.press("s y").settle().sees("Not this time").press("v end").sees("behind")
		p.press("esc g y a").sees("answer 2 of", "short.").snap("the answer").press("end").sees("and get")
	})
}

func TestACaveByMouse(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle caves --level 4 --seed 77", func(p *player) {
		p.click(" 70 ").sees("Chest 3: you get 70, Leora 30.").click(" 70 ").settle().sees("You need", "and have")
		p.press("3").sees("Chest 3 is already empty.")
	})
}

func TestASolvedCaveSaysWhyItWasWon(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle caves --level 4 --seed 77", func(p *player) {
		p.press("0 enter").settle().sees("Leroy 20 of 170").press("5 enter 3 enter").settle()
		p.sees("Solved!", "makes a dead end of the 80: you get 20 + 80 + 70, while the 80 in chest 5 falls 20 short.")
	})
}

func TestTreasureHuntSaysHowToHideItsHint(t *testing.T) {
	t.Parallel()
	newMachine(t).open("treasure --seed 1", func(p *player) {
		p.seesAtEverySize("★ is the hint. Press c twice to hide it.")
		p.press("c").sees("Press c to hide it.").press("c").lacks("★")
	})
}

func TestTreasureGivesLeoraAChestAsSoonAsItIsCutOff(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle treasure --level 13 --seed 3", func(p *player) {
		// Leora answers the 90 with the 20 beside it, which cuts off the 60 at the end of the row.
		p.sees("Leora 60").press("7 enter").settle().sees("Leora 140", "Leora Leroy Leora")
	})
}

// Any key at any moment, in the game, its review and its answer, must leave a screen that can be drawn.
func TestPuzzlesSurviveAnyKeys(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("enter enter enter right down left up 0 3 9 c s y y g a a v u r end space")
	chance := game.Chance(1, 1)
	for _, command := range []string{"caves --level 2", "caves --level 9", "caves --level 20", "treasure --level 15", "treasure --level 19", "hotcold --level 5", "hotcold --level 20"} {
		newMachine(t).open("puzzle "+command, func(p *player) {
			for range 80 {
				p.resize(40+chance.IntN(9)*chance.IntN(16), 12+chance.IntN(6)*chance.IntN(8))
				p.press(keys[chance.IntN(len(keys))]).wait(time.Duration(chance.IntN(2)*chance.IntN(30)) * 50 * time.Millisecond).sees("? help")
			}
		})
	}
}
