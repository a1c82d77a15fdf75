// Package printable makes any text safe to show on a terminal. It is a separate package
// because both the tracker's reports and the screens' canvas use it.
package printable

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Harmful reports whether a terminal would interpret a character instead of showing it.
func Harmful(r rune) bool {
	const firstDirectionMark = '\u061c' // lets most text skip the table lookup
	return unicode.IsControl(r) || r >= firstDirectionMark && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Text replaces harmful characters with escapes such as \x1b.
func Text(text string) string {
	return escape(strings.ToValidUTF8(text, "\ufffd"), func(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") })
}

// JSON escapes the harmful characters that a JSON encoder lets through.
func JSON(text string) string {
	return escape(text, func(r rune) string { return fmt.Sprintf(`\u%04x`, r) })
}

// escape replaces each harmful character r with spell(r).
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
