// Package compare finds whether, where and by how much two outputs differ.
package compare

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// Lines yields each line with its offset, and without its LF, CR LF or CR.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(text); {
			end := start
			for end < len(text) && text[end] != '\n' && text[end] != '\r' {
				end++
			}
			if !yield(start, text[start:end]) {
				return
			}
			start = end + 1
			if strings.HasPrefix(text[end:], "\r\n") {
				start++
			}
		}
	}
}

func isBlank(r rune) bool { return r == ' ' || r == '\t' }

// NormalizeLine trims a line and leaves one space between its fields.
func NormalizeLine(line string) string { return strings.Join(strings.FieldsFunc(line, isBlank), " ") }

// Normalize removes the differences that the check ignores: the amount of space between
// fields, space at the ends of lines, the kind of line ending, and blank lines at the end.
func Normalize(text string) string {
	if isNormalized(text) {
		return text
	}
	var normalized strings.Builder
	for _, line := range Lines(strings.TrimRight(text, " \t\r\n")) {
		normalized.WriteString(NormalizeLine(line))
		normalized.WriteByte('\n')
	}
	return normalized.String()
}

// isNormalized is a fast check that avoids copying most texts. It may return false for a
// normalized text.
func isNormalized(text string) bool {
	previous := byte('\n')
	for _, c := range []byte(text) {
		if c == '\t' || c == '\r' || c <= ' ' && previous <= ' ' {
			return false
		}
		previous = c
	}
	return previous == '\n'
}

// Same reports whether two outputs have the same lines, with the same fields.
func Same(a, b string) bool { return a == b || Normalize(a) == Normalize(b) }

// FirstDifference returns the offset in each text of the first character that differs. It
// skips differences in white space, unless there are no others.
func FirstDifference(a, b string) (inA, inB int) {
	next := nextNormalized
	if Same(a, b) {
		next = utf8.DecodeRuneInString
	} else {
		inA = len(a) - len(strings.TrimLeftFunc(a, isBlank))
		inB = len(b) - len(strings.TrimLeftFunc(b, isBlank))
	}
	for inA < len(a) && inB < len(b) {
		runeA, sizeA := next(a[inA:])
		runeB, sizeB := next(b[inB:])
		if runeA != runeB {
			break
		}
		inA += sizeA
		inB += sizeB
	}
	return inA, inB
}

// nextNormalized decodes a run of blanks as one space, and a line ending with the blanks
// around it as one LF.
func nextNormalized(text string) (r rune, size int) {
	rest := strings.TrimLeftFunc(text, isBlank)
	for _, lineEnd := range []string{"\r\n", "\n", "\r"} {
		if nextLine, found := strings.CutPrefix(rest, lineEnd); found {
			return '\n', len(text) - len(strings.TrimLeftFunc(nextLine, isBlank))
		}
	}
	if len(rest) < len(text) {
		return ' ', len(text) - len(rest)
	}
	return utf8.DecodeRuneInString(text)
}

// Words is a hash of each word and number of an output, sorted.
type Words []uint32

// WordsOf splits a normalized output at spaces, line endings and the report's punctuation.
func WordsOf(text string) Words {
	words := make(Words, 0, len(text)/3)
	var hash uint32
	for _, c := range []byte(text) {
		if c != ' ' && c != '\n' && c != '(' && c != ',' && c != ')' {
			hash = hash*131 + uint32(c)
		} else if hash != 0 {
			words = append(words, hash)
			hash = 0
		}
	}
	slices.Sort(words)
	return words
}

// Distance counts the words that appear in only one of two outputs. Unlike a count of
// lines, it decreases as a prediction improves even while every line is still wrong.
func Distance(a, b Words) int {
	distance := 0
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] == b[0]:
			a = a[1:]
			b = b[1:]
		case a[0] < b[0]:
			a = a[1:]
			distance++
		default:
			b = b[1:]
			distance++
		}
	}
	return distance + len(a) + len(b)
}
