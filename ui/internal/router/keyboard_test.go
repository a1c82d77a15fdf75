package router

import (
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestKeyboard(t *testing.T) {
	// Each word is one message, as bubbletea cuts them; ^ stands for alt.
	for _, c := range []struct {
		name, messages, keys string
		background           background
	}{
		{"typing", "Up1", "u p 1", unknown},
		{"a report", `^] 11;rgb:ffff/ffff/ffff ^\ 2`, "2", light},
		{"a report in pieces", `^] 1 1;rg b:1c/1 c/1c bell 2`, "ctrl+g 2", dark},
		{"a report cut after each escape", `esc ] 11;rgb:ffff/ffff/ffff esc \`, `esc ] \`, light},
		{"a report about something else", `^] 10;rgb:ffff/ffff/ffff ^\`, "", unknown},
		{"a stray bracket", "] 15", "] 1 5", unknown},
		{"a control sequence in pieces", "^[ ?62;1 ;2c3", "3", unknown},
		{"application-mode home and end", "^O H ^O F", "home end", unknown},
		{"alt and a letter", "^u", "", unknown},
	} {
		var k keyboard
		var keys []string
		var told background
		for word := range strings.FieldsSeq(c.messages) {
			text, alt := strings.CutPrefix(word, "^")
			msg := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Alt: alt}
			if kind, special := map[string]tea.KeyType{"esc": tea.KeyEsc, "bell": tea.KeyCtrlG}[word]; special {
				msg = tea.KeyMsg{Type: kind}
			}
			for _, stroke := range k.read(msg) {
				keys, told = append(keys, strings.Fields(stroke.name)...), max(told, stroke.background)
			}
		}
		if !slices.Equal(keys, strings.Fields(c.keys)) || told != c.background {
			t.Errorf("%s: keys %q, background %d", c.name, keys, told)
		}
	}
}
