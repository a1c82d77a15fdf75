package input

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	bell        = 0x07
	backspace   = 0x7f
	maxSequence = 4 << 10
)

// firstSequence measures the key, character or report at the start of some bytes.
// The length is 0 if more must come. A sequence that is not whole is to be dropped:
// a control character broke into it, and that character is read next.
func firstSequence(b []byte) (length int, whole bool) {
	if b[0] != escape {
		return firstCharacter(b)
	}
	if len(b) == 1 {
		return 0, false
	}
	switch next := b[1]; {
	case next == '[' || next == 'O':
		return controlSequence(b)
	case next == ']' || next == 'P' || next == '_':
		return controlString(b)
	case next == escape:
		return afterTwoEscapes(b)
	case next == backspace: // with Alt
		return 2, true
	}
	// Esc and then a key, which a slow link has put in one read. Alt with that key
	// would look the same, but the arcade binds none.
	return 1, true
}

func firstCharacter(b []byte) (length int, whole bool) {
	if !utf8.FullRune(b) {
		return 0, false
	}
	r, length := utf8.DecodeRune(b)
	return length, r != utf8.RuneError
}

// mostDigits is the length of the highest character's number, with which a key may begin.
const mostDigits = len("1114111")

func isNumber(b []byte) bool { return len(bytes.Trim(b, "0123456789")) == 0 }

// controlSequence is parameters and then a final letter.
func controlSequence(b []byte) (length int, whole bool) {
	// Two old forms have a fixed length: a mouse report, and the Linux console's F1 to F5.
	for start, length := range map[string]int{"\x1b[M": 6, "\x1b[[": 4} {
		if !bytes.HasPrefix(b, []byte(start)) {
			continue
		}
		if i := bytes.IndexByte(b[:min(length, len(b))], ctrlC); i >= 0 {
			return i, false
		}
		if len(b) < length {
			return 0, false
		}
		return length, b[2] == 'M'
	}
	for i := 2; i < len(b); i++ {
		rxvtShift := b[i] == '$' && i <= 4 && b[2] != '?' // it ends where others go on
		switch {
		case b[i] < ' ' || b[i] > '~' || i > maxSequence:
			return i, false
		case i-2 == mostDigits && isNumber(b[2:i+1]): // typed after Alt+[ or Alt+Shift+O
			return altKeyLength, false
		case b[i] >= '@' || rxvtShift:
			return i + 1, true
		}
	}
	return 0, false
}

// replyStarts is how a terminal's replies in text begin. The first two bytes are also
// what Alt+], Alt+Shift+P and Alt+_ send, so only the rest tells a reply from typing.
var replyStarts = []string{
	"\x1b]4;", "\x1b]10;", "\x1b]11;", "\x1b]12;", "\x1b]52;",
	"\x1bP>|", "\x1bP!|", "\x1bP0$r", "\x1bP1$r", "\x1bP0+r", "\x1bP1+r", "\x1b_Gi=",
}

const altKeyLength = 2

func startsReply(b []byte) bool {
	return slices.ContainsFunc(replyStarts, func(start string) bool { return bytes.HasPrefix(b, []byte(start)) })
}

// mayStartReply reports whether the bytes are too few to tell.
func mayStartReply(b []byte) bool {
	return slices.ContainsFunc(replyStarts, func(start string) bool {
		return len(b) > 1 && len(b) < len(start) && strings.HasPrefix(start, string(b))
	})
}

// controlString is a reply's text, up to a bell or up to an escape and a backslash.
func controlString(b []byte) (length int, whole bool) {
	if mayStartReply(b) {
		return 0, false
	}
	if !startsReply(b) {
		return altKeyLength, false
	}
	for i := 2; i < len(b); i++ {
		switch {
		case b[i] == bell:
			return i + 1, true
		case b[i] == escape && i+1 == len(b):
			return 0, false
		case b[i] == escape && b[i+1] == '\\':
			return i + 2, true
		case b[i] < ' ' || i > maxSequence:
			return i, false
		}
	}
	return 0, false
}

// afterTwoEscapes tells the Esc key from Alt with an arrow, which some terminals send
// as an escape before the arrow's own sequence.
func afterTwoEscapes(b []byte) (length int, whole bool) {
	const altArrow = len("\x1b\x1b[A")
	switch {
	case len(b) == 2, len(b) == 3 && b[2] == '[':
		return 0, false
	case b[2] == '[' && b[3] >= 'A' && b[3] <= 'D':
		return altArrow, true
	}
	return 1, true
}
