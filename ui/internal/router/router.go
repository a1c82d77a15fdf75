// Package router is the arcade's one bubbletea model. It keeps a stack of
// screens, hands keys and ticks to the top one, and draws the frame around it.
package router

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/screens/kit"
)

const (
	tickInterval = time.Second / 60
	// maxTick limits one tick, so that an animation does not jump after a stall or a suspend.
	maxTick = 100 * time.Millisecond
)

// Options holds the router's settings and dependencies.
type Options struct {
	Theme *kit.Theme
	// FollowBackground switches the theme to match the background that the terminal reports.
	FollowBackground bool
	NoMouse          bool
	// Done makes the router quit at its next update once it is closed.
	Done        <-chan struct{}
	NoAnimation bool
	Notices     *Notices
	Now         func() time.Time
	Tick        func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// Alarm, if not nil, replaces the real timer for kit.Next.Alarm. Tests set it.
	Alarm func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// Compute, if not nil, runs each piece of a screen's Work once a worker is free for it.
	Compute func(work func())
	// Copy puts text on the clipboard. UseClipboard replaces it.
	Copy func(text string)
	// OnTitle, if not nil, is called with the top screen's name whenever it changes.
	OnTitle func(name string)
}

// Model is the router.
type Model struct {
	options       Options
	stack         []kit.Screen
	help          kit.Screen
	mouse         kit.Mouse
	width, height int
	cannotSuspend bool
	ringBell      func()

	ticking    bool
	generation int
	lastTick   time.Time
	alarm      *alarm
	title      string

	notice     []string
	noticeTime time.Time
	alert      Alert
	alertTime  time.Time

	commands    []tea.Cmd
	quitting    bool
	interrupted bool
	frame       kit.Canvas
	failure     error
	closed      atomic.Bool
}

// The messages between the router and its terminal.
type (
	// Background reports the terminal's background colour.
	Background struct{ Dark bool }
	// Suspend asks the terminal to suspend the process.
	Suspend struct{}
	// Repaint asks the terminal to paint the whole frame again.
	Repaint struct{}
	// Panic carries a panic from one of the terminal's goroutines.
	Panic struct{ Cause any }
)

type tick struct {
	generation int
	at         time.Time
}

// New returns a router with the given screens open, the last on top.
func New(options Options, screens ...kit.Screen) *Model {
	return &Model{options: options, stack: screens, frame: options.Theme.Canvas(0, 0)}
}

// Failure returns the panic that ended the program as an error, or nil.
func (m *Model) Failure() error { return m.failure }

// Interrupted reports whether the player quit with Ctrl+C.
func (m *Model) Interrupted() bool { return m.interrupted }

// Done returns a channel that is closed when the session has to end.
func (m *Model) Done() <-chan struct{} { return m.options.Done }

// WantsBackground reports whether the terminal should be asked for its background.
func (m *Model) WantsBackground() bool { return m.options.FollowBackground }

// WantsMouse reports whether the terminal should report the mouse.
func (m *Model) WantsMouse() bool { return !m.options.NoMouse }

// Resize sets the terminal's size. Anything beyond maxWidth×maxHeight stays blank.
func (m *Model) Resize(width, height int) {
	m.width, m.height = max(0, min(width, maxWidth)), max(0, min(height, maxHeight))
	m.resize()
}

// Copy puts text on the clipboard. Screens may call it only during an update.
func (m *Model) Copy(text string) { m.options.Copy(text) }

// UseClipboard replaces Options.Copy, so that the terminal package remains the only writer.
func (m *Model) UseClipboard(put func(text string)) { m.options.Copy = put }

// UseBell sets the function that rings the bell. Without one, kit.Next.Bell does nothing.
func (m *Model) UseBell(ring func()) { m.ringBell = ring }

// CannotSuspend keeps Ctrl+Z out of the help.
func (m *Model) CannotSuspend() { m.cannotSuspend = true }

// Close sends kit.Closed to every open screen, which ends their background waits. Update must
// not be called afterwards.
func (m *Model) Close() {
	m.closed.Store(true)
	for _, screen := range slices.Backward(m.stack) {
		m.closeRecovering(screen)
	}
}

// closeRecovering closes a screen and records any panic, so that the other screens still close.
func (m *Model) closeRecovering(screen kit.Screen) {
	defer func() {
		if cause := recover(); cause != nil {
			m.failure = cmp.Or(m.failure, fmt.Errorf("internal error: %v", cause))
		}
	}()
	m.close(screen)
}

func (m *Model) close(screen kit.Screen) {
	if m.alarm != nil && m.alarm.owner == screen {
		m.stopAlarm()
	}
	screen.Update(kit.Closed{})
}

