package line

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/cards"
)

// Cards plays the 21-card trick.
func Cards(c *Console, play *cards.Play) error {
	c.say("=== The 21-Card Trick ===", cards.Rules, "You may also type undo or retry.", fmt.Sprint("Seed: ", play.Deal.Seed))
	for {
		err := run(c, play, turns[int]{
			question: "In which column is your card ? (Valid options: 1, 2, 3): ",
			show: func() {
				for row := range slices.Chunk(play.State.Pile[:], cards.Columns) {
					c.say(fmt.Sprintf("%3s  %3s  %3s", row[0], row[1], row[2]))
				}
			},
			move:   same,
			refuse: func(error) { c.say("The number you selected is invalid!") },
			moved:  func() {},
		})
		if err != nil {
			return err
		}
		if c.say(play.State.Verdict()); play.State.Outcome() == game.Won || !c.agrees("Another go? (y/n): ") {
			return nil
		}
		play.Rewind(0)
	}
}

func (c *Console) agrees(question string) bool {
	for {
		switch answer, ok := c.ask(question); {
		case !ok || answer == "n" || answer == "no":
			return false
		case answer == "y" || answer == "yes":
			return true
		}
		c.say("Please answer y or n.")
	}
}
