// Package duel is the game for two in a cave: its rules, an exact solver, the
// dealer of fair caves, the computer's five rivals, and the review.
package duel

import (
	"errors"
	"fmt"

	"arcade/game"
	"arcade/game/caves"
)

// Rules is the game in words fit to show.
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

// Other is the opponent.
func (s Side) Other() Side { return 1 - s }

func (s Side) String() string { return [...]string{"Leroy", "Leora"}[s] }

// Move takes a chest. Its number is how many moves came before it, so that one
// which was meant for an earlier position is refused.
type Move struct{ Number, Chest int }

// Game is a deal and the moves made on it. It is a plain value: a copy shares
// nothing with the original, and == tells whether anything has changed.
type Game struct {
	deal  Deal
	taken [caves.MostChests]int8
	made  int
}

// Begin starts a deal that the dealer made.
func Begin(deal Deal) Game { return Game{deal: deal} }

// Resume rebuilds a game from a deal and the chests taken, which nobody has vouched for.
func Resume(deal Deal, chests []int) (Game, error) {
	if err := deal.check(); err != nil {
		return Game{}, err
	}
	g := Begin(deal)
	for number, chest := range chests {
		if err := g.Play(Move{number, chest}); err != nil {
			return Game{}, fmt.Errorf("move %d: %w", number+1, err)
		}
	}
	return g, nil
}

// Deal is what the game began with.
func (g Game) Deal() Deal { return g.deal }

// Made counts the moves so far, and so is the number of the next.
func (g Game) Made() int { return g.made }

// Taken is the chest of each move.
func (g Game) Taken() []int {
	chests := make([]int, g.made)
	for number := range chests {
		chests[number] = int(g.taken[number])
	}
	return chests
}

// At is the game as it stood after some of its moves.
func (g Game) At(moves int) Game {
	g.made = max(0, min(moves, g.made))
	clear(g.taken[g.made:])
	return g
}

// Mover is the side that makes the move with some number. After the first opening,
// each side moves twice in a row: an answer, and then an opening.
func (g Game) Mover(number int) Side {
	if place := number % 4; place == 1 || place == 2 {
		return g.deal.Opener.Other()
	}
	return g.deal.Opener
}

// Turn is the side to move.
func (g Game) Turn() Side { return g.Mover(g.made) }

// Answering tells whether the next move is an answer, and not an opening.
func (g Game) Answering() bool { return g.made%2 == 1 }

// Full is the chests that no move has taken.
func (g Game) Full() caves.Set {
	full := g.deal.Cave.Chests()
	for _, chest := range g.taken[:g.made] {
		full = full.Without(int(chest))
	}
	return full
}

// Legal is the chests that may be taken now. There is none once the game is over.
func (g Game) Legal() caves.Set {
	if g.Answering() {
		return g.deal.Cave.Tunnels[g.taken[g.made-1]] & g.Full()
	}
	return g.deal.Cave.Pickable(g.Full())
}

// Over tells whether the game has ended.
func (g Game) Over() bool { return g.Legal() == 0 }

// Refusal says why a chest may not be taken now, or is nil if it may.
func (g Game) Refusal(chest int) error {
	switch {
	case g.Over():
		return errors.New("the game is over")
	case g.Legal().Has(chest):
		return nil
	case g.Answering() && g.Full().Has(chest):
		return fmt.Errorf("no tunnel joins chest %d to chest %d, which was opened", chest, g.taken[g.made-1])
	}
	return g.deal.Cave.Refusal(g.Full(), chest)
}

// Play makes a move, or says why not and changes nothing.
func (g *Game) Play(move Move) error {
	if move.Number != g.made {
		return errors.New("that move was meant for another turn")
	}
	if err := g.Refusal(move.Chest); err != nil {
		return err
	}
	*g = g.after(move.Chest)
	return nil
}

// after is the game once a legal chest is taken.
func (g Game) after(chest int) Game {
	g.taken[g.made] = int8(chest)
	g.made++
	return g
}

// Leftovers is the full chests that nobody can take any more, and who gets them as
// things stand: the side that opened last.
func (g Game) Leftovers() (chests caves.Set, to Side) {
	full := g.Full()
	return full &^ g.deal.Cave.Pickable(full) &^ g.Legal(), g.Turn().Other()
}

// haul is the chests that a side has got. The leftovers count once the game is over.
func (g Game) haul(side Side) (haul caves.Set) {
	for number, chest := range g.taken[:g.made] {
		if g.Mover(number) == side {
			haul |= caves.Only(int(chest))
		}
	}
	if leftovers, to := g.Leftovers(); to == side && g.Over() {
		haul |= leftovers
	}
	return haul
}

// Score is what a side's haul is worth.
func (g Game) Score(side Side) int { return g.deal.Cave.Sum(g.haul(side)) }

// Outcome is how the game stands for a side.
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
