package syntax

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// readSpaced reads a line of words. A no-break space between digits may separate two
// fields, or the thousands of one, so both are tried.
func (s *Shape) readSpaced(line string) (Row, error) {
	if isASCII(line) { // most lines are
		var room [8]field
		return s.read(appendWords(room[:0], line))
	}
	apart, apartErr := s.read(s.words(line))
	joinedLine, number := joinThousands(line)
	if number == "" {
		return apart, apartErr
	}
	joined, joinedErr := s.read(s.words(joinedLine))
	switch {
	case joinedErr != nil:
		return apart, apartErr
	case apartErr != nil:
		return joined, nil
	case apart.Numbers == joined.Numbers: // it was in the name or the text
		return apart, nil
	}
	return Row{}, fmt.Errorf("%s is ambiguous: with a no-break space in it, it could be one number or two; remove that space, or type a plain one", Quote(number))
}

// joinThousands removes the grouping spaces from inside a line's numbers, and
// returns the first such number as it was. Grouping spaces anywhere else are
// plain gaps, and stay.
func joinThousands(line string) (joined, first string) {
	if !strings.ContainsAny(line, groupingSpaces) {
		return line, ""
	}
	isGroupingSpace := func(r rune) bool { return r >= utf8.RuneSelf && strings.ContainsRune(groupingSpaces, r) }
	words := strings.FieldsFunc(line, func(r rune) bool { return isSpace(r) && !isGroupingSpace(r) })
	for i, word := range words {
		if !strings.ContainsFunc(word, isGroupingSpace) || !isNumber(word) {
			continue
		}
		if first == "" {
			first = word
		}
		words[i] = strings.Join(strings.FieldsFunc(word, isGroupingSpace), "")
	}
	return strings.Join(words, " "), first
}

// words splits a line at white space. A direction mark that stands alone is no
// word, unless it is in a charm's text.
func (s *Shape) words(line string) fields {
	var words fields
	for _, word := range splitWords(line) {
		inText := s.hasText && len(words) > len(s.numbers)
		if inText || !word.isEmpty() {
			words = append(words, word)
		}
	}
	return words
}
