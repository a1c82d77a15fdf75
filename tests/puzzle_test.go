package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"arcade/game/chestgame"
	"arcade/game/coach"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/hotcold"
	"arcade/game/quest/grid"
	"arcade/game/quest/mapmaker"
	"arcade/game/treasure"
)

var hintedMove = regexp.MustCompile(`★ (?:Take|Guess|Walk to) (\d+)`)

// solveByHints plays a puzzle to its end by the hints on the screen.
func (p *player) solveByHints() *player {
	p.t.Helper()
	const mostMoves = 40
	for range mostMoves {
		if p.shows("Solved!") {
			break
		}
		if move := hintedMove.FindStringSubmatch(p.press("c c").text()); move != nil {
			p.press(move[1])
		} else if p.shows("Press s to stop") {
			p.press("s y").settle()
			continue
		}
		p.press("enter").settle()
	}
	return p.sees("Solved!")
}

// solution is the keys that solve a deal, found without the screen's hint.
func solution(ladder string, level int, seed uint64) string {
	var keys []string
	switch ladder {
	case "caves":
		for _, chest := range coach.PlayOut(caves.NewPuzzle(level, seed).Begin()) {
			if chest == chestgame.Stop {
				keys = append(keys, "s y")
			} else {
				keys = append(keys, fmt.Sprint(chest), "enter")
			}
		}
	case "treasure":
		for _, chest := range coach.PlayOut(treasure.NewPuzzle(level, seed).Begin()) {
			keys = append(keys, fmt.Sprint(chest), "enter")
		}
	case "hotcold":
		for _, guess := range hotcold.Answer(hotcold.NewPuzzle(level, seed), nil).Moves {
			keys = append(keys, fmt.Sprint(guess), "enter")
		}
	case "quest":
		for _, step := range grid.ParseWalk(mapmaker.NewPuzzle(level, seed).Solution) {
			keys = append(keys, step.String())
		}
	}
	return strings.Join(keys, " ")
}

var ladders = []string{"caves", "treasure", "hotcold", "quest"}

