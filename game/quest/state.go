package quest

import (
	"errors"
	"fmt"

	"arcade/game"
	"arcade/game/quest/grid"
	"arcade/tracker"
)

// Hero is the player's index in the world's players.
const Hero = 0

// State is a position in a classic quest or a puzzle. Nothing in it is hidden from the
// player.
type State struct {
	Timeline *tracker.Timeline

	steps []grid.Direction
	// visited has the cell that each step ended on.
	visited []tracker.Point
	variant variant
}

// variant holds everything that differs between the classic quest and a puzzle. Each State
// has its own. Methods that State also has are documented there.
type variant interface {
	// restart returns a new State on the same map.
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

// At returns an independent copy of the quest as it was after n steps.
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

// Hero returns the player.
func (s *State) Hero() tracker.Player { return s.world().Players[Hero] }

// Health returns the player's health, which at the end is the score.
func (s *State) Health() int { return int(s.Hero().Health) }

// Word returns the letters to collect.
func (s *State) Word() string { return s.variant.word() }

// Goal returns the least health that wins.
func (s *State) Goal() int { return s.variant.goal() }

// Trail lists the cells that the player has stood on: the start, and then one
// for each step.
func (s *State) Trail() []tracker.Point {
	return append([]tracker.Point{s.world().Starts[Hero].At}, s.visited...)
}

// Outcome implements game.State. The player loses if their health drops below 1, even on
// the last charm, or if they finish the word below the goal.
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

// Walk moves the player and then each rival. It stops early if the quest ends.
func (s *State) Walk(direction grid.Direction) error {
	if direction.Delta() == (tracker.Point{}) {
		return errors.New("a step is up, down, left or right")
	}
	s.Timeline.SeekTo(s.Timeline.Len()) // a replay screen may have rewound it
	if err := s.variant.turn(direction); err != nil {
		return err
	}
	s.steps = append(s.steps, direction)
	s.visited = append(s.visited, s.Hero().At)
	return nil
}

// Label returns a charm's letter and effect, as in "W+8".
func Label(charm *tracker.Charm) string { return fmt.Sprintf("%c%+d", charm.Letter, charm.Effect) }

// Ground returns the ground at a cell. It is Grass outside a puzzle's map, and everywhere
// in a classic quest.
func (s *State) Ground(at tracker.Point) grid.Ground { return s.variant.ground(at) }

// Bounds returns the lowest and highest corners of the map. A classic map has no edge, so
// its bounds grow to include every cell that a player has visited.
func (s *State) Bounds() (low, high tracker.Point) { return s.variant.bounds() }

// Gates lists a puzzle's pairs of gates. A step into either ends on the other.
func (s *State) Gates() [][2]tracker.Point { return s.variant.gates() }

// WalkAll takes steps that are known to be legal. It stops early if the quest ends.
func (s *State) WalkAll(steps []grid.Direction) {
	for _, step := range steps {
		if s.Outcome() != game.Playing {
			return
		}
		_ = s.Walk(step)
	}
}

// Harm returns the change in the player's health, 0 or less, if a rival were to walk into
// them now.
func (s *State) Harm(player int) int64 { return min(0, s.variant.meetingEffect(player)) }

// Blessing is like Harm, for a change of 0 or more. It is always 0 in a classic quest.
func (s *State) Blessing(player int) int64 { return max(0, s.variant.meetingEffect(player)) }

// Threatened reports whether a harmful rival is near: close enough to chase the player in
// a classic quest, or to land on them next turn in a puzzle.
func (s *State) Threatened() bool { return s.variant.threatened() }

// RivalRoute lists the cells that a puzzle's rival has still to walk, one for
// each step of the player. It is nil in a classic quest.
func (s *State) RivalRoute(player int) []tracker.Point { return s.variant.rivalRoute(player) }
