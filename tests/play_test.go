package tests

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"time"

	"arcade/game"

	"arcade/ui"
)

func TestEveryGameResumes(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]string{"treasure": "4 enter 1 enter", "hotcold": "0 enter 1 enter", "cards": "1 3", "quest": "up left"} {
		m := newMachine(t)
		var finished string
		// The same game, played at one sitting and with a break in the middle.
		const rest = "u 7 enter 2 right 1 enter"
		m.open(name, func(p *player) { finished = p.press(keys + " " + rest).settle().text() })
		m = newMachine(t)
		m.open(name, func(p *player) { p.press(keys + " esc").sees("turn 3") })
		m.open(name, func(p *player) {
			if got := p.press(rest).settle().text(); got != finished {
				t.Errorf("%s resumed as\n%s\nwant\n%s", name, got, finished)
			}
		})
	}
}

func TestAGivenDealTakesTheSlotAtItsFirstMove(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("treasure --seed 50", func(p *player) { p.press("enter") })
	m.open("treasure --seed 60", func(p *player) {
		p.sees("seed 60", "turn 1").press("n esc").choose("Treasure Hunt").sees("seed 50", "turn 2")
	})
	m.open("treasure --seed 60", func(p *player) { p.press("enter") })
	m.open("treasure", func(p *player) { p.sees("seed 60", "turn 2") })
}

func TestHarderPlayFromTheMenu(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("", func(p *player) {
		p.point("Treasure Hunt").press("right enter").sees("hard").lacks("★").press("enter esc").point("Hot or Cold").press("right enter").sees("evil")
	})
	m.open("", func(p *player) { p.point("Treasure Hunt").sees("◂ hard ▸").press("enter").sees("hard", "turn 2") })
	m.open("treasure --hard", func(p *player) { p.sees("hard", "turn 2").lacks("★") })
}

func TestTheHintSettingIsRemembered(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("treasure", func(p *player) { p.sees("★").press("c c").lacks("★", "best", "%") })
	m.open("treasure", func(p *player) { p.lacks("★") })
	m.open("treasure --coach", func(p *player) { p.sees("★") })
	m.open("hotcold", func(p *player) { p.lacks("★").press("c") })
	m.open("hotcold", func(p *player) { p.sees("★") })
	m.open("hotcold --coach=false", func(p *player) { p.lacks("★") })
}

func TestSecretsWithTheSameCluesDrawTheSameFrames(t *testing.T) {
	t.Parallel()
	var frames [2]string
	for i, secret := range []string{"3", "11"} {
		newMachine(t).open("hotcold --coach --secret "+secret, func(p *player) {
			for _, guess := range []string{"50", "25", "12"} {
				frames[i] += p.press(guess+" enter").wait(300*time.Millisecond).router.View() + p.settle().router.View()
			}
		})
	}
	if frames[0] != frames[1] {
		t.Error("the frames differ")
	}
}

func TestWhatCounts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, args, keys string
		played, unaided  int
	}{
		{"a plain game", "hotcold", "enter enter enter enter enter enter", 1, 1},
		{"a look at the hint", "hotcold", "c c enter enter enter enter enter enter", 1, 0},
		{"a hint that was on, switched off", "hotcold --coach", "c enter enter enter enter enter enter", 1, 1},
		{"and then looked at", "hotcold --coach", "c c c enter enter enter enter enter enter", 1, 0},
		{"a retry, by y", "hotcold", "enter r y enter enter enter enter enter enter", 1, 0},
		{"a hinted move", "hotcold", "c enter c enter enter enter enter enter", 1, 0},
		{"an undo", "hotcold", "enter u enter enter enter enter enter enter", 1, 0},
		{"a retry in mid-game", "hotcold", "enter r enter enter enter enter enter enter enter", 1, 0},
		{"a given deal", "hotcold --secret 50", "enter", 1, 0},
		{"practice", "hotcold --secret 50", "enter r enter u enter v enter enter", 1, 0},
		{"an abandoned game", "hotcold", "enter n enter", 0, 0},
	} {
		m := newMachine(t)
		m.open(c.args, func(p *player) { p.press(c.keys) })
		if got := m.stats().Games["hotcold"]; got.Played != c.played || got.Unaided.Played != c.unaided {
			t.Errorf("%s: %+v", c.name, got)
		}
	}
}

func TestPracticeFromTheStatisticsKeepsTheSavedGame(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.pipe(sampleGame, "9\n5\n3\n1\n")
	m.open("treasure --seed 50", func(p *player) {
		p.press("enter esc").choose("Statistics").press("enter right enter").sees("practice").press("7 enter 5 enter 3 enter 1 enter").settle().sees("Leroy wins!").press("n enter")
	})
	m.open("treasure", func(p *player) { p.sees("seed 50", "turn 2") })
	if got := m.stats().Games["treasure"].Count; got != (game.Count{Played: 1, Lost: 1}) {
		t.Errorf("got %+v", got)
	}
}

