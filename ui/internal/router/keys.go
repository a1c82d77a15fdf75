package router

import (
	"cmp"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/screens/kit"
)

var (
	arrowLetters = map[string]string{"h": "left", "j": "down", "k": "up", "l": "right"}
	synonyms     = map[string]string{"ctrl+j": "enter", "ctrl+h": "backspace"}
)

// handleKeys handles each key in a message, which may hold several runes.
func (m *Model) handleKeys(msg tea.KeyMsg) {
	m.mouse.Forget()
	switch {
	case msg.Paste:
		m.paste(string(msg.Runes))
	case msg.Type == tea.KeyCtrlC:
		m.quitting, m.interrupted = true, true
	case msg.Type == tea.KeyRunes && !msg.Alt:
		for _, r := range msg.Runes {
			m.key(kit.PlainDigits(string(unicode.ToLower(r))), string(r))
		}
	case msg.Type == tea.KeySpace && !msg.Alt:
		m.key("space", " ")
	default:
		m.key(cmp.Or(synonyms[msg.String()], msg.String()), "")
	}
}

// key handles one key press. text is what the key types, or "" if it types nothing.
func (m *Model) key(name, text string) {
	typist, typing := m.top().(kit.TextInput)
	switch {
	case m.quitting:
	case name == "ctrl+z":
		m.commands = append(m.commands, func() tea.Msg { return Suspend{} })
	case name == "ctrl+l":
		m.commands = append(m.commands, func() tea.Msg { return Repaint{} })
	case !m.fits():
		m.quitting = name == "q"
	case typing && text != "" && name != "?":
		typist.Type(text)
	default:
		m.interrupt()
		m.press(cmp.Or(arrowLetters[name], name))
	}
}

// interrupt dismisses the notice and ends any animation. It runs before every key and click.
func (m *Model) interrupt() {
	m.dismissNotice()
	m.send(kit.Interrupt{})
	m.send(kit.Skip{})
}

func (m *Model) press(name string) { m.apply(m.top(), kit.Press(m.keys(), name)) }

// paste gives pasted text to a screen that accepts text. It never triggers key bindings.
func (m *Model) paste(text string) {
	if m.quitting || !m.fits() {
		return
	}
	text = strings.TrimSpace(text)
	switch screen := m.top().(type) {
	case kit.TextInput:
		screen.Type(text)
	case kit.Paster:
		m.interrupt()
		m.apply(m.top(), screen.Paste(text))
	}
}

// keys returns the top screen's bindings, followed by the global ones.
func (m *Model) keys() []kit.Key {
	own := m.top().Keys()
	return append(own, m.globalKeys(own)...)
}

func (m *Model) globalKeys(own []kit.Key) []kit.Key {
	_, typing := m.top().(kit.TextInput)
	back := kit.Bind("esc", "esc", "back").Navigate(func() kit.Next { return kit.Next{Back: true} })
	if len(m.stack) == 2 && m.top() != m.help {
		back.SetHelp("esc", "menu")
	}
	quit := kit.Bind("q", "q", "quit").Navigate(func() kit.Next { return kit.Next{Quit: true} }).If(!typing)
	quit.HelpOnly = len(m.stack) > 1
	_, ownBack := kit.Find(own, "esc")
	return []kit.Key{kit.Bind("?", "?", "help").Navigate(m.toggleHelp), back.If(len(m.stack) > 1 && !ownBack), quit}
}

func (m *Model) toggleHelp() kit.Next {
	if m.top() == m.help {
		return kit.Next{Back: true}
	}
	m.help = helpPage(m.top(), m.keys(), !m.cannotSuspend)
	return kit.Next{Open: m.help}
}
