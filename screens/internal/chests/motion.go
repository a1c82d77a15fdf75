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

// Landing is the part of a decision after which it is made.
const Landing = 0.7

// during is the scene some time into the animation of the awards that follow the
// settled ones, and how long that takes in all. They open in turn. Before a reply
// that could have been another, the coin or Leora decides, and she may walk to it.
func (s Scene) during(settled int, elapsed time.Duration) (now Scene, length time.Duration) {
	// stage adds to the animation, and tells how far along the new part is.
	stage := func(takes time.Duration) float64 {
		length += takes
		return max(0, min(1, float64(elapsed-length+takes)/float64(takes)))
	}
	now = s.After(settled)
	for i := settled; i < len(s.Awards); i++ {
		award, before := s.Awards[i], s.After(i)
		isReply := !award.ToLeroy && !award.Leftover
		if isReply && len(before.Replies(before.Last().Chest)) > 1 {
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
			now = s.After(i + 1)
			now.Shut = 1 - phase
		}
	}
	return now, length
}

// Eyed is the chest that Leora is looking at as she chooses, or None.
func (s *Scene) Eyed() int {
	const glances = 4
	switch {
	case s.Walking > 0:
		return s.Next.Chest
	case s.Deciding == 0 || s.Next.ByCoin:
		return None
	case s.Deciding > Landing:
		return s.Next.Chest
	}
	options := s.Replies(s.Last().Chest)
	return options[int(s.Deciding/Landing*glances)%len(options)]
}

// commentary follows the awards as they are shown. Leftovers is why Leora gets those.
func (s *Scene) commentary(leftovers string) []kit.Span {
	if len(s.Awards) == 0 {
		return nil
	}
	last := s.Last()
	lines := []kit.Span{last.Owner().Colour.Text(last.String())}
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
