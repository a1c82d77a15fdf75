package terminal

import "io"

// Device is a terminal: the process's own, or one across a network.
type Device interface {
	// Read returns the bytes of keys, clicks and replies. It fails once the terminal is closed.
	io.ReadWriter
	Size() (width, height int)
	Events() <-chan Event
	Capabilities() Capabilities
	// MakeRaw turns off echo and line editing until Restore is called.
	MakeRaw(mouse bool) error
	Restore()
	// Suspend stops the process, and returns when it has been resumed.
	Suspend()
	// NoteInput is called for each key, mouse event and paste, but not for the terminal's replies.
	NoteInput()
}

// Capabilities lists the features that only some devices have.
type Capabilities struct {
	// Suspend is true if there is a shell to return to on Ctrl+Z.
	Suspend bool
	// Queries is true if queries may be written. Older Windows consoles would print them.
	Queries bool
	// Shared is true if the process also serves other terminals.
	Shared bool
}

// Event is a notification from a device, other than input.
type Event int

// The events.
const (
	Resized Event = iota
	// SuspendRequested is SIGTSTP, which is handled like Ctrl+Z.
	SuspendRequested
	// Continued is SIGCONT: the process is running again after being stopped.
	Continued
)

const defaultWidth, defaultHeight = 80, 24
