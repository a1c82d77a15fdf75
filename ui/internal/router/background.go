package router

import (
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/screens/kit"
)

// workDone brings back the end of a screen's Work or Wait.
type workDone struct {
	owner  kit.Screen
	finish func() kit.Next
}

// inBackground carries a panic back to the loop, where it ends the visit in good order.
func inBackground(owner kit.Screen, do func() func() kit.Next) tea.Cmd {
	return func() (msg tea.Msg) {
		defer func() {
			if cause := recover(); cause != nil {
				msg = workDone{owner, func() kit.Next { panic(cause) }}
			}
		}()
		return workDone{owner, do()}
	}
}

// work is inBackground on one of the workers, if there is a limit to them.
func (m *Model) work(owner kit.Screen, do func() func() kit.Next) tea.Cmd {
	cmd, compute := inBackground(owner, do), m.options.Compute
	if compute == nil {
		return cmd
	}
	return func() (msg tea.Msg) {
		compute(func() {
			if !m.closed.Load() { // or else the player left while it waited for its turn
				msg = cmd()
			}
		})
		return msg
	}
}

// alarm is the one that a screen last asked for. It is a timer and not a command,
// since a command could not be called off, and would hold a goroutine until it rang.
type alarm struct {
	owner kit.Screen
	timer *time.Timer
	due   atomic.Bool
}

func (m *Model) setAlarm(owner kit.Screen, after time.Duration) {
	m.stopAlarm()
	set, notices := &alarm{owner: owner}, m.options.Notices
	m.alarm = set
	if m.options.Alarm != nil {
		m.commands = append(m.commands, m.options.Alarm(after, func(time.Time) tea.Msg { return set }))
		return
	}
	set.timer = time.AfterFunc(after, func() {
		set.due.Store(true)
		notices.Wake()
	})
}

func (m *Model) stopAlarm() {
	if m.alarm != nil && m.alarm.timer != nil {
		m.alarm.timer.Stop()
	}
	m.alarm = nil
}

func (m *Model) ringIfDue() {
	if m.alarm == nil || !m.alarm.due.Load() {
		return
	}
	owner := m.alarm.owner
	m.alarm = nil
	if owner == m.top() {
		m.send(kit.Alarm{})
	}
}
