package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

// A new machine's rated deal is seed 1 of level 3. From there a win leads to 5.0, and a loss to 1.0.
const firstRatedLevel = 3

func (m *machine) rating(ladder string) string {
	rating, listed := m.stats().Ratings[ladder]
	if !listed || rating == nil {
		return fmt.Sprint("none, listed ", listed)
	}
	return fmt.Sprintf("%.1f", *rating)
}

// afterAKill is a machine with the data folder as it stands now, whatever is still on its way there.
func (m *machine) afterAKill(t *testing.T) *machine {
	later := newMachine(t)
	later.seed, later.now = 100, m.now
	_ = os.CopyFS(later.home, os.DirFS(m.home)) // a temporary file may vanish meanwhile
	return later
}

func TestRatedPlayFromTheLadder(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.story(t, "puzzle", func(p *player) {
		p.press("up r").sees("level 3", "rating 3.0").lacks("seed")
		p.press(solution("quest", firstRatedLevel, 1)).settle().sees("Solved! ★★★", "rises from 3.0 to 5.0")
		p.snap("the result")
		p.press("enter").sees("level 5", "rating 5.0").press("n").sees("loses this rated deal").press("y").sees("level 2", "rating 1.7")
		p.press("esc").sees("rated play, at 1.7").press("esc").point("Quest Ladder").press("left").sees("Your rating is 1.7")
	})
	if got := m.stats().Puzzles["quest"]; m.rating("quest") != "1.7" || got.Stars != 3 {
		t.Errorf("rated %s, with %+v", m.rating("quest"), got)
	}
}

func TestHelpLosesARatedDealOnceAndForGood(t *testing.T) {
	t.Parallel()
	solve := solution("quest", firstRatedLevel, 1)
	step, _, _ := strings.Cut(solve, " ")
	for _, help := range []string{"c y", "c y c c c", step + " u y", step + " r y", "g y"} {
		m := newMachine(t)
		m.open("puzzle quest --rated", func(p *player) {
			p.press(help).sees("lost: 3.0 → 1.0")
			if got := m.afterAKill(t).rating("quest"); got != "1.0" {
				t.Errorf("after %q and a kill: %s", help, got)
			}
		})
		m.open("puzzle quest --rated", func(p *player) { p.sees("level 3").press(solve).settle().sees("Solved!", "practice").lacks("★") })
		m.open("puzzle quest --rated", func(p *player) { p.sees("level 1", "rating 1.0") })
		if got := m.stats().Puzzles["quest"]; m.rating("quest") != "1.0" || got.Stars != 0 {
			t.Errorf("after %q: rated %s, with %+v", help, m.rating("quest"), got)
		}
	}
}

func TestARatedDealWaitsInASlotOfItsOwn(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	step, rest, _ := strings.Cut(solution("quest", firstRatedLevel, 1), " ")
	m.open("puzzle quest --rated", func(*player) {})
	m.open("puzzle quest --level 9", func(p *player) { p.press("up down left right") })
	m.open("puzzle quest --rated", func(p *player) { p.press(step) })
	if got := m.rating("quest"); got != "none, listed true" {
		t.Errorf("before any result: %s", got)
	}
	m.open("puzzle quest --rated", func(p *player) { p.press(rest).sees("rating 3.0 → 5.0") })
	m.open("puzzle quest", func(p *player) { p.sees("level 9") })
}

func TestARatedDealCannotBeTriedOutInAnotherWindow(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("puzzle quest --rated", func(*player) {})
	m.open("puzzle quest --rated", func(late *player) {
		machineAt(t, m.home).open("puzzle quest --rated", func(p *player) { p.press("c y") })
		late.press(solution("quest", firstRatedLevel, 1)).sees("another window").lacks("★")
	})
	if got := m.rating("quest"); got != "1.0" {
		t.Errorf("rated %s", got)
	}
}

