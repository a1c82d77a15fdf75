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
	if s.isPuzzle() {
		best, found := s.board.solve(s.position(), stop)
		if !found {
			return Route{Health: s.Health()}
		}
		return Route{Health: best.health, Steps: asDirections(best.ways), Wins: best.health >= s.goal}
	}
	bots := s.botRoute()
	searched := beamSearch(s.sketch(), beamWidth, stop)
	if searched.Wins && searched.Health >= bots.Health {
		return searched
	}
	return bots
}

func never() bool { return false }

// botRoute is what the bot would do from here, so that no plan is below par.
func (s *State) botRoute() Route {
	end := s.after(len(s.steps))
	end.playOut((*State).Suggest)
	return Route{Health: end.Health(), Steps: end.steps[len(s.steps):], Wins: end.Outcome() == game.Won}
}
