package duel

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/caves"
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

// Move is the rival's move in a game that is not over.
func (r Rival) Move(g Game) Move {
	best, _ := g.bestMoves(rivals[r].sight)
	return Move{g.made, g.chooseAmong(best)}
}

// chooseAmong goes by the seed and the move's number, so an undo or a resume never changes a rival's mind.
func (g Game) chooseAmong(equals caves.Set) int {
	chests := slices.Collect(equals.All())
	if len(chests) == 1 {
		return chests[0]
	}
	chance := game.ChanceFor(g.deal.Seed, fmt.Sprint("duel move ", g.made))
	return chests[chance.IntN(len(chests))]
}

// playOut has two rivals play a deal to its end.
func playOut(deal Deal, leroy, leora Rival) Game {
	g, players := Begin(deal), [2]Rival{leroy, leora}
	for !g.Over() {
		g = g.after(players[g.Turn()].Move(g).Chest)
	}
	return g
}

// perfectGame is playOut for the strongest against itself. One solver serves every move,
// which the dealer needs for its speed.
func perfectGame(deal Deal) Game {
	g, s := Begin(deal), solver{cave: &deal.Cave}
	for !g.Over() {
		best, _ := s.bestMoves(g, toTheEnd)
		g = g.after(g.chooseAmong(best))
	}
	return g
}
