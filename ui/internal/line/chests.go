package line

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/chestgame"
	"arcade/game/coach"
	"arcade/game/graph"
	"arcade/tracker/printable"
)

// This file has Caves, and what it shares with Treasure and the duel.

const chestQuestion = "Enter treasure index for Leroy (or -1 to quit): "

func (c *Console) refuseChest(why error) {
	c.say("Invalid move! Please choose a valid index.", "("+printable.Text(why.Error())+")")
}

// chestDialogue is one game's side of pickChests.
type chestDialogue struct {
	position func() *chestgame.Position
	// show prints the position, and hint the hint while one is on.
	show, hint func()
}

// pickChests plays to the verdict. The end of input counts as stopping.
func (c *Console) pickChests(match *game.Match, d chestDialogue) error {
	announced := 0
	announce := func() { c.announceAwards(d.position(), announced) }
	if match.Over() { // a given board may be over before it starts
		announce()
	}
	err := c.askForMoves(match, dialogue{
		question:   chestQuestion,
		hintLevels: 3,
		show: func() {
			announced = len(d.position().Awards)
			d.show()
			if match.HintLevel > 0 {
				d.hint()
			}
		},
		refuse: c.refuseChest,
		moved:  announce,
		stop:   strconv.Itoa(chestgame.Stop),
	})
	if err == nil {
		end := d.position()
		c.sayFinalScores(end.Leroy, end.Leora, end.Outcome())
	}
	return err
}

// chestPuzzle plays one try at a puzzle of either chest ladder.
func (c *Console) chestPuzzle(match *game.Match, show func(*chestgame.Position)) error {
	state := func() *chestgame.State { return match.State.(*chestgame.State) }
	err := c.pickChests(match, chestDialogue{
		position: func() *chestgame.Position { return &state().Position },
		show:     func() { show(&state().Position) },
		hint:     func() { c.sayPuzzleHint(match, "move", state().Advice()) },
	})
	if err == nil {
		c.say(match.Deal.(chestgame.Deal).Setup().Summary(match.Moves))
	}
	return err
}

// Caves plays one try at a cave.
func Caves(c *Console, match *game.Match) error {
	deal := match.Deal.(caves.Puzzle)
	c.introducePuzzle(match, "Caves", caves.LevelName(deal.Level), caves.Rules, caves.Idea(deal.Level))
	return c.chestPuzzle(match, func(now *chestgame.Position) {
		c.sayCave(deal.Cave, now.Full)
		c.sayScores(now.Leroy, now.Leora)
		c.say(fmt.Sprintf("You need %d, and have %d.", deal.Setup().Target(), now.Leroy))
	})
}

// sayPuzzleHint prints the step of the hint that is on. Noun is what the game calls a move.
func (c *Console) sayPuzzleHint(match *game.Match, noun string, advice coach.Advice) {
	if match.HintLevel > 1 && advice.Winnable {
		c.say(fmt.Sprintf("Suggested %s: %d (%s)", noun, advice.Move, advice.Why))
	} else {
		c.say("Hint: " + advice.Notice)
	}
}

// announceAwards prints the awards from an index on. The reason for any leftovers comes before them.
func (c *Console) announceAwards(now *chestgame.Position, from int) {
	explained := false
	for _, award := range now.Awards[from:] {
		if award.Leftover && !explained {
			c.say(now.Ending())
			explained = true
		}
		c.sayAward(award)
	}
	if now.Full == 0 && !explained && !now.AwardsCutOff {
		c.say(now.Ending())
	}
}

func (c *Console) sayAward(award chestgame.Award) {
	lynx := "Leora"
	if award.ToLeroy {
		lynx = "Leroy"
	}
	c.say(fmt.Sprintf("%s collects treasure at index %d worth %d points!", lynx, award.Chest, award.Value))
}

// sayCave lists the full chests, each with the tunnels that lead to other full ones.
func (c *Console) sayCave(cave caves.Cave, full graph.Set) {
	c.say("Treasures:")
	for chest := range full.All() {
		c.say(fmt.Sprintf("Chest %d: %d, tunnels to %s", chest, cave.Values[chest], listChests(cave.Tunnels[chest]&full)))
	}
}

func listChests(chests graph.Set) string {
	var numbers []string
	for chest := range chests.All() {
		numbers = append(numbers, strconv.Itoa(chest))
	}
	return cmp.Or(strings.Join(numbers, ", "), "none")
}

func (c *Console) sayScores(leroy, leora int) {
	c.say(fmt.Sprintf("Scores: Leroy: %d Leora: %d", leroy, leora))
}

// sayFinalScores takes the outcome as Leroy sees it.
func (c *Console) sayFinalScores(leroy, leora int, outcome game.Outcome) {
	verdicts := [...]string{game.Playing: "The game counts for nobody.", game.Won: "Leroy wins!", game.Tied: "It's a tie!", game.Lost: "Leora wins!"}
	c.say("", fmt.Sprintf("Final scores: Leroy: %d Leora: %d", leroy, leora), verdicts[outcome])
}
