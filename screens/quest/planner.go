package quest

import (
	"slices"
	"sync/atomic"

	"arcade/game"
	"arcade/screens/kit"
	"arcade/tracker/quest"
)

// planner keeps the best known routes of a classic quest. A plan takes a good part of
// a second, so it is made in the background, one at a time, and is called off when
// the player walks away from where it starts.
type planner struct {
	// best starts at the beginning, and latest wherever the hint was last needed.
	best, latest plan
	working      *job
}

// plan is a route, and the walk that leads to where it starts.
type plan struct {
	deal  quest.Deal
	walk  []quest.Direction
	route quest.Route
}

type job struct {
	plan
	calledOff atomic.Bool
}

// ahead is what is left of a plan, if the player has kept to it.
func (p *plan) ahead(play *quest.Play) (steps []quest.Direction, kept bool) {
	whole, made := slices.Concat(p.walk, p.route.Steps), len(play.Moves)
	if p.deal != play.Deal || made < len(p.walk) || made >= len(whole) || !slices.Equal(play.Moves, whole[:made]) {
		return nil, false
	}
	return whole[made:], true
}

func (p *planner) fromStart(deal quest.Deal) (best quest.Route, known bool) {
	return p.best.route, p.best.deal == deal
}

func (p *planner) ahead(play *quest.Play) (steps []quest.Direction, known bool) {
	if steps, kept := p.best.ahead(play); kept {
		return steps, true
	}
	return p.latest.ahead(play)
}

func (p *planner) callOff() {
	if p.working != nil {
		p.working.calledOff.Store(true)
	}
}

// think brings the hint up to date, and starts a plan if one is missing.
func (s *classic) think() kit.Next {
	p := &s.planner
	steps, known := p.ahead(s.Play)
	switch {
	case s.Hint() == 0:
		s.guide = nil
	case known && len(s.guide) == 0:
		s.guide = s.firstLeg(steps)
	}
	_, bestKnown := p.fromStart(s.Deal)
	wanted := plan{deal: s.Deal}
	if bestKnown {
		wanted.walk = slices.Clone(s.Moves)
	}
	if p.working != nil {
		if p.working.deal != wanted.deal || !slices.Equal(p.working.walk, wanted.walk) {
			p.callOff()
		}
		return kit.Next{}
	}
	justPlanned := p.latest.deal == wanted.deal && slices.Equal(p.latest.walk, wanted.walk)
	if bestKnown && (known || justPlanned || s.Hint() == 0) {
		return kit.Next{}
	}
	return s.startPlan(&job{plan: wanted})
}

func (s *classic) startPlan(j *job) kit.Next {
	p := &s.planner
	p.working = j
	return kit.Next{Work: func() func() kit.Next {
		own, _ := game.Resume(j.deal, j.walk) // these moves have been made
		route := own.State.Plan(j.calledOff.Load)
		return func() kit.Next {
			p.working = nil
			if !j.calledOff.Load() {
				p.latest = plan{j.deal, j.walk, route}
				if len(j.walk) == 0 {
					p.best = p.latest
				}
			}
			return s.think()
		}
	}}
}
