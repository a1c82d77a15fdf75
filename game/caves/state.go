package caves

import "arcade/game"

// Stop stands for a chest in the move that leaves Leora all the rest.
const Stop = -1

// Award is one chest going to one lynx.
type Award struct {
	Chest, Value int
	ToLeroy      bool
	// Leftover marks a chest that Leora gets because it is cut off, or because Leroy stopped.
	Leftover bool
}

// State is a puzzle in play.
type State struct {
	Cave Cave
	// Full is the chests that are nobody's yet. Each can be picked, since one that
	// is cut off goes to Leora at once.
	Full         Set
	Leroy, Leora int
	// Awards lists the chests given out so far, in order.
	Awards  []Award
	target  int
	stopped bool
}

// Apply takes a chest and has Leora reply, or stops. It says why not if it cannot.
func (s *State) Apply(chest int) error {
	leftovers := s.Full
	if chest == Stop {
		s.stopped = true
	} else {
		if err := s.Cave.Refusal(s.Full, chest); err != nil {
			return err
		}
		hers := s.solver().reply(s.Full, chest)
		s.give(Award{Chest: chest, ToLeroy: true})
		s.give(Award{Chest: hers})
		leftovers = s.Full &^ s.Cave.Pickable(s.Full)
	}
	for leftover := range leftovers.All() {
		s.give(Award{Chest: leftover, Leftover: true})
	}
	return nil
}

func (s *State) give(award Award) {
	award.Value = s.Cave.Values[award.Chest]
	s.Full = s.Full.Without(award.Chest)
	s.Awards = append(s.Awards, award)
	if award.ToLeroy {
		s.Leroy += award.Value
	} else {
		s.Leora += award.Value
	}
}

// Outcome is how the puzzle stands for Leroy.
func (s *State) Outcome() game.Outcome {
	switch {
	case s.Full != 0:
		return game.Playing
	case s.Leroy > s.Leora:
		return game.Won
	case s.Leroy < s.Leora:
		return game.Lost
	}
	return game.Tied
}

// WhyLeftovers says why the last move gave Leora leftovers, if it did.
func (s *State) WhyLeftovers() string {
	if s.stopped {
		return "Leroy stops: Leora gets the rest."
	}
	return "What is cut off goes to Leora."
}

func (s *State) solver() *solver { return &solver{cave: s.Cave} }

func (s *State) spot() spot { return spot{full: s.Full, need: s.target - s.Leroy} }
