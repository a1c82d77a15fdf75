package router

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"

	"arcade/screens/kit"
)

// fakeScreen records its events, and returns next when x is pressed.
type fakeScreen struct {
	kit.StaticScreen
	name   string
	moving bool
	next   kit.Next
	events []kit.Event
}

func (p *fakeScreen) Title() (string, []string) { return p.name, nil }
func (p *fakeScreen) Rules() string             { return "" }
func (p *fakeScreen) Moving() bool              { return p.moving }
func (p *fakeScreen) View(kit.Canvas)           {}

func (p *fakeScreen) Keys() []kit.Key {
	return []kit.Key{kit.Bind("x", "x", "next").Navigate(func() kit.Next { return p.next })}
}

func (p *fakeScreen) Update(event kit.Event) kit.Next {
	p.events = append(p.events, event)
	if _, closed := event.(kit.Closed); closed && p.name == "faulty" {
		panic("stuck")
	}
	return kit.Next{}
}

func (p *fakeScreen) count(event kit.Event) int {
	return len(slices.DeleteFunc(slices.Clone(p.events), func(e kit.Event) bool { return e != event }))
}

func newRouter(options Options, screens ...kit.Screen) *Model {
	options.Theme, options.Notices, options.Now = kit.NewTheme(colorprofile.ASCII, false), NewNotices(), time.Now
	m := New(options, screens...)
	m.Resize(80, 24)
	m.Init()
	return m
}

func press(m *Model, keys string) tea.Cmd {
	_, cmd := m.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(keys)})
	return cmd
}

func TestTicksAreClampedAndStaleOnesDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var fire func(time.Time) tea.Msg
		screen, now := &fakeScreen{moving: true}, time.Now()
		m := newRouter(Options{Tick: func(_ time.Duration, r func(time.Time) tea.Msg) tea.Cmd { fire = r; return nil }}, screen)
		stale := fire
		screen.events = nil
		for _, passed := range []time.Duration{20 * time.Millisecond, time.Hour, -time.Hour} {
			now = now.Add(passed)
			m.Update(fire(now))
		}
		m.Update(stale(now.Add(time.Millisecond)))
		want := []kit.Event{kit.Tick(20 * time.Millisecond), kit.Tick(100 * time.Millisecond), kit.Tick(0)}
		if !slices.Equal(screen.events, want) {
			t.Errorf("got %v, want %v", screen.events, want)
		}
	})
}

func TestAnAlarmEndsWhenItIsReplacedOrItsScreenCloses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		screen := &fakeScreen{}
		m := newRouter(Options{}, &fakeScreen{}, screen)
		set := func(after time.Duration) {
			if screen.next.Alarm = after; press(m, "x") != nil {
				t.Error("the alarm holds a goroutine")
			}
		}
		wakesAfter := func() time.Duration {
			began := time.Now()
			select {
			case woken := <-m.options.Notices.Posted:
				m.Update(woken)
				return time.Since(began)
			case <-time.After(24 * time.Hour):
				return 0
			}
		}
		set(time.Minute)
		set(time.Hour)
		if got := wakesAfter(); got != time.Hour || screen.count(kit.Alarm{}) != 1 {
			t.Errorf("woke after %v, with %v", got, screen.events)
		}
		set(time.Minute)
		m.Update(tea.KeyMsg{Type: tea.KeyEsc})
		if got := wakesAfter(); got != 0 {
			t.Errorf("a closed screen's alarm rang after %v", got)
		}
	})
}

func TestCloseReachesEveryScreenEvenPastAPanic(t *testing.T) {
	bottom, faulty, top := &fakeScreen{}, &fakeScreen{name: "faulty"}, &fakeScreen{}
	m := newRouter(Options{}, bottom, faulty, top)
	m.Close()
	if bottom.count(kit.Closed{}) != 1 || top.count(kit.Closed{}) != 1 || fmt.Sprint(m.Failure()) != "internal error: stuck" {
		t.Errorf("got %v, %v and %v", bottom.events, top.events, m.Failure())
	}
}

func TestOnlyWorkTakesAWorker(t *testing.T) {
	var calls []string
	job := func(name string) func() func() kit.Next {
		return func() func() kit.Next {
			calls = append(calls, name)
			return func() kit.Next { calls = append(calls, "done"); return kit.Next{} }
		}
	}
	screen := &fakeScreen{}
	m := newRouter(Options{Compute: func(work func()) { calls = append(calls, "worker"); work() }}, screen)
	for _, screen.next = range []kit.Next{{Work: job("work")}, {Wait: job("wait")}} {
		m.Update(press(m, "x")())
	}
	screen.next = kit.Next{Work: job("work for nobody")}
	late := press(m, "x")
	m.Close()
	late()
	if got := strings.Join(calls, " "); got != "worker work done wait done worker" {
		t.Errorf("got %q", got)
	}
}

func TestAPanicInTheBackgroundQuitsCleanly(t *testing.T) {
	m := newRouter(Options{}, &fakeScreen{next: kit.Next{Wait: func() func() kit.Next { panic("lost") }}})
	_, cmd := m.Update(press(m, "x")())
	if cmd() != (tea.QuitMsg{}) || fmt.Sprint(m.Failure()) != "internal error: lost" {
		t.Errorf("got %v", m.Failure())
	}
}

func TestEachNewTitleIsReportedOnce(t *testing.T) {
	var titles []string
	m := newRouter(Options{OnTitle: func(name string) { titles = append(titles, name) }}, &fakeScreen{name: "Menu", next: kit.Next{Open: &fakeScreen{name: "Game"}}})
	press(m, "x")
	press(m, "?")
	press(m, "?")
	m.Update(tea.KeyMsg{Type: tea.KeyEsc})
	if got := strings.Join(titles, " "); got != "Menu Game Menu" {
		t.Errorf("got %q", got)
	}
}
