package terminal

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
	"arcade/ui/internal/paint"
)

const (
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste
	leaveScreen = ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// display is the terminal while the arcade has it. Frames are painted in the
// background, and one that is still waiting when the next comes is never painted.
type display struct {
	device Device
	link   *link

	latest atomic.Pointer[kit.Canvas]
	afresh atomic.Bool
	// copied is the text that is to go to the clipboard with the next frame.
	copied  atomic.Pointer[string]
	changed chan struct{}
	stopped chan struct{}
	// lastMouse is when the mouse last reported, in Unix nanoseconds.
	lastMouse atomic.Int64

	// mutex keeps a frame from being painted while the modes change.
	mutex   sync.Mutex
	entered bool
	painter paint.Painter
	mouse   mouseModes
}

func newDisplay(device Device, mouse bool) *display {
	d := &display{device: device, link: newLink(), changed: make(chan struct{}, 1), stopped: make(chan struct{})}
	d.mouse.wanted = mouse
	return d
}

// write ignores errors, since the reader notices a terminal that has gone.
func (d *display) write(text string) { _, _ = io.WriteString(d.device, text) }

// enter takes the terminal over. It may be called again, to set the modes anew.
func (d *display) enter(askBackground bool) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if err := d.device.MakeRaw(d.mouse.wanted); err != nil {
		return err
	}
	canAsk := d.device.Abilities().Answers
	text := enterScreen + d.mouse.enter(canAsk)
	if canAsk {
		if askBackground {
			text += ansi.RequestBackgroundColor
		}
		text += d.link.ask()
	}
	d.write(text)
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
	if time.Since(time.Unix(0, d.lastMouse.Load())) < time.Second && d.link.answers() {
		text += d.link.ask()
	}
	// The shell's screen comes back last, so that nothing typed at it is read here. But
	// a terminal that may never answer is not kept showing the game meanwhile.
	last := leaveScreen
	if !d.link.answers() {
		text, last = text+leaveScreen, ""
	}
	d.write(text)
	d.link.waitForAnswers()
	d.device.Restore()
	d.write(d.mouse.restoreWheel() + last)
}

func (d *display) stop() {
	close(d.stopped)
	d.leave()
}

// suspend returns when the player has brought the program back.
func (d *display) suspend() error {
	if !d.device.Abilities().Suspends {
		return nil
	}
	d.leave()
	d.device.Suspend()
	return d.enter(false)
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
	bytes := append(d.painter.Paint(frame), d.mouse.report(frame.MouseNeeds())...)
	bytes = append(bytes, d.takeCopied()...)
	if len(bytes) > 0 {
		bytes = append(bytes, d.link.sending(len(bytes))...)
		_, _ = d.device.Write(bytes)
	}
}
