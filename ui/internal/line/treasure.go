package line

import (
	"fmt"
	"strings"

	"arcade/game"
	"arcade/game/chestgame"
	"arcade/game/treasure"
)

// Treasure plays Treasure Hunt.
func Treasure(c *Console, match *game.Match) error {
	deal := match.Deal.(treasure.Deal)
	state := func() *treasure.State { return match.State.(*treasure.State) }
	c.say("=== Leroy and Leora's Treasure Hunt ===", treasure.Rules,
		"You may also type hint (on, with odds, off), undo or retry.")
	c.saySeed(match)
	err := c.pickChests(match, chestDialogue{
		position: func() *chestgame.Position { return &state().Position },
		show:     func() { showChests(c, treasure.ClassicRow, &state().Position) },
		hint:     func() { showOdds(c, match, state().Known()) },
	})
	if err != nil {
		return err
	}
	c.say(treasure.TurningPoint(deal.Review(match.Moves)))
	return nil
}

// TreasurePuzzle plays one try at a puzzle.
func TreasurePuzzle(c *Console, match *game.Match) error {
	deal := match.Deal.(treasure.Puzzle)
	c.introducePuzzle(match, "Treasure puzzle", treasure.LevelName(deal.Level), treasure.PuzzleRules, treasure.Idea(deal.Level))
	switch deal.Shape {
	case treasure.Ring:
		c.say(fmt.Sprintf("The chests lie in a ring: %d is beside 0.", deal.Count-1))
	case treasure.TwoRows:
		c.say("The chests lie in two rows. Those above and below each other are neighbours too.")
	}
	return c.chestPuzzle(match, func(now *chestgame.Position) { showChests(c, deal.Layout, now) })
}

func showChests(c *Console, layout treasure.Layout, now *chestgame.Position) {
	perRow := layout.Count
	if layout.Shape == treasure.TwoRows {
		perRow /= 2
	}
	c.say("Treasures:")
	for first := 0; first < layout.Count; first += perRow {
		var indexes, values strings.Builder
		for chest := first; chest < first+perRow; chest++ {
			fmt.Fprintf(&indexes, "%5d", chest)
			value := 0
			if now.Full.Has(chest) {
				value = now.Values[chest]
			}
			fmt.Fprintf(&values, "%5d", value)
		}
		c.say("Index:   "+indexes.String(), "Value:   "+values.String())
	}
	c.sayScores(now.Leroy, now.Leora)
}

func showOdds(c *Console, match *game.Match, known treasure.Known) {
	picks := known.Evaluate()
	best, _ := treasure.Best(picks)
	c.say(fmt.Sprintf("Suggested move: %d (%s)", best.Chest, best.Why()))
	if match.HintLevel > 1 {
		odds := "Chance to win:"
		for _, pick := range picks {
			odds += fmt.Sprintf(" %d=%s", pick.Chest, treasure.Percent(pick.Win))
		}
		c.say(odds)
	}
}
