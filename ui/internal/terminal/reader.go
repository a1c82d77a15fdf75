package terminal

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/ui/internal/input"
	"arcade/ui/internal/router"
)

// readInput sends the terminal's input to the program, and quits the program when the input ends.
func readInput(d *display, program *tea.Program) {
	// The queue lets replies be read while the program is busy, as it is when it waits for
	// them before suspending.
	const queueSize = 32
	queue := make(chan tea.Msg, queueSize)
	go func() {
		defer close(queue)
		defer d.flow.close()
		runRecovering(program, func() {
			input.Read(d.device, func(message tea.Msg) {
				if message = d.handleInput(message); message != nil {
					queue <- message
				}
			})
		})
	}()
	for message := range queue {
		program.Send(message) // returns at once if the program has ended
	}
	program.Quit()
}

// handleInput updates the display's state from a message. It returns the message for the
// router, or nil if there is none.
func (d *display) handleInput(message tea.Msg) tea.Msg {
	switch message := message.(type) {
	case input.DeviceAttributes:
		d.flow.acknowledge()
		return nil
	case input.WheelSendsArrows:
		d.mouse.wheelSentArrows.Store(true)
		return nil
	case input.Background:
		return router.Background{Dark: message.Dark}
	case input.SchemeChanged:
		// Some terminals report the desktop's scheme and not their own, so confirm it with a query.
		d.queryBackground.Store(true)
		return router.Background{Dark: message.Dark}
	case tea.MouseMsg:
		d.lastMouse.Store(time.Now().UnixNano())
		d.device.NoteInput()
	case tea.KeyMsg:
		d.device.NoteInput()
	}
	return message
}
