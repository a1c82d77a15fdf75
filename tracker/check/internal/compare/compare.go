// Package compare tells whether, where and by how much two outputs differ. All of
// it takes time in proportion to their length, but for the sorting of words.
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

func isGap(r rune) bool { return r == ' ' || r == '\t' }

// TidyLine leaves one space between the fields of a line, and none at its ends.
func TidyLine(line string) string { return strings.Join(strings.FieldsFunc(line, isGap), " ") }

// Tidy takes out all that the check forgives: the amount of space between fields,
// space at the ends of lines, the kind of line end, and how many close the text.
func Tidy(text string) string {
	if isTidy(text) {
		return text
	}
	var tidy strings.Builder
	for _, line := range Lines(strings.TrimRight(text, " \t\r\n")) {
		tidy.WriteString(TidyLine(line))
		tidy.WriteByte('\n')
	}
	return tidy.String()
}

// isTidy is a quick test that saves a copy of most texts. It may miss some.
func isTidy(text string) bool {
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
func Same(a, b string) bool { return a == b || Tidy(a) == Tidy(b) }

// FirstDifference gives the offset in each text of the first character that
// differs. It passes over what is forgiven, unless there is no other difference.
func FirstDifference(a, b string) (inA, inB int) {
	next := nextThatCounts
	if Same(a, b) {
		next = utf8.DecodeRuneInString
	} else {
		inA = len(a) - len(strings.TrimLeftFunc(a, isGap))
		inB = len(b) - len(strings.TrimLeftFunc(b, isGap))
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

// nextThatCounts reads a gap as one space, and a line end with the gaps around it as one LF.
func nextThatCounts(text string) (r rune, size int) {
	rest := strings.TrimLeftFunc(text, isGap)
	for _, lineEnd := range []string{"\r\n", "\n", "\r"} {
		if nextLine, found := strings.CutPrefix(rest, lineEnd); found {
			return '\n', len(text) - len(strings.TrimLeftFunc(nextLine, isGap))
		}
	}
	if len(rest) < len(text) {
		return ' ', len(text) - len(rest)
	}
	return utf8.DecodeRuneInString(text)
}

// Words is a hash of each word and number of an output, sorted.
type Words []uint32

// WordsOf cuts a tidy output at spaces, line ends and the punctuation of a report.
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

// Distance counts the words that only one of two outputs has. It shrinks as a
// guess at an output gets better, even while every line of it is still wrong.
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
