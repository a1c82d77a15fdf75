package router

import "arcade/screens/kit"

// Alert is a notice about something that keeps changing, such as a live duel. It does not wait in
// the queue: each alert replaces the last at once, and one with no text only removes it.
type Alert struct {
	Text string
	// Redundant means that the screen shows the same news. The alert then appears only while the
	// help or a prompt covers the screen.
	Redundant bool
	Bell      bool
}

// SetAlert replaces the alert.
func (n *Notices) SetAlert(alert Alert) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.alert = &alert
	n.Wake()
}

func (n *Notices) takeAlert() *Alert {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	alert := n.alert
	n.alert = nil
	return alert
}

func (m *Model) takeAlert() {
	if alert := m.options.Notices.takeAlert(); alert != nil {
		m.alert, m.alertTime = *alert, m.options.Now()
	}
	if _, prompting := m.top().(kit.TextInput); m.alert.Redundant && !prompting && m.top() != m.help {
		m.alert = Alert{}
	}
	if m.alert.Bell && m.ringBell != nil {
		m.alert.Bell = false
		m.ringBell()
	}
}

func (m *Model) dismissAlert() {
	if m.options.Now().Sub(m.alertTime).Abs() >= minNoticeTime {
		m.alert = Alert{}
	}
}
