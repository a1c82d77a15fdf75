package chestgame

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"arcade/game"
)

// A puzzle's chests hold multiples of Unit, so that the sums are easy.
const (
	MaxPuzzleChests = 10
	Unit            = 10
	MaxPuzzleValue  = 90
	maxHeadStart    = 2 * MaxPuzzleChests * MaxPuzzleValue
)

// RandomValue draws what a puzzle's chest holds.
func RandomValue(chance *rand.Rand) int { return Unit * (1 + chance.IntN(MaxPuzzleValue/Unit)) }

// Variant is what differs between the ladders.
type Variant struct {
	// RichestReply makes Leora take the richest of equally good replies. Any tie that
	// remains goes to the lowest index.
	RichestReply bool
	// AwardsCutOff is as in Position.
	AwardsCutOff bool
	Wording      Wording
}

// Deal is a ladder's deal. Each ladder stores its deals in its own way.
type Deal interface {
	game.Deal
	Setup() Puzzle
}

// Puzzle is a board on which Leora chooses her replies, and the scores at the start.
type Puzzle struct {
	Board
	Leroy, Leora int
	Variant
}

// Total adds up the starting scores and the chests.
func (p Puzzle) Total() int { return p.Leroy + p.Leora + p.Sum(p.Chests()) }

// Target returns the lowest score that wins. Leora gets all that Leroy does not, so it is
// just over half of the total.
func (p Puzzle) Target() int { return (p.Total()/2/Unit + 1) * Unit }

// CanTie reports whether the total could be split evenly.
func (p Puzzle) CanTie() bool { return p.Total()%(2*Unit) == 0 }

// Start returns the puzzle's first position, as a solver takes it.
func (p Puzzle) Start() Node { return Node{p.Pickable(p.Chests()), p.Target() - p.Leroy} }

// Check says why the puzzle cannot be played, or returns nil. The graph must be valid.
func (p Puzzle) Check() error {
	if p.Count > MaxPuzzleChests {
		return fmt.Errorf("a puzzle has at most %d chests, not %d", MaxPuzzleChests, p.Count)
	}
	for _, value := range p.Values {
		if value%Unit != 0 || value < -MaxPuzzleValue || value > MaxPuzzleValue {
			return fmt.Errorf("a puzzle's chest holds up to %d in tens, not %d", MaxPuzzleValue, value)
		}
	}
	for _, score := range []int{p.Leroy, p.Leora} {
		if score < 0 || score > maxHeadStart || score%Unit != 0 {
			return fmt.Errorf("a starting score is 0 to %d in tens, not %d", maxHeadStart, score)
		}
	}
	switch {
	case p.Start().Full == 0:
		return errors.New("the puzzle has no legal pick")
	case p.Total() <= 0:
		return errors.New("the curses outweigh the treasure")
	case !p.Solver().Winnable(p.Start()):
		return errors.New("the puzzle cannot be won")
	}
	return nil
}

// Solver returns a new solver for the puzzle's board.
func (p Puzzle) Solver() *Solver { return &Solver{Board: p.Board, RichestReply: p.RichestReply} }

// Begin returns the position before the first move.
func (p Puzzle) Begin() *State {
	return &State{NewPosition(p.Board, p.Leroy, p.Leora, p.AwardsCutOff), p}
}

// After returns the position after some legal moves.
func (p Puzzle) After(moves []int) *State { return game.Replay(p.Begin(), moves) }

// State is a puzzle being played.
type State struct {
	Position
	puzzle Puzzle
}

// Apply takes a chest and plays Leora's reply, or stops.
func (s *State) Apply(move int) error {
	if move == Stop {
		s.Stop()
		return nil
	}
	if err := s.Refusal(s.Full, move); err != nil {
		return err
	}
	s.Exchange(move, s.puzzle.Solver().Reply(s.Full, move), false)
	return nil
}

func (s *State) node() Node { return Node{s.Pickable(s.Full), s.puzzle.Target() - s.Leroy} }

// Winnable implements coach.Judge.
func (s *State) Winnable() bool { return s.puzzle.Solver().Winnable(s.node()) }

// ObviousMoveLoses implements coach.Judge. The obvious move is the biggest chest.
func (s *State) ObviousMoveLoses() bool { return s.puzzle.Solver().IsTrap(s.node()) }
