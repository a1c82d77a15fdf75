package treasure

import (
	"time"

	"arcade/game"
	"arcade/game/treasure"
	"arcade/screens/kit"
)

const (
	flipTime     = 900 * time.Millisecond
	openTime     = 450 * time.Millisecond
	confettiTime = 1600 * time.Millisecond
)

func (s *screen) animate() {
	length := s.schedule(func(treasure.Award, float64, float64) {})
	if s.State.Outcome() == game.Won {
		length += confettiTime
	}
	s.Start(length)
}

// schedule tells visit how far along each new award's flip and opening are, and
// returns how long they all take.
func (s *screen) schedule(visit func(award treasure.Award, flip, opening float64)) (end time.Duration) {
	for _, award := range s.State.Awards[s.settled:] {
		flip := 0.0
		if award.ByCoin {
			flip, end = s.Phase(end, flipTime), end+flipTime
		}
		visit(award, flip, s.Phase(end, openTime))
		end += openTime
	}
	return end
}

// frame is the scene at this moment of the animation, and how far along the
// finale is that follows the last award.
func (s *screen) frame() (view scene, finale float64) {
	view = newScene(s.Deal.Board, s.State.Awards[:s.settled]...)
	end := s.schedule(func(award treasure.Award, flip, opening float64) {
		if opening > 0 {
			view.give(award, opening)
		} else if flip > 0 {
			view.flip, view.flipTo = flip, award.Chest
		}
	})
	return view, s.Phase(end, confettiTime)
}

// commentary follows the awards as they are shown.
func (v *scene) commentary(state *treasure.State) []kit.Span {
	if len(v.awards) == 0 {
		return nil
	}
	last := v.awards[len(v.awards)-1]
	lines := []kit.Span{owner(last).Text(tell(last))}
	if v.flip > 0 {
		lines = append(lines, kit.Plain.Text("The coin is in the air…"))
	} else if last.Leftover {
		lines = append(lines, kit.Muted.Text(state.Ending()))
	}
	return lines
}
