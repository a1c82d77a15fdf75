package terminal

import (
	"sync"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
	"arcade/ui/internal/paint"
	"arcade/ui/internal/router"
)

const (
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste
	leaveScreen = ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// display owns the terminal's modes and output while the arcade runs. Frames are painted in
// the background, and a frame that is still waiting when the next arrives is dropped.
type display struct {
	device            Device
	flow              *flowControl
	followsBackground bool

	// These hold what the painting goroutine is to write next.
	latest          atomic.Pointer[kit.Canvas]
	fullRepaint     atomic.Bool
	clipboard       atomic.Pointer[string]
	queryBackground atomic.Bool
	bell            atomic.Bool

	input   chan tea.Msg
	changed chan struct{}
	stopped chan struct{}
	// lastMouse is the time of the last mouse report, in Unix nanoseconds.
	lastMouse atomic.Int64

	// mutex keeps a frame from being painted while the modes change.
	mutex   sync.Mutex
	output  timeoutWriter
	active  bool
	painter paint.Painter
	mouse   mouseModes
}

func newDisplay(device Device, arcade *router.Model) *display {
	return &display{
		device: device, flow: newFlowControl(arcade.Done()), followsBackground: arcade.WantsBackground() && device.Capabilities().Queries,
		input: make(chan tea.Msg, inputQueueSize), changed: make(chan struct{}, 1), stopped: make(chan struct{}),
		output: timeoutWriter{device: device, done: arcade.Done()},
		mouse:  mouseModes{enabled: arcade.WantsMouse()},
	}
}

// enter switches to raw mode and the alternate screen. It may be called again to set the modes anew.
func (d *display) enter() error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if err := d.device.MakeRaw(d.mouse.enabled); err != nil {
		return err
	}
	canQuery := d.device.Capabilities().Queries
	text := enterScreen + d.mouse.enter(canQuery)
	if d.followsBackground {
		text += ansi.SetModeLightDark + ansi.RequestBackgroundColor
	}
	if canQuery {
		text += d.flow.newQuery()
	}
	d.output.write([]byte(text))
	d.active = true
	return nil
}

// leave restores the terminal. It first waits for replies and mouse reports that are still in
// flight, which would otherwise appear at the shell's prompt.
func (d *display) leave() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !d.active {
		return
	}
	d.active = false
	text := d.takeClipboard() + d.mouse.setReporting(kit.NoMouse)
	if d.followsBackground {
		text += ansi.ResetModeLightDark
	}
	if time.Since(time.Unix(0, d.lastMouse.Load())) < time.Second && d.flow.isResponsive() {
		text += d.flow.newQuery()
	}
	// Leave the alternate screen last, so that keys meant for the shell are not read here. If the
	// terminal may never reply, leave it first, so that the game does not linger.
	last := d.moveBelowFrame() + leaveScreen
	if !d.flow.isResponsive() {
		text, last = text+last, ""
	}
	d.output.write([]byte(text))
	d.flow.drain()
	d.device.Restore()
	d.output.write([]byte(d.mouse.restoreWheel() + last))
}

// moveBelowFrame returns the codes that put the cursor on an empty line. A terminal with no
// alternate screen keeps showing the last frame, and the prompt must not overwrite it.
func (d *display) moveBelowFrame() string {
	_, height := d.device.Size()
	return ansi.CursorPosition(1, height) + "\r\n"
}

// stop ends painting and restores the terminal. It reports whether a write had to be abandoned.
func (d *display) stop() (stalled bool) {
	close(d.stopped)
	d.leave()
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.output.stalled
}

// suspend returns to the shell, and blocks until the process is resumed.
func (d *display) suspend() error {
	if !d.device.Capabilities().Suspend {
		return nil
	}
	d.leave()
	d.device.Suspend()
	return d.enter()
}

func (d *display) show(frame kit.Canvas) {
	d.latest.Store(&frame)
	select {
	case d.changed <- struct{}{}:
	default: // a signal is already pending
	}
}

// repaint is like show, but paints every cell, in case something else has written to the screen.
func (d *display) repaint(frame kit.Canvas) {
	d.fullRepaint.Store(true)
	d.show(frame)
}

func (d *display) copy(text string) { d.clipboard.Store(&text) }

// ringBell rings the bell with the next frame.
func (d *display) ringBell() { d.bell.Store(true) }

func (d *display) takeClipboard() (codes string) {
	if text := d.clipboard.Swap(nil); text != nil {
		return ansi.SetSystemClipboard(*text)
	}
	return ""
}

func (d *display) paintFrames() {
	for {
		select {
		case <-d.changed:
			d.flow.waitToSend()
			d.paintLatest()
		case <-d.stopped:
			return
		}
	}
}

func (d *display) paintLatest() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !d.active {
		return
	}
	if d.fullRepaint.Swap(false) {
		d.painter.Reset()
	}
	frame := *d.latest.Load()
	bytes := append(d.painter.Paint(frame), d.mouse.setReporting(frame.MouseNeeds())+d.takeClipboard()...)
	if d.bell.Swap(false) {
		bytes = append(bytes, ansi.BEL)
	}
	if d.queryBackground.Swap(false) && d.followsBackground {
		bytes = append(bytes, ansi.RequestBackgroundColor+d.flow.newQuery()...)
	}
	if len(bytes) > 0 {
		d.output.write(append(bytes, d.flow.countSent(len(bytes))...))
	}
}
