package quest

import (
	"errors"
	"fmt"

	"arcade/game"
	"arcade/game/quest/grid"
	"arcade/tracker"
)

// Hero is the player's place among the world's players.
const Hero = 0

// State is a quest so far, classic or puzzle. The whole map is in view, so
// nothing in it is secret.
type State struct {
	Timeline *tracker.Timeline

	steps []grid.Direction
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
	turn(grid.Direction) error

	word() string
	goal() int
	ground(tracker.Point) grid.Ground
	bounds() (low, high tracker.Point)
	gates() [][2]tracker.Point

	// meetingEffect is the change in the player's health if a rival walks into them.
	meetingEffect(player int) int64
	threatened() bool
	rivalRoute(player int) []tracker.Point

	targets() []int
	trip(to tracker.Point) (Trip, bool)
}

func (s *State) world() *tracker.World { return s.Timeline.World }

// At returns a separate state: this quest as it stood after n steps.
func (s *State) At(n int) *State {
	state := s.variant.restart()
	for _, step := range s.steps[:n] {
		_ = state.Walk(step) // accepted once, and quests are deterministic
	}
	return state
}

// Clone returns an independent copy.
func (s *State) Clone() *State { return s.At(len(s.steps)) }

// Steps returns the player's steps so far. The caller must not change them.
func (s *State) Steps() []grid.Direction { return s.steps }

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
func (s *State) Apply(move int) error { return s.Walk(grid.Direction(move)) }

// Walk moves the player and then each rival, for as long as the quest goes on.
func (s *State) Walk(direction grid.Direction) error {
	if direction.Delta() == (tracker.Point{}) {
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

// Label is a charm's letter and effect, as in "W+8".
func Label(charm *tracker.Charm) string { return fmt.Sprintf("%c%+d", charm.Letter, charm.Effect) }

// Ground is what a cell is made of. Beyond a puzzle's map, and everywhere in a
// classic quest, that is Grass.
func (s *State) Ground(at tracker.Point) grid.Ground { return s.variant.ground(at) }

// Bounds are the lowest and highest corners of the whole map. A classic map has
// no edge, so its bounds grow to hold anyone who strays.
func (s *State) Bounds() (low, high tracker.Point) { return s.variant.bounds() }

// Gates lists a puzzle's pairs of gates. A step into either ends on the other.
func (s *State) Gates() [][2]tracker.Point { return s.variant.gates() }

// WalkAll makes steps that are known to be legal, for as long as the quest goes on.
func (s *State) WalkAll(steps []grid.Direction) {
	for _, step := range steps {
		if s.Outcome() != game.Playing {
			return
		}
		_ = s.Walk(step)
	}
}

// Harm is what a rival would do to the player's health by walking into them,
// if it still may: 0 or less.
func (s *State) Harm(player int) int64 { return min(0, s.variant.meetingEffect(player)) }

// Blessing is the good that a puzzle's rival would do by walking into the
// player: 0 or more. A classic rival does no favours.
func (s *State) Blessing(player int) int64 { return max(0, s.variant.meetingEffect(player)) }

// Threatened reports whether a rival who would do harm is near enough to come
// for the player. In a puzzle that means near enough to land on them next turn.
func (s *State) Threatened() bool { return s.variant.threatened() }

// RivalRoute lists the cells that a puzzle's rival has still to walk, one for
// each step of the player. It is nil in a classic quest.
func (s *State) RivalRoute(player int) []tracker.Point { return s.variant.rivalRoute(player) }
