package syntax

import (
	"slices"
	"strings"
	"unicode"
)

// People put words around their rows: a label above or beside a count, and headings
// above the columns. These are known by their words, and never just because they fail
// to be a row. Otherwise a row with an error in it would be dropped in silence.
const (
	fillerWords = "the number no num n of count total list part section"
	nameWords   = "name names player players who mover letter id charm s"
	axisAffixes = "d δ delta change in move step pos position coord coordinate start starting"
)

func isAmong(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

func lowerCaseWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// wordsAfterNoun gives the words of a label that follow the noun, if it starts with that.
func wordsAfterNoun(label, noun string) (rest []string, ok bool) {
	words := slices.DeleteFunc(lowerCaseWords(label), func(word string) bool { return isAmong(word, fillerWords) })
	if len(words) == 0 || strings.TrimSuffix(words[0], "s") != noun {
		return nil, false
	}
	return words[1:], true
}

// IsLabelledCount knows a count whose label names this part, such as `Number of moves: 4`.
func (s *Shape) IsLabelledCount(line string) bool {
	label, _, isCount := CutLabel(line)
	rest, namesPart := wordsAfterNoun(label, s.Noun)
	return isCount && namesPart && len(rest) == 0
}

// IsLabel knows a line that only names this part, such as `Players` or `Part 3: the moves`.
func (s *Shape) IsLabel(line string) bool {
	_, namesPart := wordsAfterNoun(line, s.Noun)
	before, after, _ := strings.Cut(strings.ToLower(bare(line)), s.Noun)
	return namesPart && strings.IndexAny(before, decimalDigits) != 0 && !HasDigit(after)
}

// IsHeading knows the names of this part's columns, such as `Name,dx,dy`. It has no
// digit, and names the first column, then x, and then y.
func (s *Shape) IsHeading(line string) bool {
	if HasDigit(line) {
		return false
	}
	words := lowerCaseWords(line)
	x := slices.IndexFunc(words, func(word string) bool { return namesAxis(word, "x") || isAmong(word, "column east horizontal") })
	y := slices.IndexFunc(words, func(word string) bool { return namesAxis(word, "y") || isAmong(word, "row north vertical") })
	if x < 1 || y < x {
		return false
	}
	for _, word := range words[1:x] {
		if !isAmong(word, nameWords) && !isAmong(word, axisAffixes) {
			return false
		}
	}
	if s.hasText {
		return len(words[0]) > 1 // so it is no charm's letter
	}
	return isAmong(words[0], nameWords) && (s.findPlayer == nil || !s.isPlayer(words[0]))
}

// namesAxis knows words such as x, dx and xpos.
func namesAxis(word, axis string) bool {
	before, after, found := strings.Cut(word, axis)
	affix := before + after
	return found && (affix == "" || isAmong(affix, axisAffixes))
}

// Skippable reports whether a line is blank, a row of empty cells, a comment, or the
// fence that a chat or Markdown puts around a pasted file.
func Skippable(line string) bool {
	return strings.HasPrefix(withoutIndent(line), "#") || bare(line) == "" || isFence(bare(line))
}

func isFence(text string) bool {
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return false
	}
	language := Trim(strings.TrimLeft(text, "`~"))
	return !strings.ContainsFunc(language, func(r rune) bool { return !unicode.IsLetter(r) })
}

// StartsWithQuotedHash is true of a comment that a spreadsheet has quoted, but
// also of a row whose name begins with #.
func StartsWithQuotedHash(line string) bool {
	return strings.HasPrefix(withoutIndent(line), `"`) && strings.HasPrefix(bare(line), "#")
}

// CouldBeRow reports whether a comment is more likely a row whose name begins with #,
// as `#1 Fan,3,4` is. Not every spreadsheet puts such a name in quotes.
func (s *Shape) CouldBeRow(comment string, sep Separator) bool {
	name, hasHash := strings.CutPrefix(withoutIndent(comment), "#")
	if !hasHash || s.hasText || strings.IndexFunc(name, isSpace) == 0 || !HasDigit(name) {
		return false
	}
	anyName := s.withAnyName()
	_, err := anyName.Read(comment, sep)
	return err == nil
}
