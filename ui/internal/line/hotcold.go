package line

import (
	"fmt"

	"arcade/game/hotcold"
)

// HotCold plays Hot or Cold.
func HotCold(c *Console, play *hotcold.Play) error {
	c.say("=== Hot or Cold ===", hotcold.Rules)
	if play.Deal.Evil {
		c.say(hotcold.EvilRules)
	}
	c.say("You may also type hint (on, off), undo or retry.")
	err := run(c, play, turns[int]{
		question:   "Enter a number between 0 and 99: ",
		hintLevels: 2,
		show: func() {
			c.say(fmt.Sprintf("Guess %d of %d.", len(play.Moves)+1, play.Deal.Guesses))
			if c.HintLevel > 0 {
				best := play.State.Best()
				c.say(fmt.Sprintf("Suggested guess: %d (%s)", best.Guess, play.State.Why(best)))
			}
		},
		move:   same,
		refuse: func(why error) { c.say("Not counted: " + why.Error() + ".") },
		moved: func() {
			if clue, _ := play.State.Last(); !clue.Found {
				c.say("Your guess is "+clue.Direction()+".", clue.Warmth())
			}
		},
	})
	if err == nil {
		c.say(play.State.Verdict(), hotcold.TurningPoint(hotcold.Review(play)), fmt.Sprint("Seed: ", play.Deal.Seed))
	}
	return err
}
