package treasure

import (
	"fmt"

	"arcade/game"
)

// Rules tells the game to a new player.
const Rules = `You are Leroy the lynx. Take a full chest that has a full chest beside it.
Leora gets that neighbour; if there are two, a coin picks left or right.
When you stop, or no pick is legal, Leora gets every chest that is left.
The higher total wins.`

// Play is a game of Treasure Hunt.
type Play = game.Play[Deal, *State, Move]

// Side is how the coin fell.
type Side string

// The sides of the coin.
const (
	Left  Side = "L"
	Right Side = "R"
)

// Stop stands for a chest in the move that ends the game early.
const Stop = -1

// Move is a pick, with its flip if it needed one.
type Move struct {
	Chest int  `json:"chest"`
	Flip  Side `json:"flip,omitempty"`
}

// State is a whole game, future flips included.
type State struct {
	Position
	Layout Layout
	// Awards lists the chests given out so far, in order.
	Awards  []Award
	coin    []Side
	stopped bool
	// leoraChooses is set in a puzzle, which has no coin.
	leoraChooses bool
}

// Begin sets up the deal.
func (d Deal) Begin() *State {
	state := &State{Position: Position{Chests: d.Board}, Layout: classicRow, coin: d.coin()}
	state.settle()
	return state
}

// layout takes a State that was made without one for the classic row.
func (s *State) layout() Layout {
	if s.Layout == (Layout{}) {
		return classicRow
	}
	return s.Layout
}

// Refusal says why Leroy may not take a chest, or is nil if he may.
func (s State) Refusal(chest int) error { return s.layout().Refusal(s.Position, chest) }

// Neighbours lists the chests that Leora might get if Leroy took this one.
func (s State) Neighbours(chest int) []int { return s.layout().Neighbours(s.Position, chest) }

// Pick is the move that takes a chest, or stops.
func (s *State) Pick(chest int) Move {
	if !s.leoraChooses && len(s.Neighbours(chest)) == 2 {
		return Move{chest, s.coin[0]}
	}
	return Move{Chest: chest}
}

// Apply makes a move, or says why not.
func (s *State) Apply(move Move) error {
	if s.leoraChooses && move.Flip != "" {
		return fmt.Errorf("a puzzle has no coin, so no flip %q", move.Flip)
	}
	if move != s.Pick(move.Chest) {
		return fmt.Errorf("the flip %q is not what the coin gave", move.Flip)
	}
	if move.Chest == Stop {
		s.stopped = true
		s.settle()
		return nil
	}
	if err := s.Refusal(move.Chest); err != nil {
		return err
	}
	hers := s.leoraGets(move)
	if move.Flip != "" {
		s.coin = s.coin[1:]
	}
	s.give(Award{Chest: move.Chest, ToLeroy: true})
	s.give(Award{Chest: hers, ByCoin: move.Flip != ""})
	s.settle()
	return nil
}

func (s *State) leoraGets(move Move) int {
	if s.leoraChooses {
		return s.duel().reply(s.Chests.full(), move.Chest)
	}
	if move.Flip == Right {
		return move.Chest + 1
	}
	return s.Neighbours(move.Chest)[0]
}

func (s *State) give(award Award) {
	award.Value = s.Chests[award.Chest]
	s.Position = s.After(award)
	s.Awards = append(s.Awards, award)
}

// settle gives Leora the leftovers if play cannot go on.
func (s *State) settle() {
	full := s.Chests.full()
	if s.stopped || s.layout().pickable(full) == 0 {
		for _, chest := range full.list() {
			s.give(Award{Chest: chest, Leftover: true})
		}
	}
}

// Outcome is how the game stands for Leroy.
func (s *State) Outcome() game.Outcome {
	switch {
	case s.Left() > 0:
		return game.Playing
	case s.Leroy > s.Leora:
		return game.Won
	case s.Leroy < s.Leora:
		return game.Lost
	}
	return game.Tied
}

// Ending says why a finished game ended.
func (s *State) Ending() string {
	switch {
	case s.stopped:
		return "Leroy stops: Leora gets the rest."
	case len(s.Awards) > 0 && s.Awards[len(s.Awards)-1].Leftover:
		return "No pick is legal: Leora gets the rest."
	}
	return "Every chest is taken."
}

// Verdict announces the winner of a finished game.
func (s *State) Verdict() string {
	switch s.Outcome() {
	case game.Won:
		return "Leroy wins!"
	case game.Lost:
		return "Leora wins!"
	}
	return "It's a tie!"
}
