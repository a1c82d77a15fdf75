package line

import (
	"fmt"
	"strconv"
	"strings"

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
			showCave(c, play.State, deal.Target())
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
	c.sayFinalScores(play.State.Leroy, play.State.Leora)
	c.say(caves.LosingMove(play))
	return nil
}

// showCave lists the full chests, each with the tunnels that lead to other full ones.
func showCave(c *Console, state *caves.State, target int) {
	c.say("Treasures:")
	for chest := range state.Full.All() {
		var tunnels []string
		for other := range (state.Cave.Tunnels[chest] & state.Full).All() {
			tunnels = append(tunnels, strconv.Itoa(other))
		}
		c.say(fmt.Sprintf("Chest %d: %d, tunnels to %s", chest, state.Cave.Values[chest], strings.Join(tunnels, ", ")))
	}
	c.say(fmt.Sprintf("Scores: Leroy: %d Leora: %d", state.Leroy, state.Leora), fmt.Sprintf("You need %d, and have %d.", target, state.Leroy))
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
