package terminal

import (
	"os"

	tea "github.com/charmbracelet/bubbletea"
	records "github.com/charmbracelet/x/windows"
	"golang.org/x/sys/windows"

	"arcade/ui/internal/input"
)

// Older consoles would print a question, not answer it.
const canSuspend, answersQuestions = false, false

func stopProcess() {}

// device is the system's side of a terminal.
type device struct {
	in, out             *os.File
	inBefore, outBefore uint32
	closed              windows.Handle // an event
}

func handle(file *os.File) windows.Handle { return windows.Handle(file.Fd()) }

func openDevice() (*device, error) {
	in, err := os.OpenFile("CONIN$", os.O_RDWR, 0) // the standard input may be a file being read
	if err != nil {
		return nil, err
	}
	dev := &device{in: in, out: os.Stdout}
	if err := windows.GetConsoleMode(handle(dev.in), &dev.inBefore); err != nil {
		return nil, err
	}
	if err := windows.GetConsoleMode(handle(dev.out), &dev.outBefore); err != nil {
		return nil, err
	}
	dev.closed, err = windows.CreateEvent(nil, 1, 0, nil)
	return dev, err
}

func (dev *device) makeRaw(mouse bool) error {
	in := uint32(windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS)
	if mouse {
		in |= windows.ENABLE_MOUSE_INPUT
	} else {
		in |= dev.inBefore & windows.ENABLE_QUICK_EDIT_MODE // which is how text is selected
	}
	// Only with virtual terminal input can a paste be told from typing. Not every console has it.
	if windows.SetConsoleMode(handle(dev.in), in|windows.ENABLE_VIRTUAL_TERMINAL_INPUT) != nil {
		if err := windows.SetConsoleMode(handle(dev.in), in); err != nil {
			return err
		}
	}
	const out = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	err := windows.SetConsoleMode(handle(dev.out), dev.outBefore|out)
	if err != nil {
		dev.restore()
	}
	return err
}

func (dev *device) restore() {
	// These fail only if the console has gone.
	_ = windows.SetConsoleMode(handle(dev.in), dev.inBefore)
	_ = windows.SetConsoleMode(handle(dev.out), dev.outBefore)
}

func (dev *device) stopReading() { _ = windows.SetEvent(dev.closed) }

// read passes on input and events until the console is closed, or stopReading is called.
func (dev *device) read(feed func([]byte), event func(tea.Msg)) {
	defer dev.in.Close()
	var console input.Console
	var batch [128]records.InputRecord
	for {
		ready, err := windows.WaitForMultipleObjects([]windows.Handle{dev.closed, handle(dev.in)}, false, windows.INFINITE)
		if err != nil || ready == windows.WAIT_OBJECT_0 {
			return
		}
		var count uint32
		if records.ReadConsoleInput(handle(dev.in), &batch[0], uint32(len(batch)), &count) != nil {
			return
		}
		var bytes []byte
		for _, record := range batch[:count] {
			if record.EventType == records.WINDOW_BUFFER_SIZE_EVENT {
				event(resized{})
			}
			bytes = append(bytes, bytesOf(&console, record)...)
		}
		if len(bytes) > 0 {
			feed(bytes)
		}
	}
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
