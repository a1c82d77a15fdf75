package line

import (
	"fmt"
	"strings"

	"arcade/game"
	"arcade/game/hotcold"
)

// HotCold plays Hot or Cold.
func HotCold(c *Console, match *game.Match) error {
	deal := match.Deal.(hotcold.Deal)
	state := func() *hotcold.State { return match.State.(*hotcold.State) }
	c.say("=== Hot or Cold ===", hotcold.Rules)
	if deal.Evil {
		c.say(hotcold.EvilRules)
	}
	c.say("You may also type hint (on, off), undo or retry.")
	err := guessNumbers(c, match, 2, func() {
		if match.HintLevel > 0 {
			best := state().Best()
			c.say(fmt.Sprintf("Suggested guess: %d (%s)", best.Guess, state().Why(best)))
		}
	})
	if err == nil {
		c.say(state().Verdict(), hotcold.TurningPoint(deal.Review(match.Moves)))
		c.saySeed(match)
	}
	return err
}

// HotColdPuzzle plays one try at a puzzle.
func HotColdPuzzle(c *Console, match *game.Match) error {
	deal := match.Deal.(hotcold.Puzzle)
	state := func() *hotcold.State { return match.State.(*hotcold.State) }
	c.introducePuzzle(match, "Hot or Cold puzzle", hotcold.LevelName(deal.Level), hotcold.PuzzleRules, hotcold.Idea(deal.Level))
	err := guessNumbers(c, match, puzzleHints, func() {
		c.say("Marks: " + strings.Trim(fmt.Sprint(state().Marks().List()), "[]"))
		if match.HintLevel == 0 {
			return
		}
		advice := state().Advice()
		if match.HintLevel > 1 && advice.Winnable {
			c.say(fmt.Sprintf("Suggested guess: %d (%s)", advice.Guess, advice.Why))
		} else {
			c.say("Hint: " + advice.Notice)
		}
	})
	if err == nil {
		c.say(state().Verdict(), hotcold.LosingMove(deal.Review(match.Moves)))
	}
	return err
}

func guessNumbers(c *Console, match *game.Match, hintLevels int, show func()) error {
	state := func() *hotcold.State { return match.State.(*hotcold.State) }
	return c.askForMoves(match, dialogue{
		question:   "Enter a number between 0 and 99: ",
		hintLevels: hintLevels,
		show: func() {
			c.say(fmt.Sprintf("Guess %d of %d.", len(match.Moves)+1, len(match.Moves)+state().Left))
			show()
		},
		refuse: func(why error) { c.say("Not counted: " + why.Error() + ".") },
		moved: func() {
			if clue, _ := state().Last(); !clue.Found {
				c.say("Your guess is "+clue.Direction()+".", clue.Warmth())
			}
		},
	})
}
