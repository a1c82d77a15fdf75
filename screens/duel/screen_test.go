package duel

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/duel"
	"arcade/game/graph"
	"arcade/screens/internal/chests"
	"arcade/screens/kit"
)

// remoteTable is a table whose other side is played by the test.
type remoteTable struct {
	snapshot duel.Snapshot
	changed  chan struct{}
	closed   bool
}

func newRemoteTable(leroyHere, leoraHere bool) *remoteTable {
	return &remoteTable{changed: make(chan struct{}, 1), snapshot: duel.Snapshot{
		Game: duel.NewGame(duel.NewDeal(1, false)), Timed: true,
		Players: [2]duel.Player{{Name: "Ada", Local: leroyHere, Clock: 3 * time.Minute}, {Name: "Bo", Local: leoraHere, Clock: 3 * time.Minute}},
	}}
}

func (t *remoteTable) Snapshot() duel.Snapshot   { return t.snapshot }
func (t *remoteTable) Play(move duel.Move) error { return t.snapshot.Game.Play(move) }
func (t *remoteTable) Changed() <-chan struct{}  { return t.changed }
func (t *remoteTable) Close()                    { t.closed = true }

// wake ends a screen's wait, and runs what follows it.
func (t *remoteTable) wake(waiting kit.Next) kit.Next {
	t.changed <- struct{}{}
	return waiting.Wait()()
}

func picture(s kit.Screen, width, height int) string {
	c := kit.NewTheme(colorprofile.ASCII, false).Canvas(width, height)
	s.View(c)
	return strings.Join(strings.Fields(ansi.Strip(c.String())), " ")
}

func sees(t *testing.T, s kit.Screen, texts ...string) {
	t.Helper()
	shown := picture(s, 80, 21)
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			t.Fatalf("%q is not in %s", text, shown)
		}
	}
}

// press does what the router does for a key.
func press(s kit.Screen, keys string) (next kit.Next) {
	for key := range strings.FieldsSeq(keys) {
		s.Update(kit.Interrupt{})
		s.Update(kit.Skip{})
		next = kit.Press(s.Keys(), key)
	}
	return next
}

func TestOneWakePullsEveryMoveThatIsMissing(t *testing.T) {
	t.Parallel()
	table := newRemoteTable(true, false)
	s := New(table, duel.Actions{})
	waiting := s.Update(kit.Shown{})
	if again := s.Update(kit.Shown{}); again.Wait != nil {
		t.Error("a second wait began beside the first")
	}
	press(s, "0 enter 4 enter c u")
	sees(t, s, "Bo's answer", "You opened with 69.")

	_ = table.Play(duel.Move{Number: 1, Chest: 1})
	_ = table.Play(duel.Move{Number: 2, Chest: 9})
	waiting = table.wake(waiting)
	press(s, "enter") // it came before the moves were seen, and so takes nothing
	sees(t, s, "Your answer", "Bo opened with 78.", "Ada 69", "150 Bo")

	s.Update(kit.Closed{})
	if next := waiting.Wait()(); next.Wait != nil || !table.closed {
		t.Error("closing left the wait or the table open")
	}
}

func TestAStaleMoveIsRefusedOnScreen(t *testing.T) {
	t.Parallel()
	table := newRemoteTable(true, true)
	s := New(table, duel.Actions{})
	_ = table.Play(duel.Move{Number: 0, Chest: 0})
	press(s, "1 enter")
	if taken := table.snapshot.Game.Taken(); !slices.Equal(taken, []int{0}) {
		t.Errorf("the chests taken are %v", taken)
	}
}

func TestTheClockAsksForAnAlarmOnlyWhileItRuns(t *testing.T) {
	t.Parallel()
	table := newRemoteTable(false, true)
	s := New(table, duel.Actions{})
	waiting := s.Update(kit.Shown{})
	table.snapshot.Players[duel.Leroy].Clock = 61*time.Second + 400*time.Millisecond
	if next := s.Update(kit.Alarm{}); next.Alarm != 401*time.Millisecond {
		t.Errorf("the next alarm is in %v", next.Alarm)
	}
	sees(t, s, "1:02", "3:00", "Ada's opening")

	table.snapshot.Paused = "Waiting for Ada to come back."
	paused := table.wake(waiting)
	sees(t, s, table.snapshot.Paused)
	table.snapshot.Paused, table.snapshot.Ending = "", &duel.Ending{Loser: duel.Leroy, Reason: "Ada ran out of time."}
	ended := table.wake(paused)
	s.Update(kit.Skip{})
	sees(t, s, "You win", "Ada ran out of time.")
	if paused.Alarm != 0 || ended.Alarm != 0 {
		t.Error("a clock that stands asks for an alarm")
	}
}

