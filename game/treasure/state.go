package treasure

import (
	"arcade/game"
)

// Rules tells the game to a new player.
const Rules = `You are Leroy the lynx. Take a full chest that has a full chest beside it.
Leora gets that neighbour; if there are two, a coin picks left or right.
When you stop, or no pick is legal, Leora gets every chest that is left.
The higher total wins.`

// Side is how the coin fell.
type Side string

// The sides of the coin.
const (
	Left  Side = "L"
	Right Side = "R"
)

// Stop stands for a chest in the move that ends the game early.
const Stop = -1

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

// After returns the position after some legal moves.
func (d Deal) After(moves []int) *State { return game.Replay(d.Begin(), moves) }

// NewState implements game.Deal.
func (d Deal) NewState() game.State { return d.Begin() }

// Origin implements game.Deal.
func (d Deal) Origin() game.Origin { return game.Origin{Seed: d.Seed} }

// Refusal says why Leroy may not take a chest, or is nil if he may.
func (s State) Refusal(chest int) error { return s.Layout.Refusal(s.Position, chest) }

// Neighbours lists the chests that Leora might get if Leroy took this one.
func (s State) Neighbours(chest int) []int { return s.Layout.Neighbours(s.Position, chest) }

// flip returns how the coin would fall if Leroy took a chest, or "" if no coin is needed.
func (s *State) flip(chest int) Side {
	if !s.leoraChooses && len(s.Neighbours(chest)) == 2 {
		return s.coin[0]
	}
	return ""
}

// Apply takes a chest, or stops.
func (s *State) Apply(chest int) error {
	if chest == Stop {
		s.stopped = true
		s.settle()
		return nil
	}
	if err := s.Refusal(chest); err != nil {
		return err
	}
	flip := s.flip(chest)
	hers := s.leoraGets(chest, flip)
	if flip != "" {
		s.coin = s.coin[1:]
	}
	s.give(Award{Chest: chest, ToLeroy: true})
	s.give(Award{Chest: hers, ByCoin: flip != ""})
	s.settle()
	return nil
}

func (s *State) leoraGets(chest int, flip Side) int {
	if s.leoraChooses {
		return s.duel().reply(s.Chests.full(), chest)
	}
	if flip == Right {
		return chest + 1
	}
	return s.Neighbours(chest)[0]
}

func (s *State) give(award Award) {
	award.Value = s.Chests[award.Chest]
	s.Position = s.After(award)
	s.Awards = append(s.Awards, award)
}

// settle gives Leora the leftovers if play cannot go on.
func (s *State) settle() {
	full := s.Chests.full()
	if s.stopped || s.Layout.pickable(full) == 0 {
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
