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
	tickLength = time.Second / 60
	// longestTick keeps a stall, or a suspended process, from skipping ahead.
	longestTick = 100 * time.Millisecond
)

// Options is the router's tie to the world.
type Options struct {
	Theme *kit.Theme
	// FollowBackground has the theme follow what the terminal says of its background.
	FollowBackground bool
	NoMouse          bool
	// Done makes the router quit at its next update once it is closed.
	Done        <-chan struct{}
	NoAnimation bool
	Notices     *Notices
	Now         func() time.Time
	Tick        func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// Alarm, if not nil, is like Tick, and times the long waits of screens in place of the real clock.
	Alarm func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// Compute, if not nil, runs each piece of a screen's Work once a worker is free for it.
	Compute func(work func())
	// Copy puts text on the clipboard, until a terminal takes that over.
	Copy func(text string)
	// OnTitle, if not nil, hears the top screen's name each time that it changes.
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

	ticking    bool
	generation int
	lastTick   time.Time
	alarm      *alarm
	title      string

	notice     []string
	noticeTime time.Time

	commands    []tea.Cmd
	quitting    bool
	interrupted bool
	frame       kit.Canvas
	failure     error
	closed      atomic.Bool
}

// The messages between the router and its terminal.
type (
	// Background is the terminal's word on its background.
	Background struct{ Dark bool }
	// Suspend asks the terminal to hand the shell back for a while.
	Suspend struct{}
	// Repaint asks the terminal to paint the whole frame again.
	Repaint struct{}
	// Panic is one that the terminal had outside the loop.
	Panic struct{ Cause any }
)

type tick struct {
	generation int
	at         time.Time
}

// New makes a router with some screens open, the last on top.
func New(options Options, screens ...kit.Screen) *Model {
	return &Model{options: options, stack: screens, frame: options.Theme.Canvas(0, 0)}
}

// Failure is the panic that ended the program, if one did.
func (m *Model) Failure() error { return m.failure }

// Interrupted reports whether the player left by Ctrl+C, and so wants no more waiting.
func (m *Model) Interrupted() bool { return m.interrupted }

// Done is closed when the visit has to end.
func (m *Model) Done() <-chan struct{} { return m.options.Done }

// WantsBackground reports whether the terminal should be asked for its background.
func (m *Model) WantsBackground() bool { return m.options.FollowBackground }

// WantsMouse reports whether the terminal should report the mouse.
func (m *Model) WantsMouse() bool { return !m.options.NoMouse }

// Resize tells the router the terminal's size. Beyond the largest, the rest stays blank.
func (m *Model) Resize(width, height int) {
	m.width, m.height = max(0, min(width, maxWidth)), max(0, min(height, maxHeight))
	m.resize()
}

// Copy puts text on the clipboard. It is for screens, while they are being updated.
func (m *Model) Copy(text string) { m.options.Copy(text) }

// UseClipboard is for a terminal that must be the only one to write.
func (m *Model) UseClipboard(put func(text string)) { m.options.Copy = put }

// CannotSuspend keeps Ctrl+Z out of the help.
func (m *Model) CannotSuspend() { m.cannotSuspend = true }

// Close tells every screen that is still open that it has left for good, which ends
// whatever it was waiting for. No update may follow.
func (m *Model) Close() {
	m.closed.Store(true)
	for _, screen := range slices.Backward(m.stack) {
		m.closeAnyway(screen)
	}
}

// closeAnyway keeps one screen's panic from leaving the others open.
func (m *Model) closeAnyway(screen kit.Screen) {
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
			m.readKeys(msg)
		case tea.MouseMsg:
			m.readMouse(msg)
		case Background:
			if m.options.FollowBackground {
				m.options.Theme.SetDark(msg.Dark)
			}
		case tick:
			if msg.generation == m.generation {
				elapsed := max(0, min(msg.at.Sub(m.lastTick), longestTick))
				m.ticking, m.lastTick = false, msg.at
				m.send(kit.Tick(elapsed))
			}
		case Panic:
			panic(msg.Cause)
		case *alarm:
			msg.due.Store(true)
		case workDone:
			if slices.Contains(m.stack, msg.owner) {
				m.follow(msg.owner, msg.finish())
			}
		}
		m.ringIfDue()
	})
}

// Frame is what the last update drew. It never changes afterwards.
func (m *Model) Frame() kit.Canvas { return m.frame }

// View is the frame as text.
func (m *Model) View() string { return m.frame.String() }

// step makes a change and draws the result. Drawing here, not in View, lets a
// panic in either end the program in good order.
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
	m.keepTime()
	m.takeNotices()
	m.tellTitle()
	m.frame = m.draw()
	return tea.Batch(m.commands...)
}

func (m *Model) top() kit.Screen { return m.stack[len(m.stack)-1] }
func (m *Model) moving() bool    { return m.fits() && m.top().Moving() }

// keepTime keeps one tick on its way while something moves, and none otherwise.
func (m *Model) keepTime() {
	if m.moving() == m.ticking {
		return
	}
	m.ticking = !m.ticking
	m.generation++
	if generation := m.generation; m.ticking {
		m.commands = append(m.commands, m.options.Tick(tickLength, func(at time.Time) tea.Msg { return tick{generation, at} }))
	}
}

func (m *Model) send(event kit.Event) { m.follow(m.top(), m.top().Update(event)) }

func (m *Model) resize() {
	if m.fits() {
		m.top().Resize(m.width, m.bodyHeight())
	}
}

// show greets a screen that has come to the top, and starts its ticks afresh.
func (m *Model) show() {
	m.ticking, m.lastTick = false, m.options.Now()
	m.generation++
	m.mouse.Forget()
	m.resize()
	m.send(kit.Shown{})
}

// follow does what a screen asks. The screen need not be on top: its work may
// finish while the help is open.
func (m *Model) follow(screen kit.Screen, next kit.Next) {
	if next.Work != nil {
		m.commands = append(m.commands, m.work(screen, next.Work))
	}
	if next.Wait != nil {
		m.commands = append(m.commands, inBackground(screen, next.Wait))
	}
	if next.Alarm > 0 {
		m.setAlarm(screen, next.Alarm)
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

// tellTitle passes over the help, which is no change of what the player is doing.
func (m *Model) tellTitle() {
	if m.options.OnTitle == nil || m.top() == m.help {
		return
	}
	if name, _ := m.top().Title(); name != m.title {
		m.title = name
		m.options.OnTitle(name)
	}
}
