package tracker

import (
	"strconv"
	"strings"
	"unicode"
)

// harmful reports whether a terminal would obey a character, not show it.
func harmful(r rune) bool {
	return unicode.IsControl(r) || r >= '\u061c' && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Printable spells out the characters that a terminal would obey, as \x1b.
func Printable(text string) string {
	return escape(strings.ToValidUTF8(text, "\ufffd"), func(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") })
}

func escape(text string, spell func(rune) string) string {
	if !strings.ContainsFunc(text, harmful) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if harmful(r) {
			out.WriteString(spell(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
