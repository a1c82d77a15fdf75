package router

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"arcade/screens/kit"
)

// readingTime is how long keys leave a notice up, so that a held key cannot wipe it unread.
const readingTime = 2 * time.Second

// Notices is messages for the player, from any goroutine.
type Notices struct {
	// Posted signals that there is something new.
	Posted chan struct{}

	mutex          sync.Mutex
	fresh, forExit []string
}

// NewNotices makes an empty board.
func NewNotices() *Notices { return &Notices{Posted: make(chan struct{}, 1)} }

// Post adds a message.
func (n *Notices) Post(message string) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.fresh = append(n.fresh, message)
	n.Wake()
}

// Keep is Post for a message that is to be printed on leaving too, even once it has been shown.
func (n *Notices) Keep(message string) {
	n.Post(message)
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.forExit = append(n.forExit, message)
}

// Wake asks for an update of the router.
func (n *Notices) Wake() {
	select {
	case n.Posted <- struct{}{}:
	default:
	}
}

// Unseen takes the messages that no screen has shown, and those that were to be kept.
func (n *Notices) Unseen() []string {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	var unseen []string
	for _, message := range slices.Concat(n.forExit, n.fresh) {
		if !slices.Contains(unseen, message) {
			unseen = append(unseen, message)
		}
	}
	n.fresh, n.forExit = nil, nil
	return unseen
}

// take is as many of the new messages as a screen has room for.
func (n *Notices) take(room int) []string {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	taken := n.fresh
	n.fresh = nil
	if len(taken) > room {
		n.forExit = append(n.forExit, taken[room:]...)
		taken = append(taken[:room], fmt.Sprintf("%d more will be listed when you quit.", len(taken)-room))
	}
	return taken
}

func (m *Model) takeNotices() {
	if m.notice == nil && m.fits() {
		m.notice, m.noticeTime = m.options.Notices.take(m.height/minHeight), m.options.Now()
	}
}

func (m *Model) dismissNotice() {
	if m.options.Now().Sub(m.noticeTime).Abs() >= readingTime {
		m.notice = nil
	}
}

func (m *Model) drawNotice(c kit.Canvas) {
	var lines []kit.Span
	for _, message := range m.notice {
		lines = append(lines, kit.Gold.Text(message).Wrap(c.W-4)...)
	}
	strip := c.Below(max(0, c.H-len(lines)))
	strip.Clear()
	for y, line := range lines {
		strip.Put(0, y, kit.Gold.Chip().Text(" ! "), kit.Plain.Text(" "), line)
	}
}
