package chests

import (
	"time"

	"arcade/screens/kit"
)

const (
	decideTime   = 900 * time.Millisecond
	walkTime     = 650 * time.Millisecond
	openTime     = 450 * time.Millisecond
	confettiTime = 1600 * time.Millisecond
)

// Landing is the phase of Scene.Deciding at which the coin lands, or Leora has chosen.
const Landing = 0.7

// during animates the awards after the first settled ones. It returns the scene at some
// time into the animation, and the animation's length. The chests open one after another.
// If Leora has a choice, a pause for the decision comes before her chest opens.
func (s Scene) during(settled int, elapsed time.Duration) (now Scene, length time.Duration) {
	// stage appends a step to the animation, and returns its phase.
	stage := func(takes time.Duration) float64 {
		length += takes
		return max(0, min(1, float64(elapsed-length+takes)/float64(takes)))
	}
	now = s.after(settled)
	for i := settled; i < len(s.Awards); i++ {
		award, before := s.Awards[i], s.after(i)
		isReply := !award.ToLeroy && !award.Leftover
		if isReply && before.Replies(before.Last().Chest).Size() > 1 {
			if phase := stage(decideTime); phase > 0 {
				now = before
				now.Deciding, now.Next = phase, award
			}
		}
		if isReply && s.Walks {
			if phase := stage(walkTime); phase > 0 {
				now = before
				now.Walking, now.Next = phase, award
			}
		}
		if phase := stage(openTime); phase > 0 {
			now = s.after(i + 1)
			now.Shut = 1 - phase
		}
	}
	return now, length
}

// Considered returns the chest that Leora is looking at as she chooses, or None.
func (s *Scene) Considered() int {
	const glances = 4
	switch {
	case s.Walking > 0:
		return s.Next.Chest
	case s.Deciding == 0 || s.Next.ByCoin:
		return None
	case s.Deciding > Landing:
		return s.Next.Chest
	}
	options := s.Replies(s.Last().Chest).List()
	return options[int(s.Deciding/Landing*glances)%len(options)]
}

// commentary describes the award being shown. The argument says why Leora gets leftovers.
func (s *Scene) commentary(leftovers string) []kit.Span {
	if len(s.Awards) == 0 {
		return nil
	}
	last := s.Last()
	lines := []kit.Span{OwnerOf(last).Colour.Text(Describe(last))}
	switch {
	case s.Deciding > 0 && s.Next.ByCoin:
		lines = append(lines, kit.Plain.Text("The coin is in the air…"))
	case s.Deciding > 0:
		lines = append(lines, kit.Pink.Text("Leora is choosing…"))
	case last.Leftover:
		lines = append(lines, kit.Muted.Text(leftovers))
	}
	return lines
}
