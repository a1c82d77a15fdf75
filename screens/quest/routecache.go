package quest

import (
	"slices"
	"sync/atomic"
	"time"

	"arcade/game"
	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/game/quest/planner"
	"arcade/screens/kit"
)

// restBeforePlanning spares the processor while keys follow each other quickly.
const restBeforePlanning = 120 * time.Millisecond

// routeCache keeps the best known routes of a classic quest. A plan takes a good part of
// a second, so it is made in the background, one at a time, and is called off when
// the player walks away from where it starts.
type routeCache struct {
	// best starts at the beginning, and latest wherever the hint was last needed.
	best, latest plan
	working      *job
}

// plan is a route, and the walk that leads to where it starts.
type plan struct {
	deal  quest.Deal
	walk  []int
	route planner.Route
}

type job struct {
	plan
	calledOff atomic.Bool
}

func (p *plan) startsLike(other plan) bool {
	return p.deal == other.deal && slices.Equal(p.walk, other.walk)
}

// ahead is what is left of a plan, if the player has kept to it.
func (p *plan) ahead(match *game.Match) (steps []grid.Direction, kept bool) {
	whole, made := slices.Concat(p.walk, quest.Moves(p.route.Steps)), len(match.Moves)
	if p.deal != match.Deal || made < len(p.walk) || made >= len(whole) || !slices.Equal(match.Moves, whole[:made]) {
		return nil, false
	}
	return p.route.Steps[made-len(p.walk):], true
}

func (p *routeCache) fromStart(deal quest.Deal) (best planner.Route, known bool) {
	return p.best.route, p.best.deal == deal
}

func (p *routeCache) ahead(match *game.Match) (steps []grid.Direction, known bool) {
	if steps, kept := p.best.ahead(match); kept {
		return steps, true
	}
	return p.latest.ahead(match)
}

func (p *routeCache) callOff() {
	if p.working != nil {
		p.working.calledOff.Store(true)
	}
}

// think brings the hint up to date, and starts a plan if one is missing.
func (s *classic) think() kit.Next {
	p := &s.routes
	if s.HintShown() == 0 {
		s.guide = nil
	} else if steps, known := p.ahead(s.Match); known && len(s.guide) == 0 {
		s.guide = s.firstLeg(steps)
	}
	missing, isMissing := s.missingPlan()
	if isMissing && p.working == nil {
		return s.startPlan(&job{plan: missing})
	}
	if p.working != nil && !(isMissing && p.working.startsLike(missing)) {
		p.callOff()
	}
	return kit.Next{}
}

// missingPlan is the start of the plan that is needed next: first the one from the
// beginning, and then one from here if the hint is on and has none to follow.
func (s *classic) missingPlan() (missing plan, isMissing bool) {
	p := &s.routes
	if _, known := p.fromStart(s.deal()); !known {
		return plan{deal: s.deal()}, true
	}
	fromHere := plan{deal: s.deal(), walk: slices.Clone(s.Moves)}
	_, known := p.ahead(s.Match)
	return fromHere, s.HintShown() > 0 && !known && !p.latest.startsLike(fromHere)
}

func (s *classic) startPlan(j *job) kit.Next {
	s.routes.working = j
	if len(j.walk) == 0 {
		return s.makePlan(j)
	}
	return kit.Next{Wait: func() func() kit.Next {
		time.Sleep(restBeforePlanning)
		return func() kit.Next { return s.makePlan(j) }
	}}
}

func (s *classic) makePlan(j *job) kit.Next {
	p := &s.routes
	return kit.Next{Work: func() func() kit.Next {
		var route planner.Route
		if !j.calledOff.Load() {
			route = planner.Plan(j.deal.After(j.walk), j.calledOff.Load)
		}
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
