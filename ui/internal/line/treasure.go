package line

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/treasure"
)

// Treasure plays Treasure Hunt. The end of input counts as stopping.
func Treasure(c *Console, match *game.Match) error {
	deal := match.Deal.(treasure.Deal)
	state := func() *treasure.State { return match.State.(*treasure.State) }
	c.say("=== Leroy and Leora's Treasure Hunt ===", treasure.Rules,
		"You may also type hint (on, with odds, off), undo or retry.")
	c.saySeed(match)
	if err := pickChests(c, match, func() { showOdds(c, match, state().Position) }); err != nil {
		return err
	}
	c.say(treasure.TurningPoint(deal.Review(match.Moves)))
	return nil
}

// TreasurePuzzle plays one try at a puzzle.
func TreasurePuzzle(c *Console, match *game.Match) error {
	deal := match.Deal.(treasure.Puzzle)
	state := func() *treasure.State { return match.State.(*treasure.State) }
	c.introducePuzzle(match, "Treasure puzzle", treasure.LevelName(deal.Level), treasure.PuzzleRules, treasure.Idea(deal.Level))
	switch deal.Shape {
	case treasure.Ring:
		c.say(fmt.Sprintf("The chests lie in a ring: %d is beside 0.", deal.Count-1))
	case treasure.TwoRows:
		c.say("The chests lie in two rows. Those above and below each other are neighbours too.")
	}
	err := pickChests(c, match, func() { c.sayChestHint(match, state().Advice()) })
	if err == nil {
		c.say(treasure.LosingMove(deal.Review(match.Moves)))
	}
	return err
}

// pickChests plays to the verdict.
func pickChests(c *Console, match *game.Match, showHint func()) error {
	state := func() *treasure.State { return match.State.(*treasure.State) }
	told := 0
	announce := func() { announceAwards(c, state(), told) }
	announce() // a given board may be over before it starts
	err := c.askForMoves(match, dialogue{
		question:   chestQuestion,
		hintLevels: 3,
		show: func() {
			told = len(state().Awards)
			showChests(c, state())
			if match.HintLevel > 0 {
				showHint()
			}
		},
		refuse: c.refuseChest,
		moved:  announce,
		stop:   strconv.Itoa(treasure.Stop),
	})
	if err == nil {
		c.sayFinalScores(state().Leroy, state().Leora, state().Outcome())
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

func showOdds(c *Console, match *game.Match, position treasure.Position) {
	ratings := position.Rate()
	best, _ := treasure.Best(ratings)
	c.say(fmt.Sprintf("Suggested move: %d (%s)", best.Chest, best.Why()))
	if match.HintLevel > 1 {
		odds := "Chance to win:"
		for _, rating := range ratings {
			odds += fmt.Sprintf(" %d=%s", rating.Chest, treasure.Percent(rating.Win))
		}
		c.say(odds)
	}
}
