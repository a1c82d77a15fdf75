package treasure

import (
	"time"

	"arcade/game"
	"arcade/game/treasure"
	"arcade/screens/kit"
)

const (
	decideTime   = 900 * time.Millisecond
	openTime     = 450 * time.Millisecond
	confettiTime = 1600 * time.Millisecond
)

func (b *board[D]) animate() {
	_, length := b.playAwards()
	if b.State.Outcome() == game.Won {
		length += confettiTime
	}
	b.Start(length)
}

// playAwards makes the scene at this moment of the animation, and tells how long the
// new awards take in all. They open in turn, and before one that could have been
// another, the coin or Leora decides.
func (b *board[D]) playAwards() (view scene, length time.Duration) {
	view = b.sceneAfter(b.State.Awards[:b.settled])
	hadChoice := false
	for _, award := range b.State.Awards[b.settled:] {
		if hadChoice {
			if phase := b.Phase(length, decideTime); phase < 1 {
				view.deciding, view.next = phase, award
			}
			length += decideTime
		}
		hadChoice = award.ToLeroy && len(view.layout.Neighbours(view.position, award.Chest)) > 1
		if opening := b.Phase(length, openTime); opening > 0 {
			view.give(award, opening)
		}
		length += openTime
	}
	return view, length
}

// frame is the scene, and how far along the finale is that follows the last award.
func (b *board[D]) frame() (view scene, finale float64) {
	view, length := b.playAwards()
	return view, b.Phase(length, confettiTime)
}

// commentary follows the awards as they are shown.
func (v *scene) commentary(state *treasure.State) []kit.Span {
	if len(v.awards) == 0 {
		return nil
	}
	last := v.awards[len(v.awards)-1]
	lines := []kit.Span{owner(last).Text(tell(last))}
	switch {
	case v.deciding > 0 && v.next.ByCoin:
		lines = append(lines, kit.Plain.Text("The coin is in the air…"))
	case v.deciding > 0:
		lines = append(lines, kit.Pink.Text("Leora is choosing…"))
	case last.Leftover:
		lines = append(lines, kit.Muted.Text(state.Ending()))
	}
	return lines
}
