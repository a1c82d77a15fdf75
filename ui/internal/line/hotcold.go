package line

import (
	"fmt"
	"strings"

	"arcade/game"
	"arcade/game/hotcold"
)

// HotCold plays Hot or Cold.
func HotCold(c *Console, play *hotcold.Play) error {
	c.say("=== Hot or Cold ===", hotcold.Rules)
	if play.Deal.Evil {
		c.say(hotcold.EvilRules)
	}
	c.say("You may also type hint (on, off), undo or retry.")
	err := guessNumbers(c, play, 2, func() {
		if c.HintLevel > 0 {
			best := play.State.Best()
			c.say(fmt.Sprintf("Suggested guess: %d (%s)", best.Guess, play.State.Why(best)))
		}
	})
	if err == nil {
		c.say(play.State.Verdict(), hotcold.TurningPoint(hotcold.Review(play)))
		c.saySeed(play.Deal.Seed)
	}
	return err
}

// HotColdPuzzle plays one try at a puzzle.
func HotColdPuzzle(c *Console, play *hotcold.PuzzlePlay) error {
	deal := play.Deal
	c.introduce("Hot or Cold puzzle", deal.Level, hotcold.LevelName(deal.Level), hotcold.PuzzleRules, hotcold.Idea(deal.Level), deal.Seed)
	err := guessNumbers(c, play, puzzleHints, func() {
		c.say("Marks: " + strings.Trim(fmt.Sprint(play.State.Marks().List()), "[]"))
		if c.HintLevel == 0 {
			return
		}
		advice := play.State.Advice()
		if c.HintLevel > 1 && advice.Winnable {
			c.say(fmt.Sprintf("Suggested guess: %d (%s)", advice.Guess, advice.Why))
		} else {
			c.say("Hint: " + advice.Notice)
		}
	})
	if err == nil {
		c.say(play.State.Verdict(), hotcold.LosingMove(hotcold.ReviewPuzzle(play)))
	}
	return err
}

func guessNumbers[D game.Deal[*hotcold.State, int]](c *Console, play *game.Play[D, *hotcold.State, int], hintLevels int, show func()) error {
	return run(c, play, turns[int]{
		question:   "Enter a number between 0 and 99: ",
		hintLevels: hintLevels,
		show: func() {
			c.say(fmt.Sprintf("Guess %d of %d.", len(play.Moves)+1, len(play.Moves)+play.State.Left))
			show()
		},
		move:   same,
		refuse: func(why error) { c.say("Not counted: " + why.Error() + ".") },
		moved: func() {
			if clue, _ := play.State.Last(); !clue.Found {
				c.say("Your guess is "+clue.Direction()+".", clue.Warmth())
			}
		},
	})
}
