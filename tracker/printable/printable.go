// Package printable makes any text safe to show on a terminal. It stands apart
// because the tracker's reports and the screens' canvas both need the one rule.
package printable

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Harmful reports whether a terminal would obey a character, not show it.
func Harmful(r rune) bool {
	const firstDirectionMark = '\u061c' // spares most text the search of the tables
	return unicode.IsControl(r) || r >= firstDirectionMark && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Text spells out the harmful characters, as \x1b.
func Text(text string) string {
	return escape(strings.ToValidUTF8(text, "\ufffd"), func(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") })
}

// JSON escapes the harmful characters that a JSON encoder lets through.
func JSON(text string) string {
	return escape(text, func(r rune) string { return fmt.Sprintf(`\u%04x`, r) })
}

// escape replaces each harmful character with what spell makes of it.
func escape(text string, spell func(rune) string) string {
	if !strings.ContainsFunc(text, Harmful) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if Harmful(r) {
			out.WriteString(spell(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