func TestAWatcherHasNoKeyThatActs(t *testing.T) {
	t.Parallel()
	table := newRemoteTable(false, false)
	s := New(table, duel.Actions{Resign: func() {}})
	if slices.ContainsFunc(s.Keys(), func(k kit.Key) bool { return k.Enabled() }) {
		t.Error("a watcher has a key")
	}
	table.snapshot.Ending = &duel.Ending{Void: true, Reason: "The server is stopping."}
	s.Update(kit.Shown{})
	sees(t, s, "No result", "The server is stopping.")
}

// The arrows stop only at chests that can be taken, so no pattern of those may leave one out of reach.
func TestArrowsReachEveryChestThatCanBeTaken(t *testing.T) {
	t.Parallel()
	for pattern := 1; pattern < 1<<(caves.Rows*caves.Columns); pattern += 7 {
		var places []image.Point
		for cell := range caves.Rows * caves.Columns {
			if pattern>>cell&1 == 1 {
				places = append(places, arrowPlace(graph.Cell{Row: cell / caves.Columns, Column: cell % caves.Columns}))
			}
		}
		reached := []int{pattern % len(places)}
		for i := 0; i < len(reached); i++ {
			for _, arrow := range []string{"left", "right", "up", "down"} {
				if next := chests.Toward(places, reached[i], arrow); !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
		if len(reached) != len(places) {
			t.Fatalf("of %v, the arrows reach only %v", places, reached)
		}
	}
}

func TestTheStatusIsWholeAtAnySizeWithAnyNames(t *testing.T) {
	t.Parallel()
	chance := game.Chance(3, 3)
	names := []string{"Al", "Leora", "Bartholomew the Third", "山猫山猫山猫山猫", "a\x1b[2Jb"}
	for seed := range uint64(24) {
		table := newRemoteTable(seed%2 == 0, seed%3 == 0)
		table.snapshot.Game = duel.NewGame(duel.NewDeal(seed, true))
		for _, side := range sides {
			table.snapshot.Players[side].Name = names[chance.IntN(len(names))]
		}
		s := New(table, duel.Actions{})
		for g := &table.snapshot.Game; !g.Over(); {
			s.Update(kit.Shown{})
			s.Update(kit.Skip{})
			leftovers, to := g.Leftovers()
			shown := picture(s, 40+chance.IntN(3)*chance.IntN(40), 10+chance.IntN(20))
			kind := map[bool]string{false: " opening ", true: " answer "}[g.Answering()]
			worth := join([]int{valueOf(*g, leftovers)}, "")
			hasLeftovers := strings.Contains(shown, worth+"→"+(snapshot{table.snapshot}).shortName(to)) || strings.Contains(shown, worth+" to "+(snapshot{table.snapshot}).nameInSentence(to))
			if !strings.Contains(shown, kind) || !hasLeftovers || strings.Count(shown, "3:00") != 2 {
				t.Fatalf("seed %d, move %d: %s", seed, g.MoveCount(), shown)
			}
			_ = table.Play(duel.Rival(1).Move(*g))
		}
	}
}

func TestTheBellRingsOnceWhenALiveGameBegins(t *testing.T) {
	t.Parallel()
	table := newRemoteTable(true, false)
	table.snapshot.Paused = "Bo has a minute to sit down."
	s := New(table, duel.Actions{})
	waiting := s.Update(kit.Shown{})
	table.snapshot.Paused = ""
	begun := table.wake(waiting)
	watching := New(newRemoteTable(false, false), duel.Actions{}).Update(kit.Shown{})
	if later := s.Update(kit.Alarm{}); waiting.Bell || !begun.Bell || later.Bell || watching.Bell {
		t.Errorf("before %v, at the start %v, later %v, for a spectator %v", waiting.Bell, begun.Bell, later.Bell, watching.Bell)
	}
}

func TestOnlyKeysThatWorkAreOffered(t *testing.T) {
	t.Parallel()
	table := newRemoteTable(true, false)
	s := New(table, duel.Actions{Resign: func() {}, Rematch: func() {}})
	waiting := s.Update(kit.Shown{})
	press(s, "0 enter g")
	sees(t, s, "Abort this game?")
	table.snapshot.Ending, table.snapshot.NoRematch = &duel.Ending{Void: true, Reason: "Bo did not come back."}, true
	waiting = table.wake(waiting)
	for _, key := range []string{"y", "enter"} {
		if _, offered := kit.Find(s.Keys(), key); offered {
			t.Errorf("%s is still offered", key)
		}
	}

	review := press(s, "v").Open
	table.snapshot.Ending, table.snapshot.Game = nil, duel.NewGame(duel.NewDeal(2, false))
	table.wake(waiting)
	sees(t, review, "The rematch has begun")
}
