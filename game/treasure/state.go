package treasure

import (
	"arcade/game"
	"arcade/game/chestgame"
)

// Rules explains the game to a new player.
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

// State is a whole classic game, future flips included.
type State struct {
	chestgame.Position
	coin []Side
}

// Begin returns the position before the first move.
func (d Deal) Begin() *State {
	return &State{chestgame.NewPosition(ClassicRow.with(d.Board), 0, 0, false), d.coin()}
}

// After returns the position after some legal moves.
func (d Deal) After(moves []int) *State { return game.Replay(d.Begin(), moves) }

// NewState implements game.Deal.
func (d Deal) NewState() game.State { return d.Begin() }

// Origin implements game.Deal.
func (d Deal) Origin() game.Origin { return game.Origin{Seed: d.Seed} }

// Known returns what the player can see.
func (s *State) Known() Known {
	known := Known{Leroy: s.Leroy, Leora: s.Leora}
	for chest := range s.Full.All() {
		known.Chests[chest] = s.Values[chest]
	}
	return known
}

// flip returns how the coin would fall after a move, or "" if the move needs no coin.
func (s *State) flip(move int) Side {
	if s.Full.Has(move) && s.Replies(move).Size() == 2 {
		return s.coin[0]
	}
	return ""
}

// Apply takes a chest, or stops.
func (s *State) Apply(move int) error {
	if move == chestgame.Stop {
		s.Stop()
		return nil
	}
	if err := s.Refusal(s.Full, move); err != nil {
		return err
	}
	flip, reply := s.flip(move), s.Replies(move).First()
	if flip == Right {
		reply = move + 1
	}
	if flip != "" {
		s.coin = s.coin[1:]
	}
	s.Exchange(move, reply, flip != "")
	return nil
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
