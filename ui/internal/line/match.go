package line

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"arcade/game"
	"arcade/screens/kit"
)

// puzzleHints counts off, what to notice, and the move.
const puzzleHints = 3

// notANumber is what any other answer counts as. No game accepts it.
const notANumber = math.MinInt32

// errLeft means that the input ended in a game that is saved after every move.
var errLeft = errors.New("the player left")

// Play runs a game's line mode on a match, with the lines that all games share around it.
func (c *Console) Play(match *game.Match, lines func(*Console, *game.Match) error) error {
	if match.Over() && match.Policy().Puzzle { // the saved try was lost
		_ = match.Retry()
	}
	c.Flush()
	if match.Rating != nil {
		c.say(fmt.Sprintf("Rated play, at %v. Only the first try counts: a hint, an undo or a retry is a loss.", match.Rating))
	}
	counted := match.Counts()
	err := lines(c, match)
	if errors.Is(err, errLeft) {
		err = nil
		if match.IsSaved() {
			c.say("The deal waits until you come back.")
		}
	}
	if match.Rating != nil && counted && !match.Counts() {
		c.saySeed(match)
		if after := match.RatingAfter(); after != *match.Rating {
			c.say(fmt.Sprintf("Rating: %v, from %v.", after, match.Rating))
		}
	}
	return err
}

// saySeed prints the seed, if it reproduces the deal and cannot help with a rated one.
func (c *Console) saySeed(match *game.Match) {
	if !match.HandMade && (match.Mode != game.Rated || !match.SeedIsSecret()) {
		c.say(fmt.Sprint("Seed: ", match.Deal.Origin().Seed))
	}
}

func (c *Console) introducePuzzle(match *game.Match, title, levelName, rules, idea string) {
	c.say(fmt.Sprintf("=== %s, level %d: %s ===", title, match.Level(), levelName), rules, idea,
		"You may also type hint (what to notice, then the move), undo or retry.")
	c.saySeed(match)
}

// dialogue is one game's side of the conversation.
type dialogue struct {
	question string
	// hintLevels counts the levels of hint, off included.
	hintLevels int
	// show prints the position, and moved what the last move did.
	show, moved func()
	refuse      func(why error)
	// stop, if not empty, is the answer that ends the game early. It stands for the end of input.
	stop string
}

// askForMoves plays until the match is over.
func (c *Console) askForMoves(match *game.Match, d dialogue) error {
	for changed := true; !match.Over(); {
		if changed {
			c.say()
			d.show()
		}
		answer, ok := c.ask(d.question)
		if !ok {
			if err := c.endOfInput(match, d); err != nil {
				return err
			}
			answer = d.stop
		}
		changed = c.obey(match, d, answer)
	}
	return nil
}

// endOfInput returns nil if the game is to be stopped and scored.
func (c *Console) endOfInput(match *game.Match, d dialogue) error {
	switch {
	case c.readErr != nil:
		return fmt.Errorf("cannot read the input: %w", c.readErr)
	case d.stop == "" && match.Mode != game.Rated:
		return errInputEnded
	case !match.ResultOnly:
		return errLeft
	case len(match.Moves) == 0:
		match.Store = nil // the player made no move, so there is nothing to record
	}
	return nil
}

// obey acts on one answer, and reports whether the position is to be shown again.
func (c *Console) obey(match *game.Match, d dialogue, answer string) (changed bool) {
	hadGivenUp, isMove := match.GaveUp, false
	var err error
	switch {
	case answer == "hint" && d.hintLevels > 0:
		err = match.CycleHint(d.hintLevels)
	case answer == "undo":
		err = match.Undo()
	case answer == "retry":
		err = match.Retry()
	default:
		isMove, err = true, match.Move(number(answer))
	}
	c.Flush()

	switch {
	case errors.Is(err, game.ErrCaughtUp):
		c.say(kit.Sentence(err.Error()))
	case isMove && err != nil:
		d.refuse(err)
		return false
	case isMove:
		d.moved()
	case match.GaveUp && !hadGivenUp:
		c.say("That counts as a loss. You may play the deal out.")
	}
	return true
}

func number(answer string) int {
	n, err := strconv.Atoi(answer)
	if err != nil {
		return notANumber
	}
	return n
}
