package line

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/cards"
)

// Cards plays the 21-card trick.
func Cards(c *Console, match *game.Match) error {
	state := func() *cards.State { return match.State.(*cards.State) }
	c.say("=== The 21-Card Trick ===", cards.Rules, "You may also type undo or retry.")
	c.saySeed(match)
	for {
		err := c.askForMoves(match, dialogue{
			question: "In which column is your card ? (Valid options: 1, 2, 3): ",
			show: func() {
				for row := range slices.Chunk(state().Pile[:], cards.Columns) {
					c.say(fmt.Sprintf("%3s  %3s  %3s", row[0], row[1], row[2]))
				}
			},
			refuse: func(error) { c.say("The number you selected is invalid!") },
			moved:  func() {},
		})
		if err != nil {
			return err
		}
		if c.say(state().Verdict()); state().Outcome() == game.Won || !c.agrees("Another go? (y/n): ") {
			return nil
		}
		_ = match.UndoTo(0)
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
