// Package line is line mode: it plays the games as plain text, for screen readers, scripts and
// dumb terminals.
package line

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

var errInputEnded = errors.New("input ended before the game did")

// byteOrderMark is what PowerShell and some editors put before the first answer.
const byteOrderMark = "\ufeff"

// Console is where a game is played.
type Console struct {
	In  *bufio.Reader
	Out io.Writer
	// Echoed means that the terminal shows what is typed, and so ends each question's line.
	Echoed bool
	// Flush waits for the store. It is called after every answer and before the reply is
	// printed, since a signal or a closed pipe can end the program at any time.
	Flush func()

	// readErr is set if the input failed, as opposed to ending.
	readErr error
}

func (c *Console) say(lines ...string) { fmt.Fprintln(c.Out, strings.Join(lines, "\n")) }

// ask prints a question and reads one line. If there is none because reading failed, it sets readErr.
func (c *Console) ask(question string) (answer string, ok bool) {
	fmt.Fprint(c.Out, question)
	line, tooLong, err := c.In.ReadLine()
	answer = strings.ToLower(strings.TrimSpace(strings.TrimPrefix(string(line), byteOrderMark)))
	for tooLong {
		answer = "too long"
		_, tooLong, _ = c.In.ReadLine()
	}
	if err != nil || !c.Echoed {
		c.say()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		c.readErr = err
	}
	return answer, err == nil
}
