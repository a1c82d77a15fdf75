package line

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/treasure"
	"arcade/tracker/printable"
)

// This file has the lines that are the same in Treasure, Caves and the duel.

const chestQuestion = "Enter treasure index for Leroy (or -1 to quit): "

func (c *Console) refuseChest(why error) {
	c.say("Invalid move! Please choose a valid index.", "("+printable.Text(why.Error())+")")
}

func (c *Console) sayChestHint(match *game.Match, advice treasure.Advice) {
	if match.HintLevel > 1 && advice.Winnable {
		c.say(fmt.Sprintf("Suggested move: %d (%s)", advice.Chest, advice.Why))
	} else {
		c.say("Hint: " + advice.Notice)
	}
}

func (c *Console) sayAward(award treasure.Award) {
	c.say(fmt.Sprintf("%s collects treasure at index %d worth %d points!", award.Lynx(), award.Chest, award.Value))
}

// sayCave lists the full chests, each with the tunnels that lead to other full ones.
func (c *Console) sayCave(cave caves.Cave, full caves.Set) {
	c.say("Treasures:")
	for chest := range full.All() {
		c.say(fmt.Sprintf("Chest %d: %d, tunnels to %s", chest, cave.Values[chest], listChests(cave.Tunnels[chest]&full)))
	}
}

func listChests(chests caves.Set) string {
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
