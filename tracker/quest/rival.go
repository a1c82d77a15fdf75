package quest

import (
	"math"

	"arcade/tracker"
)

const (
	noGoal = -1
	// huntRange is how near a rival with curses must be to come for the player.
	huntRange = 6
	// bumpRange is how near a puzzle's rival must be to land on the player in one turn.
	bumpRange = 2
)

// rival is a classic quest's rival. It walks to the charm it likes best, and
// home once it has every letter.
type rival struct {
	player int
	// greed is how many steps it would go out of its way for two points of effect.
	greed int64
	goal  int
	// bumped is set once it has walked into the player. It never does so again,
	// or a rival walking in step with the player would be fatal in a few moves.
	bumped bool
}

func (r *rival) move(k *sketch) tracker.Move {
	self := &k.walkers[r.player]
	if self.fallen() {
		return tracker.Move{Player: r.player}
	}
	to := k.index.starts[r.player].At
	if !self.finished() {
		if r.goal == noGoal || !k.wantedBy(self).has(r.goal) {
			r.goal = r.choose(k)
		}
		to = k.index.charms[r.goal].At
	}
	if r.hunts(k) {
		to = k.hero().at
	}
	ways := toward(self.at, to)
	way := ways[0]
	if way.from(self.at) == k.hero().at {
		if r.harm(k) == 0 { // it does the player no favours
			way = ways[1]
		} else {
			r.bumped = true
		}
	}
	return tracker.Move{Player: r.player, By: way.Step()}
}

// choose is the charm that the rival likes best.
func (r *rival) choose(k *sketch) int {
	self := &k.walkers[r.player]
	goal := 0
	most := int64(math.MinInt64)
	for left := k.wantedBy(self); left != 0; left = left.rest() {
		charm := &k.index.charms[left.first()]
		worth := r.greed*charm.Effect - 2*Distance(self.at, charm.At)
		if worth > most {
			goal = left.first()
			most = worth
		}
	}
	return goal
}

// hunts reports whether the rival is coming for the player.
func (r *rival) hunts(k *sketch) bool {
	self := &k.walkers[r.player]
	return !self.fallen() && Distance(self.at, k.hero().at) <= huntRange && r.harm(k) < 0
}

// harm is what walking into the player would cost them, if it still may: 0 or less.
func (r *rival) harm(k *sketch) int64 {
	if r.bumped {
		return 0
	}
	return min(0, k.felt(&k.walkers[r.player], k.hero()))
}

// Harm is what a rival would do to the player's health by walking into them,
// if it still may: 0 or less.
func (s *State) Harm(player int) int64 {
	if s.isPuzzle() {
		return min(0, s.feltFrom(player))
	}
	sketch := s.sketch()
	return s.rivals[player-1].harm(&sketch)
}

// Blessing is the good that a puzzle's rival would do by walking into the
// player: 0 or more. A classic rival does no favours.
func (s *State) Blessing(player int) int64 {
	if s.isPuzzle() {
		return max(0, s.feltFrom(player))
	}
	return 0
}

// feltFrom is what a puzzle's rival does by walking into the player, which is
// nothing once its route has ended.
func (s *State) feltFrom(player int) int64 {
	route := &s.board.rivals[player-1]
	now := s.position()
	if now.time >= route.steps() {
		return 0
	}
	return int64(route.felt(now.time, now.held))
}

// Threatened reports whether a rival who would do harm is near enough to come
// for the player. In a puzzle that means near enough to land on them next turn.
func (s *State) Threatened() bool {
	if s.isPuzzle() {
		for player := 1; player <= len(s.board.rivals); player++ {
			near := Distance(s.world().Players[player].At, s.Hero().At) <= bumpRange
			if near && s.Harm(player) < 0 {
				return true
			}
		}
		return false
	}
	sketch := s.sketch()
	for _, r := range s.rivals {
		if r.hunts(&sketch) {
			return true
		}
	}
	return false
}

// RivalRoute lists the cells that a puzzle's rival has still to walk, one for
// each step of the player. It is nil in a classic quest.
func (s *State) RivalRoute(player int) []tracker.Point {
	if !s.isPuzzle() || player < 1 || player > len(s.board.rivals) {
		return nil
	}
	route := s.board.rivals[player-1].cells
	// The rivals do not answer the step that ends the quest, so the timeline may
	// be one cell behind the count of steps.
	walked := min(len(s.steps), len(route)-1)
	if walked > 0 && route[walked].point() != s.world().Players[player].At {
		walked--
	}
	var ahead []tracker.Point
	for _, c := range route[walked+1:] {
		ahead = append(ahead, c.point())
	}
	return ahead
}
