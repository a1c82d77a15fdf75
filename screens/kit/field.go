package kit

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
)

// field is a one-line text input. bubbles/textinput holds the text and the cursor, and the
// canvas draws them.
type field struct{ input textinput.Model }

// editingKeys maps key names to the messages that textinput expects.
var editingKeys = map[string]tea.KeyMsg{
	"left": {Type: tea.KeyLeft}, "right": {Type: tea.KeyRight}, "home": {Type: tea.KeyHome}, "end": {Type: tea.KeyEnd},
	"ctrl+a": {Type: tea.KeyCtrlA}, "ctrl+e": {Type: tea.KeyCtrlE},
	"backspace": {Type: tea.KeyBackspace}, "delete": {Type: tea.KeyDelete},
	"ctrl+w": {Type: tea.KeyCtrlW}, "ctrl+u": {Type: tea.KeyCtrlU}, "ctrl+k": {Type: tea.KeyCtrlK},
}

func newField() field {
	const maxLength = 4096
	input := textinput.New()
	input.CharLimit = maxLength
	input.Cursor.SetMode(cursor.CursorStatic) // a blink would need a timer
	input.Focus()
	return field{input}
}

func (f *field) insert(text string) {
	// As a paste, so that the letters u and p are not taken for the key "up".
	f.input, _ = f.input.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true})
}

// keys returns the editing bindings. Each calls edited afterwards.
func (f *field) keys(edited func()) []Key {
	edit := func(pressed string) {
		f.input, _ = f.input.Update(editingKeys[pressed])
		edited()
	}
	return []Key{
		Bind("left right", "←→", "move").OnKey(edit).HideFromFooter(),
		Bind("home end ctrl+a ctrl+e", "home end", "start or end").OnKey(edit).HideFromFooter(),
		Bind("backspace delete", "backspace", "erase").OnKey(edit).HideFromFooter(),
		Bind("ctrl+w", "ctrl+w", "erase a word").OnKey(edit).HideFromFooter(),
		Bind("ctrl+u ctrl+k", "ctrl+u", "erase to the start").OnKey(edit).HideFromFooter(),
	}
}

// draw shows as much of the text as fits, with the cursor in view.
func (f *field) draw(c Canvas) {
	text, at := []rune(f.input.Value()+" "), f.input.Position()
	before, under, after := Accent.Text(string(text[:at])), Accent.Inverse().Text(string(text[at])), Accent.Text(string(text[at+1:]))
	c.Fill(' ', Plain.On(Panel))
	c.Put(min(0, c.W-Width(before, under)), 0, before, under, after)
}
