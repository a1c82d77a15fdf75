// Package input turns what a terminal sends into bubbletea messages.
//
// Ultraviolet's TerminalReader does the decoding. A filter in front of it joins sequences
// that arrive in pieces and tells the Esc key from the start of a sequence. Behind it,
// events are translated to bubbletea's types, and pasted text is collected.
package input

import (
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	uv "github.com/charmbracelet/ultraviolet"
)

const (
	// pasteTimeout is the silence that ends a paste whose end marker was lost.
	pasteTimeout = 3 * time.Second
	// maxPaste is how many characters of a paste are kept.
	maxPaste = 8 << 10
)

// Read calls handle for each key, mouse event, paste and reply, until source fails or ends.
// A panic in one of its goroutines is raised again in the caller's.
func Read(source io.Reader, handle func(tea.Msg)) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()

	reads, events, panics := make(chan string), make(chan uv.Event), make(chan any, 2)
	go produce(reads, panics, func() { readChunks(ctx, source, reads) })
	go produce(events, panics, func() { decodeEvents(ctx, reads, events) })

	(&dispatcher{handle: handle}).run(events)
	if len(panics) > 0 {
		panic(<-panics)
	}
}

// produce runs a job that sends on out, and then closes out. It sends any panic on panics.
func produce[T any](out chan<- T, panics chan<- any, job func()) {
	defer close(out)
	defer func() {
		if cause := recover(); cause != nil {
			panics <- cause
		}
	}()
	job()
}

func readChunks(ctx context.Context, source io.Reader, reads chan<- string) {
	buffer := make([]byte, maxRead)
	for {
		n, err := source.Read(buffer)
		select {
		case reads <- string(buffer[:n]):
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

// decodeEvents makes a new TerminalReader after each long pause. Each holds a key table of
// 136 KiB, which a server should not keep for a visitor who has walked away.
func decodeEvents(ctx context.Context, reads <-chan string, events chan<- uv.Event) {
	filtered := &filter{reads: reads}
	for filtered.wait() {
		reader := uv.NewTerminalReader(filtered, "")
		reader.EscTimeout = -1               // already expired, because the filter does all the waiting
		_ = reader.StreamEvents(ctx, events) // the filter's only error is io.EOF
	}
}

// dispatcher passes events on as messages, and collects the keys of a paste into one.
type dispatcher struct {
	handle     func(tea.Msg)
	afterEnter bool
	pasting    bool
	pasted     []rune
}

func (d *dispatcher) run(events <-chan uv.Event) {
	for {
		var timeout <-chan time.Time
		if d.pasting {
			timeout = time.After(pasteTimeout)
		}
		select {
		case event, open := <-events:
			if !open {
				return
			}
			d.dispatch(event)
		case <-timeout:
			d.endPaste()
		}
	}
}

func (d *dispatcher) dispatch(event uv.Event) {
	if sequence, unknown := event.(uv.UnknownCsiEvent); unknown {
		switch sequence {
		case pasteStart:
			d.pasting = true
		case pasteEnd:
			d.endPaste()
		}
	}
	switch message := translate(event).(type) {
	case nil:
	case tea.KeyMsg:
		d.key(message)
	default:
		d.handle(message)
	}
}

func (d *dispatcher) key(key tea.KeyMsg) {
	endsCRLF := d.afterEnter && key.Type == tea.KeyCtrlJ
	d.afterEnter = key.Type == tea.KeyEnter
	switch {
	case endsCRLF: // CR LF is one Enter
	case !d.pasting || key.Type == tea.KeyCtrlC: // Ctrl+C works even in a paste that never ends
		d.handle(key)
	case len(d.pasted) >= maxPaste:
	case key.Type == tea.KeyEnter || key.Type == tea.KeyCtrlJ:
		d.pasted = append(d.pasted, '\n')
	case key.Type == tea.KeyTab:
		d.pasted = append(d.pasted, '\t')
	default:
		d.pasted = append(d.pasted, key.Runes...)
	}
}

func (d *dispatcher) endPaste() {
	if len(d.pasted) > 0 {
		d.handle(tea.KeyMsg{Type: tea.KeyRunes, Runes: d.pasted, Paste: true})
	}
	d.pasting, d.pasted = false, nil
}
