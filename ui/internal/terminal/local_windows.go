package terminal

import (
	"bytes"
	"io"
	"os"

	records "github.com/charmbracelet/x/windows"
	"golang.org/x/sys/windows"

	"arcade/ui/internal/input"
)

// localDevice is the console that the program was started on.
type localDevice struct {
	in, out                   *os.File
	events                    chan Event
	closed                    chan struct{}
	savedInMode, savedOutMode uint32
	// stopReading is an event of the system's, which ends a wait for input.
	stopReading windows.Handle
	console     input.Console
	unread      bytes.Buffer
}

func handle(file *os.File) windows.Handle { return windows.Handle(file.Fd()) }

func openLocal(<-chan struct{}) (*localDevice, error) {
	in, err := os.OpenFile("CONIN$", os.O_RDWR, 0) // the standard input may be a file being read
	if err != nil {
		return nil, err
	}
	d := &localDevice{in: in, out: os.Stdout, events: make(chan Event), closed: make(chan struct{})}
	if err := windows.GetConsoleMode(handle(d.in), &d.savedInMode); err != nil {
		return nil, err
	}
	if err := windows.GetConsoleMode(handle(d.out), &d.savedOutMode); err != nil {
		return nil, err
	}
	d.stopReading, err = windows.CreateEvent(nil, 1, 0, nil)
	return d, err
}

func (d *localDevice) close() {
	close(d.closed)
	_ = windows.SetEvent(d.stopReading)
}

func (d *localDevice) Capabilities() Capabilities { return Capabilities{} }
func (d *localDevice) Suspend()                   {}

func (d *localDevice) MakeRaw(mouse bool) error {
	in := uint32(windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS)
	if mouse {
		in |= windows.ENABLE_MOUSE_INPUT
	} else {
		in |= d.savedInMode & windows.ENABLE_QUICK_EDIT_MODE // which is how text is selected
	}
	// Only with virtual terminal input can a paste be told from typing. Not every console has it.
	if windows.SetConsoleMode(handle(d.in), in|windows.ENABLE_VIRTUAL_TERMINAL_INPUT) != nil {
		if err := windows.SetConsoleMode(handle(d.in), in); err != nil {
			return err
		}
	}
	const out = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	err := windows.SetConsoleMode(handle(d.out), d.savedOutMode|out)
	if err != nil {
		d.Restore()
	}
	return err
}

func (d *localDevice) Restore() {
	// These fail only if the console has gone.
	_ = windows.SetConsoleMode(handle(d.in), d.savedInMode)
	_ = windows.SetConsoleMode(handle(d.out), d.savedOutMode)
}

// Read gives the console's records as the bytes that a terminal would send.
func (d *localDevice) Read(buffer []byte) (int, error) {
	for d.unread.Len() == 0 {
		if err := d.readRecords(); err != nil {
			_ = d.in.Close()
			return 0, err
		}
	}
	return d.unread.Read(buffer)
}

func (d *localDevice) readRecords() error {
	ready, err := windows.WaitForMultipleObjects([]windows.Handle{d.stopReading, handle(d.in)}, false, windows.INFINITE)
	if err != nil || ready == windows.WAIT_OBJECT_0 {
		return io.EOF
	}
	var batch [128]records.InputRecord
	var count uint32
	if err := records.ReadConsoleInput(handle(d.in), &batch[0], uint32(len(batch)), &count); err != nil {
		return err
	}
	for _, record := range batch[:count] {
		if record.EventType == records.WINDOW_BUFFER_SIZE_EVENT {
			d.sendEvent(Resized)
		}
		d.unread.WriteString(bytesOf(&d.console, record))
	}
	return nil
}

func bytesOf(console *input.Console, record records.InputRecord) string {
	switch record.EventType {
	case records.KEY_EVENT:
		key := record.KeyEvent()
		return console.Key(input.ConsoleKey{Down: key.KeyDown, VirtualKey: key.VirtualKeyCode, Char: key.Char, Modifiers: key.ControlKeyState})
	case records.MOUSE_EVENT:
		mouse := record.MouseEvent()
		return console.Mouse(int(mouse.MousePositon.X), int(mouse.MousePositon.Y), mouse.ButtonState, mouse.EventFlags)
	}
	return ""
}