// giveUpADaily opens the challenge under the cursor, makes a move, and gives up.
const giveUpADaily = "enter enter g y"

func TestTheDailyIsTheSameForEveryoneAndLocked(t *testing.T) {
	t.Parallel()
	var screens [2]string
	for i := range screens {
		m := newMachine(t)
		m.seed = uint64(100 * i)
		m.open("daily", func(p *player) {
			screens[i] = p.press("enter c enter u n").settle().sees("level 17", "r retry").lacks("hint", "undo", "seed").text()
			p.press("g y r").sees("practice").press("c c").sees("★ Take").press("esc").sees("given up")
		})
		if got := m.stats(); got.Puzzles["caves"].Stars != 0 || got.Streak != 1 {
			t.Errorf("got %+v", got)
		}
	}
	if screens[0] != screens[1] {
		t.Errorf("two players got\n%s\n%s", screens[0], screens[1])
	}
}

func TestADailyCountsForTheDayItWasStarted(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("daily", func(p *player) { p.press("enter enter") })
	m.open("treasure", func(p *player) { p.sees("turn 1").press("enter") })
	m.now = m.now.AddDate(0, 0, 1)
	m.open("daily", func(p *player) {
		p.sees("1 unfinished").press("left").sees("Caves, 7 Mar").press("enter").sees("daily 2026-03-07", "r retry").press("g y esc").sees("1-day streak", "✓ 7")
		p.lacks("7 Mar").sees("▸ Caves").press(giveUpADaily + " esc").sees("2-day streak")
	})
}

func TestTheStreakSurvivesClockChanges(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	// The clocks go forward on the second night, and then the player flies east.
	for _, moment := range []string{"2026-03-06T00:05:00-05:00", "2026-03-07T23:50:00-05:00", "2026-03-08T23:50:00-04:00", "2026-03-09T23:00:00+09:00"} {
		m.now, _ = time.Parse(time.RFC3339, moment)
		m.open("daily", func(p *player) { p.press(giveUpADaily) })
	}
	last := m.now
	for days, want := range map[int]int{-400: 4, -2: 4, 0: 4, 1: 4, 2: 0} {
		if m.now = last.AddDate(0, 0, days); m.stats().Streak != want {
			t.Errorf("%d days on, the streak is %d, want %d", days, m.stats().Streak, want)
		}
	}
}

func TestSharingSpoilsNothing(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("daily", func(p *player) { p.press(giveUpADaily + " esc s") })
	if want := "Arcade 2026-03-07, level 17\n🟥 Caves, given up\n⬜ Hot or Cold\n⬜ Quest\n🔥 1-day streak\narcade daily --date 2026-03-07\n"; !strings.HasSuffix(m.out.String(), want) {
		t.Errorf("got %q", &m.out)
	}
}

func TestAnExportedQuestTracksToWhatWasOnScreen(t *testing.T) {
	t.Parallel()
	for name, play := range map[string]func(*player){
		"won":  func(p *player) { p.followTheBot() },
		"quit": func(p *player) { p.press("up up left u down q") },
	} {
		m, path := newMachine(t), filepath.Join(t.TempDir(), "quest.txt")
		var status []string
		m.open("quest --seed 5 --coach --export "+path, func(p *player) {
			play(p)
			status = regexp.MustCompile(`[■·│] +(\d+) .* (\d+)/10`).FindStringSubmatch(p.text())
			p.press("u") // the file is written once
		})
		hero, _, _ := strings.Cut(m.pipe("track "+path, ""), "Magpie")
		if first, _, _ := strings.Cut(hero, "\n"); !strings.HasSuffix(first, ") "+status[1]) || fmt.Sprint(strings.Count(hero, "\n+")) != status[2] {
			t.Errorf("%s: the screen had %q, and the file gives\n%s", name, status[1:], hero)
		}
	}
}

func TestTheExportIsNotOfAnUnplayedOrADailyQuest(t *testing.T) {
	t.Parallel()
	m, path := newMachine(t), filepath.Join(t.TempDir(), "quest.txt")
	m.open("quest --seed 5 --export "+path, func(p *player) { p.press("up n enter esc").choose("Daily").press("up enter left").sees("daily") })
	if report := m.pipe("track "+path, ""); !strings.HasPrefix(report, "Wanderer (0,1) 99") {
		t.Error(report)
	}
}

