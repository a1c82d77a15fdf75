package terminal

import (
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/ui/internal/input"
	"arcade/ui/internal/router"
)

// reader hands a terminal's input to the program. It has a timer only while the
// decoder waits for the rest of something.
type reader struct {
	display *display
	program *tea.Program
	// queue lets receipts be read while the program is busy, as when it waits for them to suspend.
	queue chan tea.Msg

	mutex   sync.Mutex
	decoder input.Decoder
	timer   *time.Timer
	reads   int
}

func readInput(d *display, program *tea.Program) {
	const queueSize = 32
	r := &reader{display: d, program: program, queue: make(chan tea.Msg, queueSize)}
	go func() {
		runRecovering(program, r.read)
		d.flow.close()
		r.queue <- tea.QuitMsg{} // the terminal has gone, or the program has
	}()
	for message := range r.queue {
		program.Send(message)
		if _, last := message.(tea.QuitMsg); last {
			return
		}
	}
}

func (r *reader) read() {
	buffer := make([]byte, 4<<10)
	for {
		n, err := r.display.device.Read(buffer)
		if n > 0 {
			r.feed(buffer[:n])
		}
		if err != nil {
			return
		}
	}
}

func (r *reader) feed(read []byte) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.reads++
	if r.timer != nil {
		r.timer.Stop()
	}
	r.deliver(r.decoder.Feed(read))
	if timeout := r.decoder.Timeout(); timeout > 0 {
		reads := r.reads
		r.timer = time.AfterFunc(timeout, func() {
			runRecovering(r.program, func() { r.expire(reads) })
		})
	}
}

func (r *reader) expire(reads int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if reads == r.reads { // or else more came just as the timer fired
		r.deliver(r.decoder.Expire())
	}
}

func (r *reader) deliver(messages []tea.Msg) {
	for _, message := range messages {
		switch message := message.(type) {
		case input.DeviceAttributes:
			r.display.flow.acknowledge()
		case input.WheelSendsArrows:
			r.display.mouse.wheelSentArrows.Store(true)
		case input.Background:
			r.pass(router.Background{Dark: message.Dark})
		case input.SchemeChanged:
			// Some terminals speak of the desktop's scheme, so their own colour has the last word.
			r.display.queryBackground.Store(true)
			r.pass(router.Background{Dark: message.Dark})
		case tea.MouseMsg:
			r.display.lastMouse.Store(time.Now().UnixNano())
			r.pass(message)
		default:
			r.pass(message)
		}
	}
}

func (r *reader) pass(message tea.Msg) {
	select {
	case r.queue <- message:
	case <-r.display.stopped:
	}
}