// Init shows the top screen.
func (m *Model) Init() tea.Cmd { return m.step(m.show) }

// Update handles one message.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	return m, m.step(func() {
		switch msg := msg.(type) {
		case tea.WindowSizeMsg:
			m.Resize(msg.Width, msg.Height)
		case tea.KeyMsg:
			m.handleKeys(msg)
		case tea.MouseMsg:
			m.handleMouse(msg)
		case Background:
			if m.options.FollowBackground {
				m.options.Theme.SetDark(msg.Dark)
			}
		case tick:
			if msg.generation == m.generation {
				elapsed := max(0, min(msg.at.Sub(m.lastTick), maxTick))
				m.ticking, m.lastTick = false, msg.at
				m.send(kit.Tick(elapsed))
			}
		case Panic:
			panic(msg.Cause)
		case *alarm:
			msg.due.Store(true)
		case workDone:
			if slices.Contains(m.stack, msg.owner) {
				m.apply(msg.owner, msg.finish())
			}
		}
		m.deliverAlarm()
	})
}

// Frame returns the frame drawn by the last update. It is never modified afterwards.
func (m *Model) Frame() kit.Canvas { return m.frame }

// View returns the frame as text.
func (m *Model) View() string { return m.frame.String() }

// step calls change and draws the result. Drawing here instead of in View lets one recover
// handle a panic in either, and quit cleanly.
func (m *Model) step(change func()) (cmd tea.Cmd) {
	defer func() {
		if cause := recover(); cause != nil {
			m.failure, cmd = fmt.Errorf("internal error: %v", cause), tea.Quit
		}
	}()
	m.commands = nil
	idle := !m.ticking && !m.moving()
	change()
	select {
	case <-m.options.Done:
		m.quitting = true
	default:
	}
	if m.quitting {
		return tea.Quit
	}
	if m.options.NoAnimation {
		m.send(kit.Skip{})
	}
	if idle {
		m.lastTick = m.options.Now()
	}
	m.scheduleTick()
	m.takeNotices()
	m.reportTitle()
	m.frame = m.draw()
	return tea.Batch(m.commands...)
}

func (m *Model) top() kit.Screen { return m.stack[len(m.stack)-1] }
func (m *Model) moving() bool    { return m.fits() && m.top().Moving() }

// scheduleTick keeps exactly one tick pending while the screen is animating, and none otherwise.
func (m *Model) scheduleTick() {
	if m.moving() == m.ticking {
		return
	}
	m.ticking = !m.ticking
	m.generation++
	if generation := m.generation; m.ticking {
		m.commands = append(m.commands, m.options.Tick(tickInterval, func(at time.Time) tea.Msg { return tick{generation, at} }))
	}
}

func (m *Model) send(event kit.Event) { m.apply(m.top(), m.top().Update(event)) }

func (m *Model) resize() {
	if m.fits() {
		m.top().Resize(m.width, m.bodyHeight())
	}
}

// show resizes the screen that has come to the top, sends it kit.Shown, and restarts the ticks.
func (m *Model) show() {
	m.ticking, m.lastTick = false, m.options.Now()
	m.generation++
	m.mouse.Forget()
	m.resize()
	m.send(kit.Shown{})
}

// apply carries out a screen's request. The screen need not be on top: its work may finish
// while the help is open.
func (m *Model) apply(screen kit.Screen, next kit.Next) {
	if next.Work != nil {
		m.commands = append(m.commands, m.work(screen, next.Work))
	}
	if next.Wait != nil {
		m.commands = append(m.commands, backgroundCommand(screen, next.Wait))
	}
	if next.Alarm > 0 {
		m.setAlarm(screen, next.Alarm)
	}
	if next.Bell && m.ringBell != nil {
		m.ringBell()
	}
	before := m.top()
	place := slices.Index(m.stack, screen)
	if next.Back && place > 0 {
		m.stack = slices.Delete(m.stack, place, place+1)
		place--
		m.close(screen)
	}
	if next.Open != nil && next.Open != m.stack[place] {
		m.stack = slices.Insert(m.stack, place+1, next.Open)
	}
	if m.top() != before {
		m.show()
	}
	m.quitting = m.quitting || next.Quit
	if next.Press != "" {
		m.press(next.Press)
	}
}

// reportTitle calls OnTitle if the top screen's name has changed. Opening the help does not count.
func (m *Model) reportTitle() {
	if m.options.OnTitle == nil || m.top() == m.help {
		return
	}
	if name, _ := m.top().Title(); name != m.title {
		m.title = name
		m.options.OnTitle(name)
	}
}
