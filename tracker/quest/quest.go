// Package quest is Charm Quest: the tracker's world, played live against rivals.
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

// State is a quest so far. The whole map is in view, so nothing in it is secret.
type State struct {
	Timeline *tracker.Timeline
	rivals   []rival
}

func (s *State) world() *tracker.World { return s.Timeline.World }

// Hero is the player as they now stand.
func (s *State) Hero() tracker.Player { return s.world().Players[Hero] }

// Health is the player's health, and in the end the score.
func (s *State) Health() int { return int(s.Hero().Health) }

// Outcome is how the quest stands. Falling loses, even on the last charm.
func (s *State) Outcome() game.Outcome {
	switch hero := &s.world().Players[Hero]; {
	case hero.Fallen():
		return game.Lost
	case hero.Held.Len() == len(Word):
		return game.Won
	}
	return game.Playing
}

// Apply moves the player and then each rival, for as long as the quest goes on.
func (s *State) Apply(direction Direction) error {
	if direction.Step() == (tracker.Point{}) {
		return fmt.Errorf("%q is not a direction", direction)
	}
	err := s.Timeline.Append(tracker.Move{Player: Hero, By: direction.Step()})
	for i := 0; i < len(s.rivals) && err == nil && s.Outcome() == game.Playing; i++ {
		err = s.Timeline.Append(s.rivals[i].move(s.world()))
	}
	return err
}

// Distance counts the steps between two cells.
func Distance(a, b tracker.Point) int64 { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// Result sums up a finished quest. Its score is the health left.
func Result(play *Play) game.Result {
	result := game.Result{Outcome: play.State.Outcome(), Score: play.State.Health()}
	switch lead := result.Score - play.Deal.Par; {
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
