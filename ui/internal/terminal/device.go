package terminal

import "io"

// Device is a terminal, wherever it is: the process's own, or one across a network.
type Device interface {
	// Read gives the bytes of keys, clicks and answers. It fails once the terminal has gone.
	io.ReadWriter
	Size() (width, height int)
	Events() <-chan Event
	Abilities() Abilities
	// MakeRaw has each key passed on as it is pressed, with no echo, until Restore.
	MakeRaw(mouse bool) error
	Restore()
	// Suspend returns when the player has brought the program back.
	Suspend()
}

// Abilities is what not every device can do.
type Abilities struct {
	// Suspends tells that there is a shell to hand the terminal back to.
	Suspends bool
	// Answers tells that questions may be written to it. Older Windows consoles would print them.
	Answers bool
}

// Event is something that happens to a device from outside.
type Event int

// The events.
const (
	Resized Event = iota
	// AskedToStop is a signal that does what Ctrl+Z does.
	AskedToStop
	// Continued says that the program runs again after being stopped.
	Continued
)

const usualWidth, usualHeight = 80, 24
