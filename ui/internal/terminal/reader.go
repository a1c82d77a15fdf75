package terminal

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/ui/internal/input"
	"arcade/ui/internal/router"
)

// inputQueueSize is how many messages can wait for the program. The queue lets replies be read while
// the program is busy, as it is when it waits for them before suspending.
const inputQueueSize = 32

// readInput sends the terminal's input to the program, and quits the program when the input ends.
func readInput(d *display, program *tea.Program) {
	go func() {
		defer close(d.input)
		defer d.flow.close()
		runRecovering(program, func() {
			input.Read(d.device, func(message tea.Msg) {
				if message = d.handleInput(message); message != nil {
					d.input <- message
				}
			})
		})
	}()
	for message := range d.input {
		program.Send(message) // returns at once if the program has ended
	}
	program.Quit()
}

// throttle is called after an update that took some time. While input is backed up on a server, it
// sleeps nine times as long, which holds a flood of keys to a tenth of a core.
func (d *display) throttle(took time.Duration) {
	const backlog, sleepFactor, maxSleep = inputQueueSize / 2, 9, 100 * time.Millisecond
	if d.device.Capabilities().Shared && len(d.input) >= backlog {
		time.Sleep(min(sleepFactor*took, maxSleep))
	}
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
