package terminal

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode/utf16"

	records "github.com/charmbracelet/x/windows"
	"golang.org/x/sys/windows"
)

// localDevice is the console that the program was started on.
type localDevice struct {
	in, out                   *os.File
	events                    chan Event
	closed                    chan struct{}
	savedInMode, savedOutMode uint32
	// stopReading is a Windows event object that ends a wait for input.
	stopReading   windows.Handle
	highSurrogate rune
	unread        bytes.Buffer
}

func handle(file *os.File) windows.Handle { return windows.Handle(file.Fd()) }

func openLocal(<-chan struct{}) (*localDevice, error) {
	in, err := os.OpenFile("CONIN$", os.O_RDWR, 0) // standard input may be redirected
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
		in |= d.savedInMode & windows.ENABLE_QUICK_EDIT_MODE // keeps selecting text with the mouse
	}
	// Pastes and the mouse need virtual terminal input. Keys work on a console without it.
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
	// These fail only if the console is closed.
	_ = windows.SetConsoleMode(handle(d.in), d.savedInMode)
	_ = windows.SetConsoleMode(handle(d.out), d.savedOutMode)
}

// Read returns the console's input as the bytes that a terminal would send. Ultraviolet's own
// console reader is not used, because it polls, and needs standard input to be the console.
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
		switch record.EventType {
		case records.WINDOW_BUFFER_SIZE_EVENT:
			d.sendEvent(Resized)
		case records.KEY_EVENT:
			d.addKey(record.KeyEvent())
		}
	}
	return nil
}

// addKey appends a key record to the unread input. With virtual terminal input on, the
// records spell out the escape sequences for keys, the mouse and pastes.
func (d *localDevice) addKey(key records.KeyEventRecord) {
	switch {
	case !key.KeyDown && key.VirtualKeyCode != windows.VK_MENU: // a character typed by number arrives when Alt is released
	case key.Char == 0 || key.VirtualKeyCode == windows.VK_TAB:
		// Without virtual terminal input, the arrows and Shift+Tab have no text of their own.
		// Pass the record on in win32-input-mode, which ultraviolet decodes.
		fmt.Fprintf(&d.unread, "\x1b[%d;%d;%d;1;%d;1_", key.VirtualKeyCode, key.VirtualScanCode, key.Char, key.ControlKeyState)
	case !utf16.IsSurrogate(key.Char):
		d.unread.WriteRune(key.Char)
	case d.highSurrogate == 0:
		d.highSurrogate = key.Char
	default:
		d.unread.WriteRune(utf16.DecodeRune(d.highSurrogate, key.Char))
		d.highSurrogate = 0
	}
}
