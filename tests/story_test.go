package tests

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/teatest"
)

func TestMenu(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "", func(p *player) {
		first := p.text()
		for more := true; more; more = p.text() != first {
			p.snap("preview").press("down")
		}
		p.point("Treasure Hunt").press("?").snap("help").press("esc right").resize(40, 12)
	})
}

func TestTreasureFromTheMenu(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "", func(p *player) {
		p.choose("Treasure Hunt").snap("the deal")
		for !p.shows("game over") {
			_, best, _ := strings.Cut(p.text(), "★ Take ")
			p.press(best[:1] + " enter").settle()
		}
		p.sees("Leroy wins!").snap("won by the hint").press("n").sees("turn 1").press("esc").sees("Statistics")
	})
}

func TestTreasureSample(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, sampleGame, func(p *player) {
		p.press("9 enter").settle().press("8 enter").snap("a refused pick")
		p.press("5 c").snap("with odds")
		p.press("enter").wait(200 * time.Millisecond).snap("the chest opens")
		p.wait(500 * time.Millisecond).snap("the coin flips")
		p.press("s").snap("asked before stopping")
		p.press("esc 3 enter 1 enter").settle().snap("the result")
		p.press("v right").snap("the review").resize(40, 12)
		p.snap("the review, small").press("enter").sees("practice")
	})
}

func TestHotCold(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "", func(p *player) {
		p.choose("Hot or Cold").snap("the start").press("c")
		for !p.shows("game over") {
			_, best, _ := strings.Cut(p.text(), "★ Guess ")
			p.press(strings.TrimSuffix(best[:2], ":") + " enter").settle()
		}
		p.sees("You win!").snap("won by the hint").press("esc").sees("Statistics")
	})
}

func TestHotColdSample(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "hotcold --secret 11", func(p *player) {
		p.press("100 enter").snap("a guess that costs nothing")
		p.press("50 enter 25 enter 12 enter c").snap("warm, with the hint")
		p.press("6 enter 9 enter 10 enter").settle().snap("lost")
		p.press("v right").snap("the first slip").press("esc").resize(40, 12)
	})
}

func TestCards(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "", func(p *player) {
		p.choose("21 Cards").snap("the deal")
		p.press("right enter").wait(350 * time.Millisecond).snap("gathering")
		p.wait(800 * time.Millisecond).snap("dealing")
		p.press("3 1").settle().snap("the card")
		p.press("v right").snap("how it works")
		p.press("esc r 1 1 1").settle().sees("slipped").snap("a slip")
		p.press("esc")
	})
}

func TestQuestWon(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "", func(p *player) {
		p.choose("Charm Quest").press("c").snap("the start").press("z").snap("the whole map").press("z")
		p.followTheBot().settle().sees("You win!", "Score 104", "best known 104").snap("won")
		p.press("v").snap("the review").press("w end").snap("in the replay").press("esc esc esc")
	})
}

func TestQuestLost(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "quest --seed 2", func(p *player) {
		p.press(strings.Repeat("up ", 80)).sees("LOW!").snap("low health").resize(40, 12)
		p.snap("low health, small").press(strings.Repeat("up ", 80)).sees("You lose.").resize(80, 24)
		p.snap("lost").press("v").sees("cost you")
	})
}

func TestReplay(t *testing.T) {
	folder := t.TempDir() + "/homework"
	if err := os.CopyFS(folder, os.DirFS(cases+"broken")); err != nil {
		t.Fatal(err)
	}
	here, _ := os.Getwd()
	newMachine(t).story(t, "", func(p *player) {
		t.Chdir(folder)
		p.choose("Tracker Replay").snap("the picker")
		p.press("end up enter").snap("a broken file")
		p.press("esc home enter").wait(3 * time.Second).snap("playing")
		p.settle().snap("the last frame").press("enter").snap("the report")
		p.press("esc esc down enter space 3").snap("a wide world")
		p.press("right right").snap("scrolled").press("f z z z").snap("zoomed out")
		p.press("esc down enter g 89 enter").snap("a fall").press("n tab").snap("a revival").resize(40, 12)
		p.snap("small").resize(80, 24)
		p.press("e e").sees("rule: steal", "move 91").press("esc esc").sees("Statistics")
		t.Chdir(here)
	})
}

func TestDailyAndStatistics(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	for _, secret := range []string{"50", "25", "25", "12", "99"} {
		m.pipe("hotcold --secret "+secret, "50\n25\n12\n1\n2\n3\n")
	}
	m.story(t, "", func(p *player) {
		p.choose("Daily").snap("a new day")
		p.press("enter").lacks("hint", "undo").snap("the day's cave")
		p.press("enter g y esc").sees("▸ Hot or Cold").snap("one done")
		p.press("esc").snap("the menu")
		p.choose("Statistics").snap("statistics").resize(40, 12)
		p.snap("statistics, small").resize(80, 24)
		p.press("enter").sees("review 1 of 6").press("esc esc")
	})
}

func TestColours(t *testing.T) {
	t.Parallel()
	var frames string
	for _, theme := range []string{"dark", "light"} {
		newMachine(t).open(sampleGame+" --theme "+theme, func(p *player) { frames += p.press("9 enter 5 c").router.View() + "\n" })
	}
	teatest.RequireEqualOutput(t, []byte(frames))
}
