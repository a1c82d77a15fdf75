package line

import (
	"fmt"
	"strings"

	"arcade/game"
	"arcade/game/hotcold"
)

// HotCold plays Hot or Cold.
func HotCold(c *Console, match *game.Match) error {
	deal := match.Deal.(hotcold.Deal)
	state := func() *hotcold.State { return match.State.(*hotcold.State) }
	c.say("=== Hot or Cold ===", hotcold.Rules)
	if deal.Evil {
		c.say(hotcold.EvilRules)
	}
	c.say("You may also type hint (on, off), undo or retry.")
	err := guessNumbers(c, match, 2, func() hotcold.Known { return state().Known }, func() {
		if match.HintLevel > 0 {
			best := state().Best()
			c.say(fmt.Sprintf("Suggested guess: %d (%s)", best.Guess, state().Why(best)))
		}
	})
	if err == nil {
		c.say(state().Verdict(), hotcold.TurningPoint(deal.Review(match.Moves)))
		c.saySeed(match)
	}
	return err
}

// HotColdPuzzle plays one try at a puzzle.
func HotColdPuzzle(c *Console, match *game.Match) error {
	if deal, isCave := match.Deal.(hotcold.CavePuzzle); isCave {
		return hotColdCave(c, match, deal)
	}
	deal := match.Deal.(hotcold.LinePuzzle)
	state := func() *hotcold.LineState { return match.State.(*hotcold.LineState) }
	c.introducePuzzle(match, "Hot or Cold puzzle", hotcold.LevelName(deal.Level), hotcold.LineRules, deal.Idea())
	err := guessNumbers(c, match, puzzleHints, func() hotcold.Known { return state().Known }, func() {
		c.say("Marks: " + spaced(state().Marks().List()))
		if match.HintLevel > 0 {
			c.sayPuzzleHint(match, "guess", state().Advice())
		}
	})
	if err == nil {
		c.say(state().Verdict(), hotcold.Summary(deal, match.Moves))
	}
	return err
}

func hotColdCave(c *Console, match *game.Match, deal hotcold.CavePuzzle) error {
	state := func() *hotcold.CaveState { return match.State.(*hotcold.CaveState) }
	c.introducePuzzle(match, "Hot or Cold puzzle", hotcold.LevelName(deal.Level), hotcold.CaveRules+"\n"+deal.Rule(), deal.Idea())
	c.say("")
	for chamber := range deal.Cave.Count {
		c.say(fmt.Sprintf("Chamber %d: tunnels to %s", chamber, listChests(deal.Cave.Tunnels[chamber])))
	}
	err := c.askForMoves(match, dialogue{
		question:   "Enter a chamber: ",
		hintLevels: puzzleHints,
		show: func() {
			c.say(fmt.Sprintf("Reading %d of %d. You are in chamber %d.", len(match.Moves)+1, deal.Guesses, state().At()),
				"Marks: "+spaced(state().Marks().List()),
				"Within reach: "+spaced(state().Reachable().List()))
			if match.HintLevel > 0 {
				c.sayPuzzleHint(match, "chamber", state().Advice())
			}
		},
		refuse: c.refuseGuess,
		moved: func() {
			if last := state().Readings[len(match.Moves)-1]; last.Warmth != hotcold.Found {
				c.say(fmt.Sprintf("You're %v.", last.Warmth))
			}
		},
	})
	if err == nil {
		c.say(state().Verdict(), hotcold.Summary(deal, match.Moves))
	}
	return err
}

func spaced(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

func (c *Console) refuseGuess(why error) { c.say("Not counted: " + why.Error() + ".") }

func guessNumbers(c *Console, match *game.Match, hintLevels int, known func() hotcold.Known, show func()) error {
	return c.askForMoves(match, dialogue{
		question:   "Enter a number between 0 and 99: ",
		hintLevels: hintLevels,
		show: func() {
			c.say(fmt.Sprintf("Guess %d of %d.", len(match.Moves)+1, len(match.Moves)+known().Left))
			show()
		},
		refuse: c.refuseGuess,
		moved: func() {
			if clue, _ := known().Last(); !clue.Found {
				c.say("Your guess is "+clue.Direction()+".", clue.Warmth())
			}
		},
	})
}
