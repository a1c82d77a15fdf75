// Package quest is Charm Quest: the tracker's world, played live against rivals.
//
// A Deal is a classic quest on a wide open map, and a Puzzle is a small walled
// one with a goal. Both begin the same State, whose moves go onto a tracker
// timeline. Searches are too many moves for a timeline, so each kind has a light
// model: a sketch for the classic planner, and a board for the puzzles' solver.
package quest

import (
	"fmt"

	"arcade/game"
	"arcade/tracker"
)

// Rules tells the game to a new player.
const Rules = `Collect one charm of each letter of WANDERLUST before your health runs out. Your score is the health you have left.
Every step costs 1 health. A charm adds its effect, helpful or cursed, and you can hold only one of each letter.`

// RivalRules tells of the other players.
const RivalRules = `Three rivals step when you do, and race you for the good charms; their finishing does not end your quest. One who carries curses will try to walk into you, once: then you feel their charms of the letters you lack.
Par is what the arcade's bot scores on the same map.`

// Hero is the player's place among the world's players.
const Hero = 0

// Play is a quest.
type Play = game.Play[Deal, *State, Direction]

// State is a quest so far, classic or puzzle. The whole map is in view, so
// nothing in it is secret.
type State struct {
	Timeline *tracker.Timeline

	steps []Direction
	// visited has the cell that each step ended on.
	visited []tracker.Point

	// A classic quest has rivals who think, and an index of its charms.
	rivals []rival
	index  *charmIndex
	// kept is the sketch that the last turn was played on, when the timeline had keptAt moves.
	kept   sketch
	keptAt int

	// A puzzle has a board instead, and a goal.
	board *board
	goal  int
}

func (s *State) world() *tracker.World { return s.Timeline.World }

func (s *State) isPuzzle() bool { return s.board != nil }

// after returns a separate state: this quest as it stood after n steps.
func (s *State) after(n int) *State {
	var state *State
	if s.isPuzzle() {
		state = s.board.begin(s.goal)
	} else {
		state = beginClassic(s.world().Setup)
	}
	for _, step := range s.steps[:n] {
		_ = state.Apply(step) // accepted once, and quests are deterministic
	}
	return state
}

// Hero is the player as they now stand.
func (s *State) Hero() tracker.Player { return s.world().Players[Hero] }

// Health is the player's health, and in the end the score.
func (s *State) Health() int { return int(s.Hero().Health) }

// Word has the letters to collect.
func (s *State) Word() string {
	if s.isPuzzle() {
		return s.board.word
	}
	return Word
}

// Goal is the least health that wins.
func (s *State) Goal() int {
	if s.isPuzzle() {
		return s.goal
	}
	return 1
}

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

// Apply moves the player and then each rival, for as long as the quest goes on.
func (s *State) Apply(direction Direction) error {
	if direction.Step() == (tracker.Point{}) {
		return fmt.Errorf("%q is not a direction", direction)
	}
	s.Timeline.SeekTo(s.Timeline.Len()) // a replay may have wound it back
	var err error
	if s.isPuzzle() {
		err = s.puzzleTurn(direction)
	} else {
		err = s.classicTurn(direction)
	}
	if err != nil {
		return err
	}
	s.steps = append(s.steps, direction)
	s.visited = append(s.visited, s.Hero().At)
	return nil
}

// classicTurn plays a turn on a sketch, and has the timeline follow its moves.
func (s *State) classicTurn(direction Direction) error {
	var err error
	s.kept = s.sketch()
	s.kept.turn(direction, func(move tracker.Move) {
		if err == nil {
			err = s.Timeline.Append(move)
		}
	})
	copy(s.rivals, s.kept.rivals[:])
	s.keptAt = s.Timeline.Len()
	return err
}

// Distance counts the steps between two cells.
func Distance(a, b tracker.Point) int64 { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// Result sums up a finished quest. Its score is the health left.
func Result(play *Play) game.Result {
	result := game.Result{Outcome: play.State.Outcome(), Score: play.State.Health()}
	lead := result.Score - play.Deal.Par
	switch {
	case result.Outcome == game.Lost:
		result.Text = fmt.Sprintf("fell with %d of %d letters", play.State.Hero().Held.Len(), len(Word))
	case lead > 0:
		result.Text = fmt.Sprintf("won, %d better than par", lead)
	case lead < 0:
		result.Text = fmt.Sprintf("won, %d short of par", -lead)
	default:
		result.Text = "won, level with par"
	}
	return result
}
