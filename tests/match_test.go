//go:build unix

package tests

import (
	"os"
	"strings"
	"testing"
)

func TestAHintOutlastsAnInterrupt(t *testing.T) {
	t.Parallel()
	for _, mode := range []struct{ flag, ready, hint, shown string }{
		{" --plain", "Enter treasure index", "hint\r", "Hint:"},
		{"", "level 1", "c", "the move"},
	} {
		m := newMachine(t)
		m.open("puzzle caves", func(p *player) { p.press("enter u") })
		term := start(t, program("arcade", m.home, "puzzle caves"+mode.flag), answering).sees(mode.ready).types(mode.hint).sees(mode.shown)
		term.Close() // a kill, which is harsher than Ctrl+C
		if m.pipe("puzzle caves", cavePicks(1, 1)); m.stats().Puzzles["caves"].Stars != 1 {
			t.Errorf("%q: %+v", mode.flag, m.stats().Puzzles["caves"])
		}
	}
}

func TestLineModeAndTheScreenContinueEachOthersPuzzle(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	first, rest, _ := strings.Cut(cavePicks(1, 1), "\n")
	if out := m.pipe("puzzle caves", first+"\n"); !strings.Contains(out, "The deal waits") || strings.Contains(out, "Final scores") {
		t.Errorf("got\n%s", out)
	}
	before := m.saved("caves-puzzle")
	m.pipe("puzzle caves", "")
	m.open("puzzle caves", func(p *player) { p.sees("for ★★★", "u undo") })
	if m.saved("caves-puzzle") != before {
		t.Errorf("the end of input changed the saved puzzle to %s", m.saved("caves-puzzle"))
	}
	if m.pipe("puzzle caves", rest); m.stats().Puzzles["caves"].Stars != 3 {
		t.Errorf("got %+v", m.stats().Puzzles["caves"])
	}
}

func TestAGameWithNoMoveIsNotRecorded(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	for _, command := range []string{"treasure", "treasure --seed 1", "puzzle caves", "puzzle treasure --level 3"} {
		m.pipe(command, "")
		m.pipe(command, "hint\nnonsense\n")
		m.open(command, func(p *player) { p.press("right") })
	}
	if made, _ := os.ReadDir(m.home); len(made) > 0 {
		t.Errorf("something was stored: %+v", m.stats())
	}
	if m.pipe("treasure", "-1\n"); m.stats().Games["treasure"].Lost != 1 {
		t.Error("a typed stop was not counted")
	}
}

func TestARatedSeedShowsOnlyWithTheResult(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("puzzle caves --rated", func(p *player) { p.resize(120, 30); p.lacks("seed") })
	if deal := m.pipe("puzzle caves --rated --json", ""); !strings.Contains(deal, `"seed":null,`) {
		t.Errorf("the deal is %s", deal)
	}
	before, after, _ := strings.Cut(m.pipe("puzzle caves --rated", "-1\n"), "Final scores")
	if strings.Contains(before, "Seed") || !strings.Contains(after, "Seed: 1\n") {
		t.Errorf("got\n%s%s", before, after)
	}
}

func TestAnExportGivesNoSecretSeedAway(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("puzzle quest --rated --export "+m.home+"/quest.txt", func(*player) {})
	if export := m.read("quest.txt"); strings.Contains(export, "seed") || !strings.Contains(export, "level 3") {
		t.Errorf("got\n%s", export)
	}
}

func TestAHintBeforeTheFirstMoveOfGameTwoIsKept(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.open("duel --against friend", func(p *player) {
		for !p.settle().shows("game 2 of 2") {
			p.press("enter")
		}
		p.lacks("assisted").press("c").sees("assisted")
	})
	m.open("duel", func(p *player) { p.sees("game 2 of 2", "assisted") })

	m = newMachine(t) // line mode plays single games, where the same hint comes before the first move
	m.pipe("duel --against friend", "hint\n"+strings.Repeat("0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n", 12))
	if got := m.sql("SELECT assisted FROM games"); got != "1" {
		t.Errorf("assisted is %q", got)
	}
}
