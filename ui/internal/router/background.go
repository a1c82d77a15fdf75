package router

import (
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/screens/kit"
)

// workDone is the message that a screen's Work or Wait has finished.
type workDone struct {
	owner  kit.Screen
	finish func() kit.Next
}

// backgroundCommand returns a command that calls do. A panic in do is raised again in Update,
// which quits cleanly.
func backgroundCommand(owner kit.Screen, do func() func() kit.Next) tea.Cmd {
	return func() (msg tea.Msg) {
		defer func() {
			if cause := recover(); cause != nil {
				msg = workDone{owner, func() kit.Next { panic(cause) }}
			}
		}()
		return workDone{owner, do()}
	}
}

// work is like backgroundCommand, but waits for a free worker if Options.Compute is set.
func (m *Model) work(owner kit.Screen, do func() func() kit.Next) tea.Cmd {
	cmd, compute := backgroundCommand(owner, do), m.options.Compute
	if compute == nil {
		return cmd
	}
	return func() (msg tea.Msg) {
		compute(func() {
			if !m.closed.Load() { // skip the work if the player left while it was queued
				msg = cmd()
			}
		})
		return msg
	}
}

// alarm is the latest alarm that a screen has requested. It uses a timer, because a command
// cannot be cancelled and would hold a goroutine until it fired.
type alarm struct {
	owner kit.Screen
	timer *time.Timer
	due   atomic.Bool
}

func (m *Model) setAlarm(owner kit.Screen, after time.Duration) {
	m.stopAlarm()
	pending, notices := &alarm{owner: owner}, m.options.Notices
	m.alarm = pending
	if m.options.Alarm != nil {
		m.commands = append(m.commands, m.options.Alarm(after, func(time.Time) tea.Msg { return pending }))
		return
	}
	pending.timer = time.AfterFunc(after, func() {
		pending.due.Store(true)
		notices.Wake()
	})
}

func (m *Model) stopAlarm() {
	if m.alarm != nil && m.alarm.timer != nil {
		m.alarm.timer.Stop()
	}
	m.alarm = nil
}

func (m *Model) deliverAlarm() {
	if m.alarm == nil || !m.alarm.due.Load() {
		return
	}
	owner := m.alarm.owner
	m.alarm = nil
	if owner == m.top() {
		m.send(kit.Alarm{})
	}
}
