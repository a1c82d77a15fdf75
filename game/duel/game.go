// Package duel implements the two-player cave game: its rules, an exact solver, a dealer of fair
// caves, five computer rivals, and the review.
package duel

import (
	"errors"
	"fmt"

	"arcade/game"
	"arcade/game/caves"
	"arcade/game/graph"
)

// Rules is the text of the rules.
const Rules = `1. The opener takes a chest that a tunnel joins to a full one.
2. The other must answer by taking one of those, and then opens in turn.
3. When the one who should open cannot, the other gets all that is left.
The higher total wins. Every cave is fair: perfect play ties.`

// Side is one of the two players.
type Side int

// The sides. They index arrays of two.
const (
	Leroy Side = iota
	Leora
)

// Other returns the opposite side.
func (s Side) Other() Side { return 1 - s }

func (s Side) String() string { return [...]string{"Leroy", "Leora"}[s] }

// Move takes a chest. Number is the count of moves before it, which lets Play reject a move that was
// chosen in an earlier position.
type Move struct{ Number, Chest int }

// Game is a deal and the moves made on it. It can be copied, and compared with ==.
type Game struct {
	deal      Deal
	taken     [caves.MostChests]int8
	moveCount int
}

// NewGame starts a game on a valid deal.
func NewGame(deal Deal) Game { return Game{deal: deal} }

// Deal returns the game's deal.
func (g Game) Deal() Deal { return g.deal }

// MoveCount returns the number of moves made.
func (g Game) MoveCount() int { return g.moveCount }

// BothMoved reports whether each side has made a move. A live duel that ends sooner does not count.
func (g Game) BothMoved() bool { return g.moveCount >= 2 }

// Taken returns the chest taken by each move.
func (g Game) Taken() []int {
	chests := make([]int, g.moveCount)
	for number := range chests {
		chests[number] = int(g.taken[number])
	}
	return chests
}

// At returns the game as it was after the given number of moves.
func (g Game) At(moves int) Game {
	g.moveCount = max(0, min(moves, g.moveCount))
	clear(g.taken[g.moveCount:])
	return g
}

// Mover returns the side that makes a move, counted from 0. After the first opening, each side moves
// twice in a row: an answer, and then an opening.
func (g Game) Mover(number int) Side {
	if place := number % 4; place == 1 || place == 2 {
		return g.deal.Opener.Other()
	}
	return g.deal.Opener
}

// Turn returns the side to move.
func (g Game) Turn() Side { return g.Mover(g.moveCount) }

// Answering reports whether the next move is an answer rather than an opening.
func (g Game) Answering() bool { return g.moveCount%2 == 1 }

// Full returns the chests that have not been taken.
func (g Game) Full() graph.Set {
	full := g.deal.Cave.Chests()
	for _, chest := range g.taken[:g.moveCount] {
		full = full.Without(int(chest))
	}
	return full
}

// Legal returns the chests that may be taken now.
func (g Game) Legal() graph.Set {
	if g.Answering() {
		return g.deal.Cave.Tunnels[g.taken[g.moveCount-1]] & g.Full()
	}
	return g.deal.Cave.Pickable(g.Full())
}

// Over reports whether the game has ended.
func (g Game) Over() bool { return g.Legal() == 0 }

// CheckMove returns an error that says why a chest may not be taken now, or nil.
func (g Game) CheckMove(chest int) error {
	switch {
	case g.Over():
		return errors.New("the game is over")
	case g.Legal().Has(chest):
		return nil
	case g.Answering() && g.Full().Has(chest):
		return fmt.Errorf("no tunnel joins chest %d to chest %d, which was opened", chest, g.taken[g.moveCount-1])
	}
	return g.deal.Cave.Refusal(g.Full(), chest)
}

// Play makes a move. On an error the game is unchanged.
func (g *Game) Play(move Move) error {
	if move.Number != g.moveCount {
		return errors.New("that move was meant for another turn")
	}
	if err := g.CheckMove(move.Chest); err != nil {
		return err
	}
	*g = g.after(move.Chest)
	return nil
}

// after returns the game after a legal chest is taken.
func (g Game) after(chest int) Game {
	g.taken[g.moveCount] = int8(chest)
	g.moveCount++
	return g
}

// Leftovers returns the full chests that can no longer be taken, and the side that would get them if
// the game ended now, which is the one that opened last.
func (g Game) Leftovers() (chests graph.Set, to Side) {
	full := g.Full()
	return full &^ g.deal.Cave.Pickable(full) &^ g.Legal(), g.Turn().Other()
}

// chestsOf returns a side's chests, including the leftovers once the game is over.
func (g Game) chestsOf(side Side) (chests graph.Set) {
	for number, chest := range g.taken[:g.moveCount] {
		if g.Mover(number) == side {
			chests |= graph.Only(int(chest))
		}
	}
	if leftovers, to := g.Leftovers(); to == side && g.Over() {
		chests |= leftovers
	}
	return chests
}

// Score returns the total value of a side's chests.
func (g Game) Score(side Side) int { return g.deal.Cave.Sum(g.chestsOf(side)) }

// Outcome returns the game's outcome for a side.
func (g Game) Outcome(side Side) game.Outcome {
	if !g.Over() {
		return game.Playing
	}
	return outcomeOf(g.lead(side))
}

func (g Game) lead(side Side) int { return g.Score(side) - g.Score(side.Other()) }

func outcomeOf(margin int) game.Outcome {
	switch {
	case margin > 0:
		return game.Won
	case margin < 0:
		return game.Lost
	}
	return game.Tied
}
