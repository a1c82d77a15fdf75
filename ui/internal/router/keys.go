package router

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"arcade/screens/kit"
)

var arrowLetters = map[string]string{"h": "left", "j": "down", "k": "up", "l": "right"}

func (m *Model) press(s stroke) {
	typist, typing := m.top().(kit.Typist)
	switch {
	case m.quitting:
	case s.background != unknown:
		if m.options.AskBackground != nil {
			m.options.Theme.SetDark(s.background == dark)
		}
	case s.name == "ctrl+c":
		m.quitting, m.interrupted = true, true
	case s.name == "q" && !m.fits():
		m.quitting = true
	case s.name == "ctrl+z":
		m.commands = append(m.commands, tea.Suspend)
	case !m.fits():
	case typing && s.text != "" && s.name != "?":
		typist.Type(strings.Map(withoutLineBreaks, s.text))
	default:
		m.dismissNotice()
		m.send(kit.Skip{})
		m.follow(m.top(), kit.Press(m.keys(), cmp.Or(arrowLetters[s.name], s.name)))
	}
}

func withoutLineBreaks(r rune) rune {
	if r == '\r' || r == '\n' {
		return -1
	}
	return r
}

// keys is the top screen's bindings, and then those that work everywhere.
func (m *Model) keys() []kit.Key { return append(m.top().Keys(), m.sharedKeys()...) }

func (m *Model) sharedKeys() []kit.Key {
	_, typing := m.top().(kit.Typist)
	back := kit.Bind("esc", "esc", "back").Go(func() kit.Next { return kit.Next{Back: true} })
	if len(m.stack) == 2 && m.top() != m.help {
		back.SetHelp("esc", "menu")
	}
	quit := kit.Bind("q", "q", "quit").Go(func() kit.Next { return kit.Next{Quit: true} }).If(!typing)
	quit.HelpOnly = len(m.stack) > 1
	_, ownBack := kit.Find(m.top().Keys(), "esc")
	return []kit.Key{kit.Bind("?", "?", "help").Go(m.toggleHelp), back.If(len(m.stack) > 1 && !ownBack), quit}
}

func (m *Model) toggleHelp() kit.Next {
	if m.top() == m.help {
		return kit.Next{Back: true}
	}
	m.help = helpPage(m.top(), m.keys())
	return kit.Next{Open: m.help}
}
