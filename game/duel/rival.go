package duel

import (
	"fmt"
	"slices"

	"arcade/game"
	"arcade/game/graph"
)

// Rival is a computer opponent, from 1 to Strongest.
type Rival int

// Strongest plays perfectly, and so cannot be beaten on a fair cave.
const Strongest Rival = 5

var rivals = [...]struct {
	name string
	// depth is how many openings the rival looks ahead.
	depth int
}{
	1: {"Pip", 0},
	2: {"Fern", 1},
	3: {"Ember", 2},
	4: {"Brock", 3},
	5: {"Sage", fullDepth},
}

// Name returns the rival's name.
func (r Rival) Name() string { return rivals[r].name }

// Move returns the rival's move in a game that is not over.
func (r Rival) Move(g Game) Move {
	best, _ := g.bestMoves(rivals[r].depth)
	return Move{g.moveCount, g.breakTie(best)}
}

// breakTie picks one of several equally good chests. The choice depends only on the seed and the move
// number, so a rival repeats it after an undo or a resume.
func (g Game) breakTie(equals graph.Set) int {
	chests := slices.Collect(equals.All())
	if len(chests) == 1 {
		return chests[0]
	}
	rng := game.ChanceFor(g.deal.Seed, fmt.Sprint("duel move ", g.moveCount))
	return chests[rng.IntN(len(chests))]
}

// playOut has two rivals play a deal to its end.
func playOut(deal Deal, leroy, leora Rival) Game {
	g, players := NewGame(deal), [2]Rival{leroy, leora}
	for !g.Over() {
		g = g.after(players[g.Turn()].Move(g).Chest)
	}
	return g
}

// perfectGame is playOut with the strongest rival on both sides. It reuses one solver for every move,
// which makes dealing faster.
func perfectGame(deal Deal) Game {
	g, s := NewGame(deal), solver{cave: &deal.Cave}
	for !g.Over() {
		best, _ := s.bestMoves(g, fullDepth)
		g = g.after(g.breakTie(best))
	}
	return g
}
