package serve

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

const longestCommand = 1 << 10

// splitWords cuts a command, which ssh sends as one text, at the spaces outside quotes.
// That is all that it does of a shell's work.
func splitWords(command string) (words []string, err error) {
	if len(command) > longestCommand {
		return nil, fmt.Errorf("a command may have %d bytes at most", longestCommand)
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
