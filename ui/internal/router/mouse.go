package router

import (
	tea "github.com/charmbracelet/bubbletea"

	"arcade/screens/kit"
)

// handleMouse sends a mouse event to the zone at its position in the last frame.
func (m *Model) handleMouse(msg tea.MouseMsg) {
	if m.options.NoMouse || !m.fits() || m.quitting {
		return
	}
	var next kit.Next
	switch {
	case msg.Action == tea.MouseActionMotion:
		m.mouse.Move(m.frame, msg.X, msg.Y)
	case msg.Action == tea.MouseActionRelease:
		m.mouse.Release()
	case msg.Button == tea.MouseButtonWheelUp:
		m.mouse.Wheel(m.frame, msg.X, msg.Y, -1)
	case msg.Button == tea.MouseButtonWheelDown:
		m.mouse.Wheel(m.frame, msg.X, msg.Y, 1)
	case msg.Button == tea.MouseButtonLeft:
		m.interrupt()
		next = m.mouse.Click(m.draw(), msg.X, msg.Y) // redrawn, because interrupt may have ended an animation
	}
	m.apply(m.top(), next)
}
