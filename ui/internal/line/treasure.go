package line

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/treasure"
)

// Treasure plays Treasure Hunt. The end of input counts as stopping.
func Treasure(c *Console, play *treasure.Play) error {
	c.say("=== Leroy and Leora's Treasure Hunt ===", treasure.Rules,
		"You may also type hint (on, with odds, off), undo or retry.")
	c.saySeed(play.Deal.Seed)
	if err := pickChests(c, play, func() { showOdds(c, play.State.Position) }); err != nil {
		return err
	}
	c.say(treasure.TurningPoint(treasure.Review(play)))
	return nil
}

// TreasurePuzzle plays one try at a puzzle.
func TreasurePuzzle(c *Console, play *treasure.PuzzlePlay) error {
	deal := play.Deal
	c.introduce("Treasure puzzle", deal.Level, treasure.LevelName(deal.Level), treasure.PuzzleRules, treasure.Idea(deal.Level), deal.Seed)
	switch deal.Shape {
	case treasure.Ring:
		c.say(fmt.Sprintf("The chests lie in a ring: %d is beside 0.", deal.Count-1))
	case treasure.TwoRows:
		c.say("The chests lie in two rows. Those above and below each other are neighbours too.")
	}
	err := pickChests(c, play, func() { c.sayChestHint(play.State.Advice()) })
	if err == nil {
		c.say(treasure.LosingMove(treasure.ReviewPuzzle(play)))
	}
	return err
}

// pickChests plays to the verdict.
func pickChests[D game.Deal[*treasure.State, treasure.Move]](c *Console, play *game.Play[D, *treasure.State, treasure.Move], showHint func()) error {
	told := 0
	announce := func() { announceAwards(c, play.State, told) }
	announce() // a given board may be over before it starts
	err := run(c, play, turns[treasure.Move]{
		question:   chestQuestion,
		hintLevels: 3,
		show: func() {
			told = len(play.State.Awards)
			showChests(c, play.State)
			if c.HintLevel > 0 {
				showHint()
			}
		},
		move:   func(chest int) treasure.Move { return play.State.Pick(chest) },
		refuse: c.refuseChest,
		moved:  announce,
		atEnd:  strconv.Itoa(treasure.Stop),
	})
	if err == nil {
		c.sayFinalScores(play.State.Leroy, play.State.Leora, play.State.Outcome())
	}
	return err
}

// announceAwards tells of the awards from one on. Why the game ended comes before the leftovers.
func announceAwards(c *Console, state *treasure.State, from int) {
	endTold := false
	for _, award := range state.Awards[from:] {
		if award.Leftover && !endTold {
			c.say(state.Ending())
			endTold = true
		}
		c.sayAward(award)
	}
	if state.Outcome() != game.Playing && !endTold {
		c.say(state.Ending())
	}
}

func showChests(c *Console, state *treasure.State) {
	perRow := state.Layout.Count
	if state.Layout.Shape == treasure.TwoRows {
		perRow /= 2
	}
	c.say("Treasures:")
	for first := 0; first < state.Layout.Count; first += perRow {
		var indexes, values strings.Builder
		for chest := first; chest < first+perRow; chest++ {
			fmt.Fprintf(&indexes, "%5d", chest)
			fmt.Fprintf(&values, "%5d", state.Chests[chest])
		}
		c.say("Index:   "+indexes.String(), "Value:   "+values.String())
	}
	c.sayScores(state.Leroy, state.Leora)
}

func showOdds(c *Console, position treasure.Position) {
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
