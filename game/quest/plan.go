package quest

import "arcade/game"

// Route is a way to play on.
type Route struct {
	// Health is what the player has after the steps.
	Health int
	Steps  []Direction
	Wins   bool
}

// Plan is the best known way on from here, and in a puzzle the best there is.
// It takes a moment, so give it a State of its own. If stop is not nil, it is
// asked now and then whether to give up, and Plan then returns a poorer route.
//
// A puzzle's route that cannot win still finishes the word with all the health
// it can. It has no steps if the word cannot be finished, or if it was stopped.
func (s *State) Plan(stop func() bool) Route {
	if s.Outcome() != game.Playing {
		return Route{Health: s.Health(), Wins: s.Outcome() == game.Won}
	}
	if stop == nil {
		stop = never
	}
	return s.variant.plan(stop)
}

// Suggest is a good next step. In a classic quest it is the bot's, and not a proven one.
func (s *State) Suggest() Direction { return s.variant.suggest() }

func never() bool { return false }