func TestARatedQuestsJSONIsOneHint(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	first := m.pipe("puzzle quest --rated --json", "")
	var deal struct{ Level int }
	if err := json.Unmarshal([]byte(first), &deal); err != nil || deal.Level != firstRatedLevel {
		t.Fatal(err, first)
	}
	if again := m.pipe("puzzle quest --rated --json", ""); again != first || m.rating("quest") != "1.0" {
		t.Errorf("rated %s, and then the deal is %s", m.rating("quest"), again)
	}
}

func TestALaddersDealCanBeGivenUpForNoStar(t *testing.T) {
	t.Parallel()
	for _, ladder := range ladders {
		m := newMachine(t)
		m.open("puzzle "+ladder+" --level 5", func(p *player) {
			p.lacks("a answer").press("g y").sees("given up").press(solution(ladder, 5, 1)).settle().sees("Solved!", "practice")
			p.press("esc").sees("Level 1")
		})
		if got := m.stats().Puzzles[ladder]; got.Stars != 0 || got.Deals != 0 {
			t.Errorf("%s: %+v", ladder, got)
		}
	}
}

func TestAMillionRetriesStillOpen(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("puzzle treasure", func(p *player) { p.press("s y r s y") })
	m.edit(`"retries":1,`, `"retries":1000000,`)
	m.open("puzzle treasure", func(p *player) { p.press("r") })
	m.open("puzzle treasure", func(p *player) { p.sees("try 1000001").lacks("damaged", "Not this time") })
}

func TestNoFigureShowsBeforeItIsKnown(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("puzzle treasure", func(p *player) { p.press(solution("treasure", 1, 1)) })
	m.open("", func(p *player) {
		p.point("Caves").press("right").holding = true
		p.press("enter").sees("Counting your stars").lacks("★", "☆", "Level").press("enter").sees("Finding your level")
	})
}

func TestCavesAreRatedInLineMode(t *testing.T) {
	t.Parallel()
	first, rest, _ := strings.Cut(cavePicks(firstRatedLevel, 1), "\n")
	first += "\n"
	for typed, want := range map[string]string{
		first + rest: "5.0", "undo\nretry\n" + first + rest: "5.0", "-1\n": "1.0", "hint\n" + first + rest: "1.0",
		first + "undo\n" + first + rest: "1.0", first + "retry\n": "1.0",
	} {
		m := newMachine(t)
		if out := m.pipe("puzzle caves --rated", typed); m.rating("caves") != want || !strings.Contains(out, "Rating: "+want+", from 3.0.") {
			t.Errorf("after %q: rated %s\n%s", typed, m.rating("caves"), out)
		}
	}

	m := newMachine(t)
	deal := m.pipe("puzzle caves --rated --json", "")
	if out := m.pipe("puzzle caves --rated", first); !strings.Contains(out, "The deal waits") || m.pipe("puzzle caves --rated --json", "") != deal {
		t.Errorf("the deal did not wait after\n%s", out)
	}
	if out := m.pipe("puzzle caves --rated", rest); m.rating("caves") != "5.0" {
		t.Errorf("rated %s after\n%s", m.rating("caves"), out)
	}
}

func TestEveryPuzzlesReviewShowsItsAnswerOnlyOnceItMay(t *testing.T) {
	t.Parallel()
	for _, ladder := range ladders {
		newMachine(t).open("puzzle "+ladder+" --level 14", func(p *player) {
			first, _, _ := strings.Cut(solution(ladder, 14, 1), " enter")
			p.press("a").lacks("a answer", "answer 1 of").press(strings.Fields(first)[0] + " enter g y").settle()
			p.press("a home").sees("answer 1 of").press("right").sees("answer 2 of").press("v").sees("review").press("a home").sees("answer 1 of")
			p.press("esc").sees("given up")
		})
	}
}

func TestAKeyThatWouldLoseARatedDealAsksFirst(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("puzzle caves --rated", func(p *player) {
		p.press("enter").settle()
		for _, key := range []string{"c", "u", "r", "n", "g"} {
			p.press(key).sees("Esc: no").press("esc").sees("rating 3.0").lacks("→ 1.0")
		}
	})
	if got := m.rating("caves"); got != "none, listed true" {
		t.Errorf("rated %s", got)
	}
}
