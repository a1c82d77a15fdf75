// Package cards is the 21-card trick: three times the player names the column
// that holds their card, and then it is the eleventh of the pile.
package cards

import (
	"errors"
	"fmt"
	"slices"

	"arcade/game"
)

// Rules explains the game to a new player.
const Rules = `Think of one of the 21 cards, and keep it to yourself.
Say which column it is in, three times over, and the arcade will name it.`

// The shape of the trick.
const (
	Columns = 3
	Rows    = 7
	Rounds  = 3
	Middle  = Columns * Rows / 2
)

const deckStream = 4

// Pile is the cards in the order they are dealt: row by row.
type Pile [Columns * Rows]Card

// Deal is the pile before the first round.
type Deal struct {
	Seed uint64 `json:"seed"`
	Pile Pile   `json:"pile"`
}

// NewDeal shuffles a deck and takes the top of it.
func NewDeal(seed uint64) Deal {
	deal := Deal{Seed: seed}
	deck := game.Chance(seed, deckStream).Perm(deckSize)
	for i := range deal.Pile {
		deal.Pile[i] = Card(deck[i])
	}
	return deal
}

// Check implements game.Deal.
func (d Deal) Check() error {
	for i, card := range d.Pile {
		if slices.Contains(d.Pile[:i], card) {
			return fmt.Errorf("%s is dealt twice", card)
		}
	}
	return nil
}

// State is the trick so far. It holds no secret: that is in the player's head.
type State struct {
	Pile Pile
	// Candidates are the cards that fit every answer.
	Candidates []Card
	answers    int
}

// Begin returns the position before the first answer.
func (d Deal) Begin() *State { return &State{Pile: d.Pile, Candidates: d.Pile[:]} }

// After returns the position after some legal moves.
func (d Deal) After(moves []int) *State { return game.Replay(d.Begin(), moves) }

// NewState implements game.Deal.
func (d Deal) NewState() game.State { return d.Begin() }

// Origin implements game.Deal.
func (d Deal) Origin() game.Origin { return game.Origin{Seed: d.Seed} }

func (p Pile) column(number int) (column []Card) {
	for row := range Rows {
		column = append(column, p[row*Columns+number-1])
	}
	return column
}

// Apply takes an answer and gathers the columns, the named one in the middle.
//
// That is the whole trick. The named column becomes cards 8 to 14 of the pile.
// Dealt row by row, those seven land in the middle three rows, so the next
// answer brings the card to places 10 to 12. They are the middle row, and the
// third answer brings it to place 11.
func (s *State) Apply(column int) error {
	if column < 1 || column > Columns {
		return errors.New("the columns are 1, 2 and 3")
	}
	named := s.Pile.column(column)
	others := slices.Delete([]int{1, 2, 3}, column-1, column)
	s.Pile = Pile(slices.Concat(s.Pile.column(others[0]), named, s.Pile.column(others[1])))
	s.Candidates = slices.DeleteFunc(named, func(card Card) bool { return !slices.Contains(s.Candidates, card) })
	s.answers++
	return nil
}

// Outcome is Won when the card is found, and Lost when the answers fit no card.
func (s *State) Outcome() game.Outcome {
	switch {
	case s.answers < Rounds:
		return game.Playing
	case len(s.Candidates) == 0:
		return game.Lost
	}
	return game.Won
}

// Verdict announces the end of a finished trick.
func (s *State) Verdict() string {
	if s.Outcome() == game.Lost {
		return "No card fits those answers: one of them must have slipped."
	}
	return "The card you thought of was: " + s.Pile[Middle].String()
}

// Result sums up a finished trick.
func (d Deal) Result(moves []int) game.Result {
	end := d.After(moves)
	if end.Outcome() == game.Lost {
		return game.Result{Outcome: game.Lost, Text: "an answer slipped"}
	}
	return game.Result{Outcome: game.Won, Text: "card found"}
}