func TestTheExportKeyNeverOverwrites(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("quest --seed 5", func(p *player) { p.press(strings.Repeat("up ", 200) + "e e").sees("Saved as") })
	first, _ := os.ReadFile(filepath.Join(m.home, "exports", "quest-5-1.txt"))
	second, _ := os.ReadFile(filepath.Join(m.home, "exports", "quest-5-2.txt"))
	if len(first) == 0 || string(first) != string(second) {
		t.Errorf("the files have %d and %d bytes", len(first), len(second))
	}
}

func TestNothingTicksWhileNothingMoves(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"", "treasure", "hotcold", "cards", "quest", "daily", "puzzle", "puzzle quest", "replay --at 1 " + cases + "rules/meeting.txt"} {
		newMachine(t).open(args, func(p *player) {
			if p.press("enter right").settle(); p.tick != nil {
				t.Errorf("%q keeps ticking", args)
			}
		})
	}
	newMachine(t).open(sampleGame+" --no-animation", func(p *player) {
		if p.press("5 enter").sees("Leora got 72"); p.tick != nil {
			t.Error("--no-animation ticks")
		}
	})
}

func TestAStaleTickIsDropped(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open(sampleGame, func(p *player) {
		stale := p.press("5 enter").tick
		before := p.press("1 enter").text()
		if p.deliver(stale(m.now.Add(time.Hour))); p.text() != before {
			t.Errorf("it moved the new animation on:\n%s", p.text())
		}
	})
}

func TestALookAtTheHintIsNotForgotten(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("hotcold", func(p *player) { p.press("0 enter c c") })
	m.open("hotcold", func(p *player) { p.sees("assisted") })

	m = newMachine(t)
	m.pipe("hotcold", "hint\nhint\n"+strings.Repeat("50\n", 6))
	m.open("treasure", func(p *player) { p.press("c c s y") }) // the way to off leads past the odds
	if games := m.stats().Games; games["hotcold"].Unaided.Played != 0 || games["treasure"].Unaided.Played != 1 {
		t.Errorf("got %+v", games)
	}
}

func TestTheSeedIsShownOnlyIfItGivesTheDeal(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open(sampleGame, func(p *player) { p.lacks("seed").press("n").sees("seed") })
	m.open("treasure --seed 4", func(p *player) { p.sees("seed 4") })
	m.open("hotcold --seed 4821 --secret 50", func(p *player) { p.press("enter").sees("game over").lacks("seed") })
}

func TestARuledOutGuessIsWarnedOf(t *testing.T) {
	t.Parallel()
	newMachine(t).open("hotcold --secret 3", func(p *player) {
		p.press("50 enter").lacks("ruled out").press("right").sees("41 is ruled out")
	})
}

func TestTheDailysListFollowsMidnight(t *testing.T) {
	t.Parallel()
	for name, pass := range map[string]func(*player){
		"by the alarm": func(p *player) { p.deliver(p.alarm(p.alarmTime)) },
		"after sleep":  func(p *player) { p.press("enter") },
	} {
		m := newMachine(t)
		m.open("daily", func(p *player) {
			m.now = p.alarmTime
			pass(p.sees("7 March"))
			p.sees("8 March").press(giveUpADaily)
		})
		if got := m.sql("SELECT daily FROM games WHERE NOT given"); got != "2026-03-08" || m.now.Hour() != 0 {
			t.Errorf("%s: %+v at %v", name, got, m.now)
		}
	}
}

func TestTwoVisitsAtOnceKeepApart(t *testing.T) {
	t.Parallel()
	var bothOpen, group sync.WaitGroup
	bothOpen.Add(2)
	for i, date := range []string{"7 March", "8 March"} {
		m := newMachine(t)
		m.now = m.now.AddDate(0, 0, i)
		group.Go(func() {
			m.open("", func(p *player) {
				bothOpen.Done()
				bothOpen.Wait()
				p.choose("Daily").sees(date).press(giveUpADaily + " esc esc")
				for range i + 1 {
					p.choose("21 Cards").press("3 3 1 esc")
				}
				p.choose("Charm Quest").press("c up esc").choose("Statistics").sees(fmt.Sprint(i+1, " played"))
			})
			if got := m.stats(); got.Games["cards"].Played != i+1 || got.Streak != 1 {
				t.Errorf("visit %d: %+v", i, got)
			}
		})
	}
	group.Wait()
}

func TestBrokenInputIsNoMove(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	system := m.system()
	system.In = iotest.ErrReader(errors.New("the link has dropped"))
	if code := ui.Main([]string{"treasure"}, system); code != 1 || !strings.Contains(m.err.String(), "link has dropped") || strings.Contains(m.out.String(), "Final") {
		t.Errorf("exit code %d, after %s%s", code, &m.out, &m.err)
	}
	if got := m.stats().Games["treasure"].Played; got != 0 {
		t.Errorf("%d games were counted", got)
	}
}
