package quest

import (
	"errors"

	"arcade/game"
	"arcade/tracker"
)

// Hero is the player's place among the world's players.
const Hero = 0

// State is a quest so far, classic or puzzle. The whole map is in view, so
// nothing in it is secret.
type State struct {
	Timeline *tracker.Timeline

	steps []Direction
	// visited has the cell that each step ended on.
	visited []tracker.Point
	variant variant
}

// variant is all that differs between the classic quest and a puzzle. It is chosen
// when a State begins, and answers for that State as it now stands. A method named
// like one of State's is described there.
type variant interface {
	// restart is a new State on the same map.
	restart() *State
	// turn puts the player's step on the timeline, and then the rivals' steps.
	turn(Direction) error

	word() string
	goal() int
	ground(tracker.Point) Ground
	bounds() (low, high tracker.Point)
	gates() [][2]tracker.Point

	// felt is the change in the player's health if a rival walks into them.
	felt(player int) int64
	threatened() bool
	rivalRoute(player int) []tracker.Point
	// rivalNotice is what a hint says of the rivals' part in a leg, or is empty.
	rivalNotice(first stretch, charm int) string

	targets() []int
	trip(to tracker.Point) (Trip, bool)
	suggest() Direction
	plan(stop func() bool) Route
}

func (s *State) world() *tracker.World { return s.Timeline.World }

// after returns a separate state: this quest as it stood after n steps.
func (s *State) after(n int) *State {
	state := s.variant.restart()
	for _, step := range s.steps[:n] {
		_ = state.Walk(step) // accepted once, and quests are deterministic
	}
	return state
}

// Hero is the player as they now stand.
func (s *State) Hero() tracker.Player { return s.world().Players[Hero] }

// Health is the player's health, and in the end the score.
func (s *State) Health() int { return int(s.Hero().Health) }

// Word has the letters to collect.
func (s *State) Word() string { return s.variant.word() }

// Goal is the least health that wins.
func (s *State) Goal() int { return s.variant.goal() }

// Trail lists the cells that the player has stood on: the start, and then one
// for each step.
func (s *State) Trail() []tracker.Point {
	return append([]tracker.Point{s.world().Starts[Hero].At}, s.visited...)
}

// Outcome is how the quest stands. Falling loses, even on the last charm, and
// so does finishing the word below the goal.
func (s *State) Outcome() game.Outcome {
	hero := s.Hero()
	switch {
	case hero.Fallen():
		return game.Lost
	case hero.Held.Len() < len(s.Word()):
		return game.Playing
	case s.Health() < s.Goal():
		return game.Lost
	}
	return game.Won
}

// Apply implements game.State.
func (s *State) Apply(move int) error { return s.Walk(Direction(move)) }

// Walk moves the player and then each rival, for as long as the quest goes on.
func (s *State) Walk(direction Direction) error {
	if direction.Step() == (tracker.Point{}) {
		return errors.New("a step is up, down, left or right")
	}
	s.Timeline.SeekTo(s.Timeline.Len()) // a replay may have wound it back
	if err := s.variant.turn(direction); err != nil {
		return err
	}
	s.steps = append(s.steps, direction)
	s.visited = append(s.visited, s.Hero().At)
	return nil
}
