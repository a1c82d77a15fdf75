// Package input turns what a terminal sends into bubbletea's messages.
//
// Bytes come in reads that may end anywhere, even inside a key's escape sequence.
// The decoder keeps an unfinished sequence until the rest comes, and hands only whole
// ones to ultraviolet, which knows what they mean in every keyboard mode. One case
// cannot be told by the bytes: the Esc key sends just the byte that starts every
// sequence. So the decoder says how long it will wait, and its owner calls Expire
// when that time has passed in silence.
package input

import (
	"bytes"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	uv "github.com/charmbracelet/ultraviolet"
)

const (
	escape = 0x1b
	ctrlC  = 0x03

	escapeTimeout = 35 * time.Millisecond
	// Nobody types half of a longer sequence or a paste, so a slow link may take its time.
	sequenceTimeout = time.Second
	pasteTimeout    = 3 * time.Second

	maxPaste = 8 << 10
)

// Decoder reads one terminal's input. The zero value is ready.
type Decoder struct {
	events  uv.EventDecoder
	pending []byte
	// afterEscape is set when an Esc was passed on for want of anything after it.
	afterEscape bool
	pasting     bool
	pasted      []byte
}

// Feed takes the bytes of a read, and gives the messages that they complete.
func (d *Decoder) Feed(read []byte) (messages []tea.Msg) {
	if d.afterEscape && looksLikeTail(read) {
		d.pending = append(d.pending, escape) // too late to take the Esc back, but the rest is no typing
	}
	d.afterEscape = false
	d.pending = append(d.pending, read...)
	for len(d.pending) > 0 {
		length, whole := firstSequence(d.pending)
		if length == 0 {
			break
		}
		if whole {
			messages = append(messages, d.decode(d.pending[:length])...)
		}
		d.pending = d.pending[length:]
	}
	return messages
}

func looksLikeTail(read []byte) bool {
	return len(read) > 1 && bytes.IndexByte([]byte("[]O"), read[0]) >= 0
}

// Timeout returns how long to wait for more before calling Expire, or 0 if nothing is unfinished.
func (d *Decoder) Timeout() time.Duration {
	switch {
	case d.pasting:
		return pasteTimeout
	case len(d.pending) == 0:
		return 0
	case d.onlyEscapes():
		return escapeTimeout
	}
	return sequenceTimeout
}

func (d *Decoder) onlyEscapes() bool {
	return bytes.Count(d.pending, []byte{escape}) == len(d.pending)
}

// Expire gives up waiting. Escape bytes were keys, and so was what only looked like the
// start of a reply. Any other half is dropped.
func (d *Decoder) Expire() (messages []tea.Msg) {
	switch {
	case d.pasting:
		messages = d.endPaste()
	case d.onlyEscapes():
		for range d.pending {
			messages = append(messages, tea.KeyMsg{Type: tea.KeyEsc})
			d.afterEscape = true
		}
	case mayStartReply(d.pending):
		typed := d.pending[altKeyLength:]
		d.pending = nil
		messages = d.Feed(typed)
	}
	d.pending = nil
	return messages
}

func (d *Decoder) decode(sequence []byte) []tea.Msg {
	if d.pasting && sequence[0] != escape && sequence[0] != ctrlC {
		if len(d.pasted) < maxPaste {
			d.pasted = append(d.pasted, sequence...)
		}
		return nil
	}
	if r, _ := utf8.DecodeRune(sequence); r > '~'+1 { // a character beyond ASCII needs no decoding
		return []tea.Msg{tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}}
	}
	_, event := d.events.Decode(sequence)
	switch event.(type) {
	case uv.PasteStartEvent:
		d.pasting = true
		return nil
	case uv.PasteEndEvent:
		return d.endPaste()
	}
	var messages []tea.Msg
	for _, message := range translate(event) {
		key, isKey := message.(tea.KeyMsg)
		if !d.pasting || !isKey || key.Type == tea.KeyCtrlC { // the one key that a paste cannot swallow
			messages = append(messages, message)
		}
	}
	return messages
}

func (d *Decoder) endPaste() []tea.Msg {
	text := []rune(string(d.pasted))
	d.pasting, d.pasted = false, nil
	if len(text) == 0 {
		return nil
	}
	return []tea.Msg{tea.KeyMsg{Type: tea.KeyRunes, Runes: text, Paste: true}}
}
