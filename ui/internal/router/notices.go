package router

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"arcade/screens/kit"
)

// minNoticeTime is how long a notice stays up before a key can dismiss it, so that a held key
// cannot clear it unread.
const minNoticeTime = 2 * time.Second

// Notices is a queue of messages for the player. It is safe for concurrent use.
type Notices struct {
	// Posted receives a value when the router should update.
	Posted chan struct{}

	mutex            sync.Mutex
	pending, forExit []string
	alert            *Alert
}

// NewNotices returns an empty queue.
func NewNotices() *Notices { return &Notices{Posted: make(chan struct{}, 1)} }

// Post adds a message.
func (n *Notices) Post(message string) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.pending = append(n.pending, message)
	n.Wake()
}

// Wake asks for an update of the router.
func (n *Notices) Wake() {
	select {
	case n.Posted <- struct{}{}:
	default:
	}
}

// Unseen removes and returns the messages to print on exit: those that were never shown in full.
func (n *Notices) Unseen() []string {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	var unseen []string
	for _, message := range slices.Concat(n.forExit, n.pending) {
		if !slices.Contains(unseen, message) {
			unseen = append(unseen, message)
		}
	}
	n.pending, n.forExit = nil, nil
	return unseen
}

// take removes the pending messages, and returns at most room of them. The rest are kept for exit.
func (n *Notices) take(room int) []string {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	taken := n.pending
	n.pending = nil
	if len(taken) > room {
		n.forExit = append(n.forExit, taken[room:]...)
		taken = append(taken[:room], fmt.Sprintf("%d more will be listed when you quit.", len(taken)-room))
	}
	return taken
}

func (m *Model) takeNotices() {
	m.takeAlert()
	if m.notice == nil && m.fits() {
		m.notice, m.noticeTime = m.options.Notices.take(m.height/minHeight), m.options.Now()
	}
}

func (m *Model) dismissNotice() {
	m.dismissAlert()
	if m.options.Now().Sub(m.noticeTime).Abs() >= minNoticeTime {
		m.notice = nil
	}
}

func (m *Model) drawNotice(c kit.Canvas) {
	var lines []kit.Span
	for _, message := range m.notice {
		lines = append(lines, kit.Gold.Text(message).Wrap(c.W-4)...)
	}
	if m.alert.Text != "" {
		lines = append(lines, kit.Gold.Bold().Text(m.alert.Text).Wrap(c.W-4)...)
	}
	strip := c.Below(max(0, c.H-len(lines)))
	strip.Clear()
	for y, line := range lines {
		strip.Put(0, y, kit.Gold.Inverse().Text(" ! "), kit.Plain.Text(" "), line)
	}
}
