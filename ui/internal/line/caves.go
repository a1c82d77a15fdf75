package line

import (
	"fmt"
	"strconv"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/treasure"
)

// Caves plays one try at a cave, with Treasure's prompt and verdicts.
func Caves(c *Console, match *game.Match) error {
	deal := match.Deal.(caves.Puzzle)
	state := func() *caves.State { return match.State.(*caves.State) }
	c.introducePuzzle(match, "Caves", caves.LevelName(deal.Level), caves.Rules, caves.Idea(deal.Level))
	told := 0
	err := c.askForMoves(match, dialogue{
		question:   chestQuestion,
		hintLevels: puzzleHints,
		show: func() {
			told = len(state().Awards)
			c.sayCave(deal.Cave, state().Full)
			c.sayScores(state().Leroy, state().Leora)
			c.say(fmt.Sprintf("You need %d, and have %d.", deal.Target(), state().Leroy))
			if match.HintLevel > 0 {
				c.sayChestHint(match, treasure.Advice(state().Advice()))
			}
		},
		refuse: c.refuseChest,
		moved:  func() { announceCaveAwards(c, state(), told) },
		stop:   strconv.Itoa(caves.Stop),
	})
	if err != nil {
		return err
	}
	c.sayFinalScores(state().Leroy, state().Leora, state().Outcome())
	c.say(deal.LosingMove(match.Moves))
	return nil
}

// announceCaveAwards tells of the awards from one on. Why Leora gets leftovers comes before them.
func announceCaveAwards(c *Console, state *caves.State, from int) {
	whyTold := false
	for _, award := range state.Awards[from:] {
		if award.Leftover && !whyTold {
			c.say(state.WhyLeftovers())
			whyTold = true
		}
		c.sayAward(treasure.Award{Chest: award.Chest, Value: award.Value, ToLeroy: award.ToLeroy})
	}
}