func TestEveryLevelCanBeSolvedByItsHints(t *testing.T) {
	t.Parallel()
	for _, ladder := range ladders {
		t.Run(ladder, func(t *testing.T) {
			t.Parallel()
			m := newMachine(t)
			m.open("puzzle "+ladder+" --no-animation", func(p *player) {
				for level := range game.Levels {
					p.sees(fmt.Sprint("level ", level+1, " ")).solveByHints().press("enter")
				}
				p.sees("★ 20 of 240", "Level 20")
			})
			if got := m.stats(); got.Puzzles[ladder].Stars != game.Levels || got.Games[ladder].Played != 0 {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestStars(t *testing.T) {
	t.Parallel()
	for _, ladder := range ladders {
		solve := solution(ladder, 5, 1) // a new machine's first seed
		firstMove := regexp.MustCompile(`^\d+ enter|^\w+`).FindString(solve)
		for _, c := range []struct {
			name, flags, before string
			stars               int
		}{
			{"at the first try", "", "", 3},
			{"after a retry", "", firstMove + " r", 2},
			{"after an undo", "", firstMove + " u", 2},
			{"after a look at the hint", "", "c c c", 1},
			{"by its seed", "--seed 1", "", 1},
		} {
			m := newMachine(t)
			m.open("puzzle "+ladder+" --level 5 "+c.flags, func(p *player) {
				p.press(c.before + " " + solve).settle().sees("Solved! " + strings.Repeat("★", c.stars) + strings.Repeat("☆", 3-c.stars))
				p.press("r " + solve).sees("practice")
			})
			m.pipe("puzzle treasure --level 5", "") // a lost try takes nothing away
			if got := m.stats().Puzzles[ladder]; got.ByLevel[4] != c.stars || got.Stars != c.stars || got.Deals != 1 {
				t.Errorf("%s, %s: %+v", ladder, c.name, got)
			}
		}
	}
}

func TestAPuzzleResumesWithItsTries(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("treasure", func(p *player) { p.press("enter") })
	m.open("puzzle treasure --level 7", func(p *player) { p.press("s y").settle().sees("Not this time") })
	m.open("puzzle", func(p *player) {
		p.press("down").sees("Level 7", "under way").press("enter").sees("Not this time").press("r").sees("try 2")
	})
	m.open("puzzle treasure --level 3", func(p *player) { p.sees("level 3") })
	m.open("puzzle treasure", func(p *player) {
		p.sees("level 7", "try 2").press(solution("treasure", 7, 2)).settle().sees("★★☆").press("n").sees("level 7", "★★★").press("esc").sees("Level 8")
	})
	m.open("puzzle treasure", func(p *player) { p.sees("level 1") })
	m.open("treasure", func(p *player) { p.sees("turn 2") })
}

func TestPuzzlesByMouse(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle", func(p *player) {
		p.press("down").click("19").sees("Level 19").click("19").sees("Treasure · level 19")
		p.press("left").sees("Chest 9:").press("right down").sees("Chest 8:")
		p.press("esc").click("Hot or Cold").press("enter").click("┴").sees("2 left").click("▼").sees("1 left")
	})
	newMachine(t).open("puzzle quest --level 1 --seed 1", func(p *player) {
		x, y := p.find("@")
		p.mouse(tea.MouseActionMotion, tea.MouseButtonNone, x+6, y).sees("There: 100 -3 steps = 97.")
		p.clickAt(x+6, y).settle().sees("100 goal").clickAt(x+6, y).settle().sees("97 goal")
	})
}

func TestTheLadders(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "", func(p *player) {
		p.press("right enter").snap("the foot").press("enter").snap("level 1").press(solution("caves", 1, 1)).settle().snap("solved")
		p.press("enter esc").snap("one up").press("down end").resize(40, 12)
		p.snap("small").resize(80, 24)
		p.press("esc").choose("Statistics")
	})
}

func TestATreasurePuzzleLost(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "puzzle treasure --level 19 --seed 1", func(p *player) {
		p.snap("a ring").resize(40, 12)
		p.snap("a small ring").resize(80, 24)
		p.press("c").snap("what to notice").press("c").snap("the move")
		p.press("5 enter").wait(700 * time.Millisecond).sees("Leora is choosing").snap("her choice")
		p.press("s y").settle().snap("lost").press("v").snap("the move that lost").press("right").snap("her answer").press("end").sees("behind")
	})
}

func TestAHotColdPuzzleLost(t *testing.T) {
	t.Parallel()
	state := caveOf(12).Begin()
	wrong := state.Reachable().Without(state.Advice().Move).First()
	_ = state.Apply(wrong)
	newMachine(t).story(t, "puzzle hotcold --level 12 --seed 1", func(p *player) {
		p.snap("the start").press(fmt.Sprint(wrong)).snap("what it would read").resize(40, 12)
		p.snap("small").resize(80, 24)
		p.press("enter").wait(200 * time.Millisecond).snap("on the way").settle().snap("the reading")
		for _, chamber := range coach.PlayOut(state) {
			p.press(fmt.Sprint(chamber, " enter"))
		}
		p.settle().snap("lost").press("v").snap("the walk that lost").press("end").sees("but the coal is in")
		p.press("esc g y a").snap("the answer").press("end").sees("The coal is in chamber")
	})
}

func TestAQuestPuzzle(t *testing.T) {
	t.Parallel()
	newMachine(t).story(t, "puzzle quest --level 17 --seed 1 --no-animation", func(p *player) {
		p.press("tab").snap("a trip").resize(40, 12)
		p.snap("small").resize(80, 24)
		for !p.shows("Not this time") {
			p.press("tab enter")
		}
		p.snap("lost").press("v").lacks("best").snap("where it was lost")
		p.press("esc r " + solution("quest", 17, 1)).snap("solved").press("v")
	})
}

func TestAQuestPuzzlesExportTracksToItsHealth(t *testing.T) {
	t.Parallel()
	m, path := newMachine(t), filepath.Join(t.TempDir(), "puzzle.txt")
	m.environ = append(m.environ, "HOME="+filepath.Dir(path))
	var deal struct{ Best int }
	if err := json.Unmarshal([]byte(m.pipe("puzzle quest --level 20 --seed 1 --json", "")), &deal); err != nil {
		t.Fatal(err)
	}
	m.open("puzzle quest --level 20 --seed 1 --export=~/puzzle.txt", func(p *player) { p.press(solution("quest", 20, 1)) })
	if first, _, _ := strings.Cut(m.pipe("track "+path, ""), "\n"); !strings.HasSuffix(first, fmt.Sprint(") ", deal.Best)) {
		t.Errorf("the best is %d, and the file gives %s", deal.Best, first)
	}
}

func TestFormat2StillOpens(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.now = firstPuzzleDay
	if err := os.CopyFS(m.home, os.DirFS("testdata/format-2")); err != nil {
		t.Fatal(err)
	}
	m.story(t, "puzzle", func(p *player) {
		for range ladders[1:] { // that format had no Caves
			p.press("down").snap("a ladder").press("enter").snap("its saved puzzle").press("esc")
		}
		p.press("esc").choose("Daily").snap("the daily").press("esc").choose("Statistics")
	})
	if m.err.Len() > 0 {
		t.Error(&m.err)
	}
}

func TestHelpInAnotherWindowCostsStarsToo(t *testing.T) {
	t.Parallel()
	for name, peek := range map[string]func(*machine){
		"a hint":          func(m *machine) { m.open("puzzle quest", func(p *player) { p.press("c") }) },
		"the deal's JSON": func(m *machine) { m.pipe("puzzle quest --json", "") },
	} {
		m := newMachine(t)
		first, rest, _ := strings.Cut(solution("quest", 3, 1), " ")
		m.open("puzzle quest --level 3", func(p *player) { p.lacks("seed").press(first) })
		m.open("puzzle quest", func(p *player) {
			peek(machineAt(t, m.home))
			p.press("up").sees("another window").press(rest).sees("Solved!", "seed 1")
		})
		if got := m.stats().Puzzles["quest"].Stars; got != 1 {
			t.Errorf("after %s: %d stars", name, got)
		}
	}
}

func TestLineModeContinuesTheSavedPuzzle(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("puzzle treasure --level 12", func(p *player) { p.press("s y") })
	picks := strings.ReplaceAll(solution("treasure", 12, 1), "enter", "\n")
	if out := m.pipe("puzzle treasure", picks); !strings.Contains(out, "Leroy wins!") || m.stats().Puzzles["treasure"].ByLevel[11] != 2 {
		t.Errorf("%+v after\n%s", m.stats().Puzzles, out)
	}
}

func TestAQuestPuzzlesHintCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	newMachine(t).open("puzzle quest", func(p *player) { p.press("c c").sees("enter go").press("c").lacks("enter go") })
}

// cavePicks is the lines that solve a cave.
func cavePicks(level int, seed uint64) string {
	return strings.Join(strings.Fields(strings.NewReplacer("enter", "", "s", "-1", "y", "").Replace(solution("caves", level, seed))), "\n") + "\n"
}
