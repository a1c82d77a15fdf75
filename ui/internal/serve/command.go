package serve

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

const maxCommandBytes = 1 << 10

// splitCommand splits a command, which SSH sends as one string, at white space outside
// quotes. Unlike a shell it has no escapes, variables or patterns.
func splitCommand(command string) (words []string, err error) {
	if len(command) > maxCommandBytes {
		return nil, fmt.Errorf("a command may have %d bytes at most", maxCommandBytes)
	}
	var word strings.Builder
	var quote rune
	inWord := false
	for _, r := range command + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '\'' || r == '"'):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words = append(words, word.String())
			word.Reset()
			inWord = false
		}
	}
	if quote != 0 {
		return nil, errors.New("the command has a quote that is never closed")
	}
	return words, nil
}
