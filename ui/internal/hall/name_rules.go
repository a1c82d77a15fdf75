package hall

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxNameLength is how many characters a name may have.
const maxNameLength = 16

const punctuation = " -_.'"

// cleanName normalizes a name, or returns an error that says why it is invalid.
func cleanName(typed string) (string, error) {
	tooLong := fmt.Errorf("a name has at most %d characters", maxNameLength)
	if len(typed) > 16*maxNameLength {
		return "", tooLong
	}
	name := strings.Join(strings.Fields(norm.NFKC.String(typed)), " ")
	for _, r := range name {
		if !allowedInName(r) {
			return "", fmt.Errorf("a name has letters, digits, spaces and - _ . ' but no %+q", r)
		}
	}
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case !unicode.IsLetter(first) && !unicode.IsDigit(first):
		return "", errors.New("a name begins with a letter or a digit")
	case utf8.RuneCountInString(name) > maxNameLength:
		return "", tooLong
	case mixesAlphabets(name):
		return "", errors.New("a name cannot mix Latin letters with those of a similar alphabet")
	}
	return name, nil
}

func allowedInName(r rune) bool {
	if unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector) {
		return false // these saveResult as letters or accents, but are invisible
	}
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc) || strings.ContainsRune(punctuation, r)
}

func mixesAlphabets(name string) bool {
	used := 0
	for _, alphabet := range []*unicode.RangeTable{
		unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Armenian, unicode.Cherokee, unicode.Coptic, unicode.Lisu,
	} {
		if strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(alphabet, r) }) {
			used++
		}
	}
	return used > 1
}

// lookAlikes has a Latin letter, and then the small letters and digits that can pass for
// it, either as they are or as capitals.
var lookAlikes = []string{
	"aаαɑ", "bвβ", "cсϲᴄ", "dԁ", "eеε", "gɡ", "hнηһ", "iıɩіι", "jјȷ", "kкκ", "l1ǀӏ", "mмμ", "nν",
	"o0оοᴏ", "pрρ", "qԛ", "sѕꜱ", "tтτ", "uᴜ", "vѵᴠ", "wԝᴡ", "xхχ", "yуүυ", "zζᴢ",
}

// A nameKey is a reduced form of a name. Two names with a key in common count as the same name.
//
// Both keys of a name ignore punctuation and merge look-alike letters. The first also ignores case,
// so NEIL is Neil. The second reads a capital I as a small l, so BiII is Bill. One key cannot do
// both, or it would merge i with l, and Neil with Nell.
type nameKey struct {
	byShape bool
	text    string
}

func nameKeys(name string) [2]nameKey {
	var caseless, shape strings.Builder
	for _, r := range norm.NFKD.String(name) {
		const dotAbove = '\u0307' // invisible on an i or a j
		if r == dotAbove || !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			continue
		}
		letter := latinLookAlike(unicode.ToLower(unicode.ToUpper(r)))
		caseless.WriteRune(letter)
		switch {
		case letter == 'i' && unicode.IsUpper(r):
			shape.WriteRune('l')
		case r == 'L':
			shape.WriteRune('L')
		default:
			shape.WriteRune(letter)
		}
	}
	return [2]nameKey{{false, strings.ReplaceAll(caseless.String(), "ß", "ss")}, {true, shape.String()}}
}

func latinLookAlike(r rune) rune {
	for _, group := range lookAlikes {
		if strings.ContainsRune(group, r) {
			return rune(group[0])
		}
	}
	return r
}

// withoutAccents is applied to removed names, so that an accent cannot bring one back.
func withoutAccents(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFKD.String(name))
}
