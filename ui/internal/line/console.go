// Package line plays the games by printed lines, for screen readers, scripts and
// dumb terminals.
package line

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"arcade/game"
)

var errInputEnded = errors.New("input ended before the game did")

// ErrLeft says that input ended in a match that waits for its player.
var ErrLeft = errors.New("the deal waits until you come back")

// byteOrderMark is what PowerShell and some editors put before the first answer.
const byteOrderMark = "\ufeff"

// Console is where a game is played.
type Console struct {
	In  *bufio.Reader
	Out io.Writer
	// Echoed tells that the terminal shows what is typed, and so ends each question's line.
	Echoed    bool
	HintLevel int
	// Finished is called each time the game reaches an end.
	Finished func()
	// Changed, if not nil, is called after each move, and when the match is given up. It
	// is for a match that waits when its player leaves, so the end of input is then no move.
	Changed func()
	// SeedMisleads tells that flags changed the deal, so that its seed does not give it.
	SeedMisleads bool

	broken error
}

func (c *Console) saySeed(seed uint64) {
	if !c.SeedMisleads {
		c.say(fmt.Sprint("Seed: ", seed))
	}
}

func (c *Console) changed() {
	if c.Changed != nil {
		c.Changed()
	}
}

func (c *Console) say(lines ...string) { fmt.Fprintln(c.Out, strings.Join(lines, "\n")) }

// ask gives ok for an answer. If there is none, and the input broke rather than ended, broken says why.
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
		c.broken = err
	}
	return answer, err == nil
}

// notANumber is what any other answer counts as. No game accepts it.
const notANumber = math.MinInt32

// turns is how one game speaks.
type turns[M comparable] struct {
	question string
	// hintLevels counts the levels of hint, off included.
	hintLevels int
	show       func()
	move       func(number int) M
	refuse     func(why error)
	moved      func()
	// atEnd is the answer that the end of input stands for, if there is one.
	atEnd string
}

// run asks for moves until the game is over.
func run[D game.Deal[S, M], S game.State[M], M comparable](c *Console, play *game.Play[D, S, M], t turns[M]) error {
	pay := func(price game.Price) {
		if play.Pay(price) {
			c.changed()
			c.say("That counts as a loss. You may play the deal out.")
		}
	}
	for fresh := true; !play.Over(); {
		if fresh {
			c.say()
			t.show()
		}
		answer, ok := c.ask(t.question)
		switch {
		case ok:
		case c.broken != nil:
			return fmt.Errorf("cannot read the input: %w", c.broken)
		case c.Changed != nil:
			return ErrLeft
		case t.atEnd == "":
			return errInputEnded
		default:
			answer = t.atEnd
		}
		fresh = true
		switch {
		case answer == "hint" && t.hintLevels > 0:
			if c.HintLevel == 0 {
				play.SeeHint()
				pay(play.Rules.Hint)
			}
			c.HintLevel = (c.HintLevel + 1) % t.hintLevels
		case (answer == "undo" || answer == "retry") && len(play.Moves) == 0: // there is nothing to take back
		case answer == "undo":
			pay(play.Rules.Undo)
			play.Rewind(len(play.Moves) - 1)
		case answer == "retry":
			pay(play.Rules.Retry)
			play.Retry()
		default:
			number, err := strconv.Atoi(answer)
			if err != nil {
				number = notANumber
			}
			if err := play.Move(t.move(number), c.HintLevel > 0); err != nil {
				t.refuse(err)
				fresh = false
			} else {
				c.changed()
				t.moved()
			}
		}
		if play.Rules.Puzzle && answer != "hint" && fresh { // a puzzle's hints are for one position
			c.HintLevel = 0
		}
	}
	c.Finished()
	return nil
}

func same(number int) int { return number }

// puzzleHints counts off, what to notice, and the move.
const puzzleHints = 3

func (c *Console) introduce(title string, level int, name, rules, idea string, seed uint64) {
	c.say(fmt.Sprintf("=== %s, level %d: %s ===", title, level, name), rules, idea,
		"You may also type hint (what to notice, then the move), undo or retry.", fmt.Sprint("Seed: ", seed))
}
