package input

import (
	"fmt"
	"unicode/utf16"

	"github.com/charmbracelet/x/ansi"
)

// Console writes the records of a Windows console as the bytes that a terminal would
// send, so that one decoder serves both. It uses nothing of Windows, and so is
// tested everywhere.
type Console struct {
	firstHalf rune // of a character that takes two records
	leftDown  bool
}

// ConsoleKey is a key's record.
type ConsoleKey struct {
	Down       bool
	VirtualKey uint16
	Char       rune
	// Modifiers is the record's control key state.
	Modifiers uint32
}

// The bits of a record's control key state.
const (
	rightAlt = 1 << iota
	leftAlt
	rightCtrl
	leftCtrl
	shift
)

const virtualAlt = 0x12

// keysWithoutText is by virtual key code.
var keysWithoutText = map[uint16]string{
	0x21: "\x1b[5~", 0x22: "\x1b[6~", 0x23: "\x1b[F", 0x24: "\x1b[H",
	0x25: "\x1b[D", 0x26: "\x1b[A", 0x27: "\x1b[C", 0x28: "\x1b[B", 0x2e: "\x1b[3~",
}

// Key gives a key's bytes, which are none for Shift, Caps Lock and their like.
func (c *Console) Key(key ConsoleKey) string {
	// A character typed by its number arrives as Alt is let go.
	if !key.Down && key.VirtualKey != virtualAlt {
		return ""
	}
	char := key.Char
	switch {
	case char == 0:
		return keysWithoutText[key.VirtualKey]
	case char == '\t' && key.Modifiers&shift != 0:
		return "\x1b[Z"
	case utf16.IsSurrogate(char) && c.firstHalf == 0:
		c.firstHalf = char
		return ""
	case utf16.IsSurrogate(char):
		char = utf16.DecodeRune(c.firstHalf, char)
		c.firstHalf = 0
	}
	// AltGr shows as Alt and Ctrl together, and types a plain character.
	alt, ctrl := key.Modifiers&(leftAlt|rightAlt) != 0, key.Modifiers&(leftCtrl|rightCtrl) != 0
	if alt && !ctrl && key.Down {
		return fmt.Sprintf("\x1b[%d;3u", char) // the form that cannot be taken for Esc and a key
	}
	return string(char)
}

// Mouse gives the report for a mouse record, at a cell of the window.
func (c *Console) Mouse(x, y int, buttons, flags uint32) string {
	const (
		leftButton     = 0x1
		moved, wheeled = 0x1, 0x4
	)
	report := func(button ansi.MouseButton, motion, release bool) string {
		return ansi.MouseSgr(ansi.EncodeMouseButton(button, motion, false, false, false), x, y, release)
	}
	leftDown := buttons&leftButton != 0
	switch {
	case flags&wheeled != 0 && int32(buttons) > 0: // the high half is how far it turned
		return report(ansi.MouseWheelUp, false, false)
	case flags&wheeled != 0:
		return report(ansi.MouseWheelDown, false, false)
	case leftDown != c.leftDown:
		c.leftDown = leftDown
		return report(ansi.MouseLeft, false, !leftDown)
	case flags&moved != 0 && leftDown:
		return report(ansi.MouseLeft, true, false)
	case flags&moved != 0:
		return report(ansi.MouseNone, true, false)
	}
	return ""
}
