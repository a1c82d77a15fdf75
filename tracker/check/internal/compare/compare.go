// Package compare tells whether, where and by how much two outputs differ.
package compare

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isSpace includes the byte-order mark, which some runtimes print first.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// Squeeze takes out all white space and line ends. Outputs that are the same
// after it say the same thing.
func Squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if isSpace(r) {
			return -1
		}
		return r
	}, text)
}

// Same reports whether two outputs differ at most in white space and line ends.
func Same(a, b string) bool { return a == b || Squeeze(a) == Squeeze(b) }

// FirstDifference gives the offset in each text of the first character that
// differs. It passes over white space, unless there is no other difference.
func FirstDifference(a, b string) (inA, inB int) {
	skipSpace := !Same(a, b)
	restA, restB := a, b
	for {
		if skipSpace {
			restA = strings.TrimLeftFunc(restA, isSpace)
			restB = strings.TrimLeftFunc(restB, isSpace)
		}
		runeA, sizeA := utf8.DecodeRuneInString(restA)
		runeB, sizeB := utf8.DecodeRuneInString(restB)
		if restA == "" || restB == "" || runeA != runeB {
			return len(a) - len(restA), len(b) - len(restB)
		}
		restA = restA[sizeA:]
		restB = restB[sizeB:]
	}
}

// Words is the words and numbers of an output, sorted.
type Words []string

// WordsOf cuts an output at white space and at the punctuation of a report.
func WordsOf(text string) Words {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return isSpace(r) || r == '(' || r == ',' || r == ')'
	})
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
