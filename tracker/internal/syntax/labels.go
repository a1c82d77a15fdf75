package syntax

import (
	"slices"
	"strings"
	"unicode"
)

// A file may have a label above or beside a count, and headings above the columns. They
// are recognized by their words, never by failing to parse as a row, which would
// silently drop a row with a mistake in it.
var (
	fillerWords = strings.Fields("the number no num n of count total list part section")
	nameWords   = strings.Fields("name names player players who mover letter id charm s")
	axisAffixes = strings.Fields("d δ delta change in move step pos position coord coordinate start starting")
	xWords      = []string{"column", "east", "horizontal"}
	yWords      = []string{"row", "north", "vertical"}
)

func lowerCaseWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// wordsAfterNoun returns the words after the noun, if a label starts with that noun.
func wordsAfterNoun(label, noun string) (rest []string, ok bool) {
	words := slices.DeleteFunc(lowerCaseWords(label), func(word string) bool { return slices.Contains(fillerWords, word) })
	if len(words) == 0 || strings.TrimSuffix(words[0], "s") != noun {
		return nil, false
	}
	return words[1:], true
}

// IsLabelledCount recognizes a count whose label names this part, such as `Number of moves: 4`.
func (s *Shape) IsLabelledCount(line string) bool {
	label, _, isCount := CutLabel(line)
	rest, namesPart := wordsAfterNoun(label, s.Noun)
	return isCount && namesPart && len(rest) == 0
}

// IsLabel recognizes a line that only names this part, such as `Players` or `Part 3: the moves`.
func (s *Shape) IsLabel(line string) bool {
	_, namesPart := wordsAfterNoun(line, s.Noun)
	before, after, _ := strings.Cut(strings.ToLower(bare(line)), s.Noun)
	return namesPart && strings.IndexAny(before, decimalDigits) != 0 && !HasDigit(after)
}

// IsHeading recognizes a part's column headings, such as `Name,dx,dy`. They have no
// digit, and name the first column, then x, then y.
func (p *Parser) IsHeading(s *Shape, line string) bool {
	if HasDigit(line) {
		return false
	}
	words := lowerCaseWords(line)
	x := slices.IndexFunc(words, func(word string) bool { return namesAxis(word, "x") || slices.Contains(xWords, word) })
	y := slices.IndexFunc(words, func(word string) bool { return namesAxis(word, "y") || slices.Contains(yWords, word) })
	if x < 1 || y < x {
		return false
	}
	for _, word := range words[1:x] {
		if !slices.Contains(nameWords, word) && !slices.Contains(axisAffixes, word) {
			return false
		}
	}
	if s.hasText {
		return len(words[0]) > 1 // a single letter would be a charm's
	}
	if s == Moves {
		if _, err := p.FindPlayer(words[0]); err == nil {
			return false // it could be this player's move
		}
	}
	return slices.Contains(nameWords, words[0])
}

// namesAxis recognizes words such as x, dx and xpos.
func namesAxis(word, axis string) bool {
	before, after, found := strings.Cut(word, axis)
	affix := before + after
	return found && (affix == "" || slices.Contains(axisAffixes, affix))
}

// Skippable reports whether a line is blank, a row of empty cells, a comment, or the
// code fence that Markdown puts around a pasted file.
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

// IsRowLikeComment reports whether a comment is more likely a row whose name begins
// with #, such as `#1 Fan,3,4`. Not every spreadsheet quotes such a name.
func IsRowLikeComment(comment string) bool {
	name, hasHash := strings.CutPrefix(withoutIndent(comment), "#")
	return hasHash && strings.IndexFunc(name, isSpace) != 0 && HasDigit(name) && Players.Fits(comment)
}
