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
	case !unicode.IsLetter(first) && !unicode.IsDigit(first) || skeleton(name) == "":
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
	"aаαɑ", "bвβ", "cсϲᴄ", "dԁ", "eеε", "gɡ", "hнηһ", "jјȷ", "kкκ", "l1iıɩǀіӏι", "mмμ", "nν",
	"o0оοᴏ", "pрρ", "qԛ", "sѕꜱ", "tтτ", "uᴜ", "vѵᴠ", "wԝᴡ", "xхχ", "yуүυ", "zζᴢ",
}

// skeleton is what is left of a name without its case, accents and punctuation, and with
// look-alike letters made the same. No two visitors' names have the same skeleton.
func skeleton(name string) string {
	bare := strings.Map(func(r rune) rune {
		accent := r >= '\u0300' && r <= '\u036f'
		if accent || !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			return -1
		}
		r = unicode.ToLower(unicode.ToUpper(r))
		for _, group := range lookAlikes {
			if strings.ContainsRune(group, r) {
				return rune(group[0])
			}
		}
		return r
	}, norm.NFKD.String(name))
	return strings.NewReplacer("rn", "m", "ß", "ss").Replace(bare)
}
