package planner

import (
	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/sim"
)

// Route is a way to play on.
type Route struct {
	// Health is what the player has after the steps.
	Health int
	Steps  []grid.Direction
	Wins   bool
}

// Plan is the best known way on from here, and in a puzzle the best there is.
// It takes a moment, so give it a State of its own. If stop is not nil, it is
// asked now and then whether to give up, and Plan then returns a poorer route.
//
// A puzzle's route that cannot win still finishes the word with all the health
// it can. It has no steps if the word cannot be finished, or if it was stopped.
func Plan(s *quest.State, stop func() bool) Route {
	if s.Outcome() != game.Playing {
		return Route{Health: s.Health(), Wins: s.Outcome() == game.Won}
	}
	b, now := s.Board()
	if b == nil {
		return planClassic(s, stop)
	}
	best, found := b.Solve(now, stop)
	if !found {
		return Route{Health: s.Health()}
	}
	return Route{Health: best.Health, Steps: best.Steps, Wins: best.Health >= s.Goal()}
}

// beamWidth is how many routes the classic quest's search keeps after each charm.
const beamWidth = 500

// planClassic returns the better of the search's route and the bot's, so that the plan
// from the start is never below par.
func planClassic(s *quest.State, stop func() bool) Route {
	bot := s.Clone()
	bot.FinishWithBot()
	steps, health := sim.Search(s.Simulation(), beamWidth, stop)
	if steps != nil && health >= bot.Health() {
		return Route{Health: health, Steps: steps, Wins: true}
	}
	return Route{Health: bot.Health(), Steps: bot.Steps()[len(s.Steps()):], Wins: bot.Outcome() == game.Won}
}
