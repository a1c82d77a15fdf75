package terminal

import (
	"bytes"
	"io"
	"os"

	records "github.com/charmbracelet/x/windows"
	"golang.org/x/sys/windows"

	"arcade/ui/internal/input"
)

// process is the console that the program was started on.
type process struct {
	in, out             *os.File
	events              chan Event
	closed              chan struct{}
	inBefore, outBefore uint32
	// stopReading is an event of the system's, which ends a wait for input.
	stopReading windows.Handle
	console     input.Console
	unread      bytes.Buffer
}

func handle(file *os.File) windows.Handle { return windows.Handle(file.Fd()) }

func openProcess(<-chan struct{}) (*process, error) {
	in, err := os.OpenFile("CONIN$", os.O_RDWR, 0) // the standard input may be a file being read
	if err != nil {
		return nil, err
	}
	p := &process{in: in, out: os.Stdout, events: make(chan Event), closed: make(chan struct{})}
	if err := windows.GetConsoleMode(handle(p.in), &p.inBefore); err != nil {
		return nil, err
	}
	if err := windows.GetConsoleMode(handle(p.out), &p.outBefore); err != nil {
		return nil, err
	}
	p.stopReading, err = windows.CreateEvent(nil, 1, 0, nil)
	return p, err
}

func (p *process) close() {
	close(p.closed)
	_ = windows.SetEvent(p.stopReading)
}

func (p *process) Abilities() Abilities { return Abilities{} }
func (p *process) Suspend()             {}

func (p *process) MakeRaw(mouse bool) error {
	in := uint32(windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS)
	if mouse {
		in |= windows.ENABLE_MOUSE_INPUT
	} else {
		in |= p.inBefore & windows.ENABLE_QUICK_EDIT_MODE // which is how text is selected
	}
	// Only with virtual terminal input can a paste be told from typing. Not every console has it.
	if windows.SetConsoleMode(handle(p.in), in|windows.ENABLE_VIRTUAL_TERMINAL_INPUT) != nil {
		if err := windows.SetConsoleMode(handle(p.in), in); err != nil {
			return err
		}
	}
	const out = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	err := windows.SetConsoleMode(handle(p.out), p.outBefore|out)
	if err != nil {
		p.Restore()
	}
	return err
}

func (p *process) Restore() {
	// These fail only if the console has gone.
	_ = windows.SetConsoleMode(handle(p.in), p.inBefore)
	_ = windows.SetConsoleMode(handle(p.out), p.outBefore)
}

// Read gives the console's records as the bytes that a terminal would send.
func (p *process) Read(buffer []byte) (int, error) {
	for p.unread.Len() == 0 {
		if err := p.readRecords(); err != nil {
			_ = p.in.Close()
			return 0, err
		}
	}
	return p.unread.Read(buffer)
}

func (p *process) readRecords() error {
	ready, err := windows.WaitForMultipleObjects([]windows.Handle{p.stopReading, handle(p.in)}, false, windows.INFINITE)
	if err != nil || ready == windows.WAIT_OBJECT_0 {
		return io.EOF
	}
	var batch [128]records.InputRecord
	var count uint32
	if err := records.ReadConsoleInput(handle(p.in), &batch[0], uint32(len(batch)), &count); err != nil {
		return err
	}
	for _, record := range batch[:count] {
		if record.EventType == records.WINDOW_BUFFER_SIZE_EVENT {
			p.tell(Resized)
		}
		p.unread.WriteString(bytesOf(&p.console, record))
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
