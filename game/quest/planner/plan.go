// Package planner finds the best route through a quest, and uses it for hints, reviews and
// answers.
package planner

import (
	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/internal/sim"
)

// Route is a list of steps from some position.
type Route struct {
	// Health is what the player has after the steps.
	Health int
	Steps  []grid.Direction
	Wins   bool
}

// Plan returns the best known route from a position. In a puzzle it is optimal. In a
// classic quest it is slow, so call it in the background on a State of its own. If stop is
// not nil, Plan polls it, and returns a worse route early if it returns true.
//
// In a puzzle that cannot be won, the route still finishes the word with as much health as
// possible. It has no steps if the word cannot be finished, or if Plan was stopped.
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
