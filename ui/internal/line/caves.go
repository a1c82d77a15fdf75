package line

import (
	"fmt"
	"strconv"

	"arcade/game/caves"
	"arcade/game/treasure"
)

// Caves plays one try at a cave, with Treasure's prompt and verdicts.
func Caves(c *Console, play *caves.Play) error {
	deal := play.Deal
	c.introduce("Caves", deal.Level, caves.LevelName(deal.Level), caves.Rules, caves.Idea(deal.Level), deal.Seed)
	told := 0
	err := run(c, play, turns[int]{
		question:   chestQuestion,
		hintLevels: puzzleHints,
		show: func() {
			told = len(play.State.Awards)
			c.sayCave(deal.Cave, play.State.Full)
			c.sayScores(play.State.Leroy, play.State.Leora)
			c.say(fmt.Sprintf("You need %d, and have %d.", deal.Target(), play.State.Leroy))
			if c.HintLevel > 0 {
				c.sayChestHint(treasure.Advice(play.State.Advice()))
			}
		},
		move:   same,
		refuse: c.refuseChest,
		moved:  func() { announceCaveAwards(c, play.State, told) },
		atEnd:  strconv.Itoa(caves.Stop),
	})
	if err != nil {
		return err
	}
	c.sayFinalScores(play.State.Leroy, play.State.Leora, play.State.Outcome())
	c.say(caves.LosingMove(play))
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
