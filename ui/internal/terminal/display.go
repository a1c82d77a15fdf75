package terminal

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
	"arcade/ui/internal/paint"
	"arcade/ui/internal/router"
)

const (
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste
	leaveScreen = ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// display is the terminal while the arcade has it. Frames are painted in the
// background, and one that is still waiting when the next comes is never painted.
type display struct {
	device            Device
	link              *link
	followsBackground bool

	// These four are what the painter is to write next.
	latest        atomic.Pointer[kit.Canvas]
	afresh        atomic.Bool
	copied        atomic.Pointer[string]
	askBackground atomic.Bool

	changed chan struct{}
	stopped chan struct{}
	// lastMouse is when the mouse last reported, in Unix nanoseconds.
	lastMouse atomic.Int64

	// mutex keeps a frame from being painted while the modes change.
	mutex   sync.Mutex
	output  output
	entered bool
	painter paint.Painter
	mouse   mouseModes
}

func newDisplay(device Device, arcade *router.Model) *display {
	return &display{
		device: device, link: newLink(arcade.Done()), followsBackground: arcade.WantsBackground() && device.Abilities().Answers,
		changed: make(chan struct{}, 1), stopped: make(chan struct{}),
		output: output{device: device, ending: arcade.Done()},
		mouse:  mouseModes{wanted: arcade.WantsMouse()},
	}
}

// enter takes the terminal over. It may be called again, to set the modes anew.
func (d *display) enter() error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if err := d.device.MakeRaw(d.mouse.wanted); err != nil {
		return err
	}
	canAsk := d.device.Abilities().Answers
	text := enterScreen + d.mouse.enter(canAsk)
	if d.followsBackground {
		text += ansi.SetModeLightDark + ansi.RequestBackgroundColor
	}
	if canAsk {
		text += d.link.ask()
	}
	d.output.write([]byte(text))
	d.entered = true
	return nil
}

// leave gives the terminal back as it was. Answers and mouse reports that are still
// on their way are read first, or they would land on the shell's prompt.
func (d *display) leave() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !d.entered {
		return
	}
	d.entered = false
	text := d.takeCopied() + d.mouse.report(kit.NoMouse)
	if d.followsBackground {
		text += ansi.ResetModeLightDark
	}
	if time.Since(time.Unix(0, d.lastMouse.Load())) < time.Second && d.link.answers() {
		text += d.link.ask()
	}
	// The shell's screen comes back last, so that nothing typed at it is read here. But
	// a terminal that may never answer is not kept showing the game meanwhile.
	last := d.belowFrame() + leaveScreen
	if !d.link.answers() {
		text, last = text+last, ""
	}
	d.output.write([]byte(text))
	d.link.waitForAnswers()
	d.device.Restore()
	d.output.write([]byte(d.mouse.restoreWheel() + last))
}

// belowFrame moves to a clean line. That is where the prompt lands on a terminal that
// has no alternate screen, and so goes on showing the last frame.
func (d *display) belowFrame() string {
	_, height := d.device.Size()
	return ansi.CursorPosition(1, height) + "\r\n"
}

// stop reports whether the terminal took all that was written to it.
func (d *display) stop() (flowing bool) {
	close(d.stopped)
	d.leave()
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return !d.output.stalled
}

// suspend returns when the player has brought the program back.
func (d *display) suspend() error {
	if !d.device.Abilities().Suspends {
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
	default: // the painter has been told already
	}
}

// showAfresh is show for a terminal whose screen may have been changed by others.
func (d *display) showAfresh(frame kit.Canvas) {
	d.afresh.Store(true)
	d.show(frame)
}

func (d *display) copy(text string) { d.copied.Store(&text) }

func (d *display) takeCopied() (codes string) {
	if text := d.copied.Swap(nil); text != nil {
		return ansi.SetSystemClipboard(*text)
	}
	return ""
}

func (d *display) paintFrames() {
	for {
		select {
		case <-d.changed:
			d.link.waitForRoom()
			d.paintLatest()
		case <-d.stopped:
			return
		}
	}
}

func (d *display) paintLatest() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !d.entered {
		return
	}
	if d.afresh.Swap(false) {
		d.painter.Forget()
	}
	frame := *d.latest.Load()
	bytes := append(d.painter.Paint(frame), d.mouse.report(frame.MouseNeeds())+d.takeCopied()...)
	if d.askBackground.Swap(false) && d.followsBackground {
		bytes = append(bytes, ansi.RequestBackgroundColor+d.link.ask()...)
	}
	if len(bytes) > 0 {
		d.output.write(append(bytes, d.link.sending(len(bytes))...))
	}
}
