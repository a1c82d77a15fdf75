package input

import (
	"cmp"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// The terminal's answers to questions.
type (
	// Background tells what kind of background the terminal has.
	Background struct{ Dark bool }
	// SchemeChanged tells, unasked, that the terminal has turned dark or light.
	SchemeChanged struct{ Dark bool }
	// Receipt answers the question for the terminal's attributes, which all of them
	// know. It shows that everything written before that question has arrived.
	Receipt struct{}
	// WheelSendsArrows tells that the terminal turns the wheel into arrow keys.
	WheelSendsArrows struct{}
)

// AlternateScroll is the mode that WheelSendsArrows is about.
const AlternateScroll = ansi.DECMode(1007)

func translate(event uv.Event) []tea.Msg {
	var message tea.Msg
	switch event := event.(type) {
	case uv.MultiEvent:
		var messages []tea.Msg
		for _, one := range event {
			messages = append(messages, translate(one)...)
		}
		return messages
	case uv.KeyPressEvent:
		message = keyMessage(uv.Key(event))
	case uv.MouseClickEvent:
		message = mouseMessage(uv.Mouse(event), tea.MouseActionPress)
	case uv.MouseWheelEvent:
		message = mouseMessage(uv.Mouse(event), tea.MouseActionPress)
	case uv.MouseMotionEvent:
		message = mouseMessage(uv.Mouse(event), tea.MouseActionMotion)
	case uv.MouseReleaseEvent:
		message = mouseMessage(uv.Mouse(event), tea.MouseActionRelease)
	case uv.BackgroundColorEvent:
		if event.Color != nil {
			message = Background{Dark: event.IsDark()}
		}
	case uv.DarkColorSchemeEvent:
		message = SchemeChanged{Dark: true}
	case uv.LightColorSchemeEvent:
		message = SchemeChanged{Dark: false}
	case uv.PrimaryDeviceAttributesEvent:
		message = Receipt{}
	case uv.ModeReportEvent:
		if event.Mode == AlternateScroll && event.Value.IsSet() {
			message = WheelSendsArrows{}
		}
	}
	if message == nil {
		return nil
	}
	return []tea.Msg{message}
}

// mouseMessage relies on both libraries numbering the buttons as X11 does.
func mouseMessage(mouse uv.Mouse, action tea.MouseAction) tea.Msg {
	return tea.MouseMsg{X: mouse.X, Y: mouse.Y, Button: tea.MouseButton(mouse.Button), Action: action}
}

func namedKey(code rune) (kind tea.KeyType, named bool) {
	switch code {
	case uv.KeyUp, uv.KeyKpUp:
		return tea.KeyUp, true
	case uv.KeyDown, uv.KeyKpDown:
		return tea.KeyDown, true
	case uv.KeyLeft, uv.KeyKpLeft:
		return tea.KeyLeft, true
	case uv.KeyRight, uv.KeyKpRight:
		return tea.KeyRight, true
	case uv.KeyHome, uv.KeyKpHome, uv.KeyFind:
		return tea.KeyHome, true
	case uv.KeyEnd, uv.KeyKpEnd, uv.KeySelect:
		return tea.KeyEnd, true
	case uv.KeyPgUp, uv.KeyKpPgUp:
		return tea.KeyPgUp, true
	case uv.KeyPgDown, uv.KeyKpPgDown:
		return tea.KeyPgDown, true
	case uv.KeyDelete, uv.KeyKpDelete:
		return tea.KeyDelete, true
	case uv.KeyEnter, uv.KeyKpEnter:
		return tea.KeyEnter, true
	case uv.KeyBackspace:
		return tea.KeyBackspace, true
	case uv.KeyEscape:
		return tea.KeyEsc, true
	case uv.KeyTab:
		return tea.KeyTab, true
	}
	return 0, false
}

// keyMessage is nil for a key that the arcade has no use for, such as Caps Lock.
func keyMessage(key uv.Key) tea.Msg {
	alt, ctrl := key.Mod.Contains(uv.ModAlt), key.Mod.Contains(uv.ModCtrl)
	if kind, named := namedKey(key.Code); named {
		if kind == tea.KeyTab && key.Mod.Contains(uv.ModShift) {
			kind = tea.KeyShiftTab
		}
		return tea.KeyMsg{Type: kind, Alt: alt}
	}
	if ctrl {
		// The base code is the key's letter on an English keyboard, so Ctrl+C works on any.
		for _, letter := range []rune{unicode.ToLower(key.Code), unicode.ToLower(key.BaseCode)} {
			if letter >= 'a' && letter <= 'z' {
				return tea.KeyMsg{Type: tea.KeyCtrlA + tea.KeyType(letter-'a'), Alt: alt}
			}
		}
		return nil
	}
	switch text := typedText(key); text {
	case "":
		return nil
	case " ":
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune(text), Alt: alt}
	default:
		return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Alt: alt}
	}
}

func typedText(key uv.Key) string {
	switch {
	case key.Code >= uv.KeyKp0 && key.Code <= uv.KeyKp9:
		return string('0' + key.Code - uv.KeyKp0)
	case key.Code == uv.KeyKpPlus:
		return "+"
	case key.Code == uv.KeyKpMinus:
		return "-"
	case key.Text != "":
		return key.Text
	case unicode.IsPrint(key.Code):
		return string(cmp.Or(key.ShiftedCode, key.Code))
	}
	return ""
}
