package feedback

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// describeLookalike names the first character of each text, if their first lines are so
// similar that the difference is easy to miss.
func describeLookalike(expected, got string) string {
	want, have := []rune(restOfLine(expected)), []rune(restOfLine(got))
	for len(want) > 0 && len(have) > 0 && want[len(want)-1] == have[len(have)-1] {
		want, have = want[:len(want)-1], have[:len(have)-1]
	}
	const few = 2
	first, _ := utf8.DecodeRuneInString(got)
	differing := string(want) + string(have)
	isNumber := differing != "" && strings.Trim(differing, "-0123456789") == ""
	alike := len(want) <= few && len(have) <= few || strings.EqualFold(string(want), string(have))
	hardToSee := first > unicode.MaxASCII || first <= ' '
	if got == "" || isNumber || !alike && !hardToSee {
		return ""
	}
	return fmt.Sprintf("At the mark it has %s, where %s belongs.", firstCharacter(got), firstCharacter(expected))
}

func restOfLine(text string) string {
	line, _, _ := strings.Cut(text[:min(len(text), 4*maxLineLength)], "\n")
	return strings.TrimSuffix(line, "\r")
}

var characterNames = map[rune]string{
	'\n': "the end of the line", '\r': "a carriage return", '\t': "a tab", '\x1b': "a terminal control code", ' ': "a space",
	'\u00a0': "a no-break space", '\ufeff': "a byte-order mark", '\u200b': "a zero-width space",
	'-': "a hyphen", '−': "a minus sign (U+2212)", '–': "a dash (U+2013)",
	'.': "a full stop", ',': "a comma", ':': "a colon", ';': "a semicolon",
	utf8.RuneError: "a byte that is not UTF-8",
}

func firstCharacter(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case size == 0:
		return "the end of the output"
	case characterNames[r] != "":
		return characterNames[r]
	case r > unicode.MaxASCII || !unicode.IsGraphic(r):
		return fmt.Sprintf("the character %U", r)
	case unicode.IsDigit(r):
		return fmt.Sprintf("the digit %c", r)
	case unicode.IsUpper(r):
		return fmt.Sprintf("a capital %c", r)
	case unicode.IsLower(r):
		return fmt.Sprintf("a small %c", r)
	}
	return fmt.Sprintf("`%c`", r)
}
