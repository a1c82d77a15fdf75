package input

import (
	"cmp"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// The messages for the terminal's replies.
type (
	// Background is the reply to a query for the background colour.
	Background struct{ Dark bool }
	// SchemeChanged is the terminal's unsolicited report that it has switched to dark or light.
	SchemeChanged struct{ Dark bool }
	// DeviceAttributes is the reply to a query for the primary device attributes.
	DeviceAttributes struct{}
	// WheelSendsArrows is the reply that AlternateScroll is on.
	WheelSendsArrows struct{}
)

// AlternateScroll is the mode in which the terminal sends arrow keys for the mouse wheel.
const AlternateScroll = ansi.DECMode(1007)

// translate returns the message for an event, or nil if the arcade does not use it.
func translate(event uv.Event) tea.Msg {
	switch event := event.(type) {
	case uv.KeyPressEvent:
		return keyMessage(uv.Key(event))
	case uv.MouseClickEvent:
		return mouseMessage(uv.Mouse(event), tea.MouseActionPress)
	case uv.MouseWheelEvent:
		return mouseMessage(uv.Mouse(event), tea.MouseActionPress)
	case uv.MouseMotionEvent:
		return mouseMessage(uv.Mouse(event), tea.MouseActionMotion)
	case uv.MouseReleaseEvent:
		return mouseMessage(uv.Mouse(event), tea.MouseActionRelease)
	case uv.BackgroundColorEvent:
		if event.Color != nil {
			return Background{Dark: event.IsDark()}
		}
	case uv.DarkColorSchemeEvent:
		return SchemeChanged{Dark: true}
	case uv.LightColorSchemeEvent:
		return SchemeChanged{Dark: false}
	case uv.PrimaryDeviceAttributesEvent:
		return DeviceAttributes{}
	case uv.ModeReportEvent:
		if event.Mode == AlternateScroll && event.Value.IsSet() {
			return WheelSendsArrows{}
		}
	}
	return nil
}

// mouseMessage relies on both libraries numbering the buttons as X11 does.
func mouseMessage(mouse uv.Mouse, action tea.MouseAction) tea.Msg {
	return tea.MouseMsg{X: mouse.X, Y: mouse.Y, Button: tea.MouseButton(mouse.Button), Action: action}
}

var namedKeys = map[rune]tea.KeyType{
	uv.KeyUp: tea.KeyUp, uv.KeyKpUp: tea.KeyUp,
	uv.KeyDown: tea.KeyDown, uv.KeyKpDown: tea.KeyDown,
	uv.KeyLeft: tea.KeyLeft, uv.KeyKpLeft: tea.KeyLeft,
	uv.KeyRight: tea.KeyRight, uv.KeyKpRight: tea.KeyRight,
	uv.KeyHome: tea.KeyHome, uv.KeyKpHome: tea.KeyHome,
	uv.KeyEnd: tea.KeyEnd, uv.KeyKpEnd: tea.KeyEnd,
	uv.KeyPgUp: tea.KeyPgUp, uv.KeyKpPgUp: tea.KeyPgUp,
	uv.KeyPgDown: tea.KeyPgDown, uv.KeyKpPgDown: tea.KeyPgDown,
	uv.KeyDelete: tea.KeyDelete, uv.KeyKpDelete: tea.KeyDelete,
	uv.KeyEnter: tea.KeyEnter, uv.KeyKpEnter: tea.KeyEnter,
	uv.KeyBackspace: tea.KeyBackspace,
	uv.KeyEscape:    tea.KeyEsc,
	uv.KeyTab:       tea.KeyTab,
}

// keyMessage returns nil for a key that the arcade does not use, such as Caps Lock.
func keyMessage(key uv.Key) tea.Msg {
	alt, ctrl := key.Mod.Contains(uv.ModAlt), key.Mod.Contains(uv.ModCtrl)
	if kind, named := namedKeys[key.Code]; named {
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
