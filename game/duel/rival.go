package duel

import (
	"fmt"
	"slices"

	"arcade/game"
)

// Rival is one of the computer's strengths, from 1 to Strongest.
type Rival int

// Strongest is exact, and so cannot be beaten on a fair cave.
const Strongest Rival = 5

var rivals = [...]struct {
	name string
	// sight is how many openings the rival looks ahead.
	sight int
}{
	1: {"Pip", 0},
	2: {"Fern", 1},
	3: {"Ember", 2},
	4: {"Brock", 3},
	5: {"Sage", toTheEnd},
}

// Name is what the rival is called.
func (r Rival) Name() string { return rivals[r].name }

// Move is the rival's move in a game that is not over. Its choice among equals comes
// from the seed and the move's number, so an undo or a resume never changes its mind.
func (r Rival) Move(g Game) Move {
	best, _ := g.bestMoves(rivals[r].sight)
	chests := slices.Collect(best.All())
	if len(chests) == 1 {
		return Move{g.made, chests[0]}
	}
	chance := game.ChanceFor(g.deal.Seed, fmt.Sprint("duel move ", g.made))
	return Move{g.made, chests[chance.IntN(len(chests))]}
}

// playOut has two rivals play a deal to its end.
func playOut(deal Deal, leroy, leora Rival) Game {
	g, players := Begin(deal), [2]Rival{leroy, leora}
	for !g.Over() {
		g = g.after(players[g.Turn()].Move(g).Chest)
	}
	return g
}
