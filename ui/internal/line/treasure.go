package line

import (
	"fmt"
	"strconv"

	"arcade/game/treasure"
)

// Treasure plays Treasure Hunt. The end of input counts as stopping.
func Treasure(c *Console, play *treasure.Play) error {
	c.say("=== Leroy and Leora's Treasure Hunt ===", treasure.Rules,
		"You may also type hint (on, with odds, off), undo or retry.", fmt.Sprint("Seed: ", play.Deal.Seed))
	told := 0
	announce := func() {
		for i, award := range play.State.Awards[told:] {
			if award.Leftover && (told+i == 0 || !play.State.Awards[told+i-1].Leftover) {
				c.say(play.State.Ending())
			}
			c.say(fmt.Sprintf("%s collects treasure at index %d worth %d points!", award.Lynx(), award.Chest, award.Value))
		}
		if awards := play.State.Awards; play.Over() && (len(awards) == 0 || !awards[len(awards)-1].Leftover) {
			c.say(play.State.Ending())
		}
	}
	announce() // a given board may be over before it starts
	err := run(c, play, turns[treasure.Move]{
		question:   "Enter treasure index for Leroy (or -1 to quit): ",
		hintLevels: 3,
		show: func() {
			told = len(play.State.Awards)
			showChests(c, play.State.Position)
		},
		move:   func(chest int) treasure.Move { return play.State.Pick(chest) },
		refuse: func(why error) { c.say("Invalid move! Please choose a valid index.", "("+why.Error()+")") },
		moved:  announce,
		atEnd:  strconv.Itoa(treasure.Stop),
	})
	c.say("", fmt.Sprintf("Final scores: Leroy: %d Leora: %d", play.State.Leroy, play.State.Leora),
		play.State.Verdict(), treasure.TurningPoint(treasure.Review(play)))
	return err
}

func showChests(c *Console, position treasure.Position) {
	indexes, values := "Index:   ", "Value:   "
	for chest, value := range position.Chests {
		indexes, values = indexes+fmt.Sprintf("%5d", chest), values+fmt.Sprintf("%5d", value)
	}
	c.say("Treasures:", indexes, values, fmt.Sprintf("Scores: Leroy: %d Leora: %d", position.Leroy, position.Leora))
	if c.HintLevel == 0 {
		return
	}
	ratings := position.Rate()
	best, _ := treasure.Best(ratings)
	c.say(fmt.Sprintf("Suggested move: %d (%s)", best.Chest, best.Why()))
	if c.HintLevel > 1 {
		odds := "Chance to win:"
		for _, rating := range ratings {
			odds += fmt.Sprintf(" %d=%s", rating.Chest, treasure.Percent(rating.Win))
		}
		c.say(odds)
	}
}
