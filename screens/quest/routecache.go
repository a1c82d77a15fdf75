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

// planDelay avoids starting a search while keys are being pressed quickly.
const planDelay = 120 * time.Millisecond

// routeCache holds the best known routes of a classic quest. A search is slow, so one at a
// time runs in the background, and it is cancelled when the player leaves its start.
type routeCache struct {
	// best starts at the first move, and latest wherever the hint was last needed.
	best, latest plan
	running      *job
}

// plan is a route, and the walk that leads to where it starts.
type plan struct {
	deal  quest.Deal
	walk  []int
	route planner.Route
}

type job struct {
	plan
	cancelled atomic.Bool
}

func (p *plan) hasSameStart(other plan) bool {
	return p.deal == other.deal && slices.Equal(p.walk, other.walk)
}

// stepsAhead returns the rest of a plan, if the player has followed it so far.
func (p *plan) stepsAhead(match *game.Match) (steps []grid.Direction, kept bool) {
	whole, made := slices.Concat(p.walk, quest.Moves(p.route.Steps)), len(match.Moves)
	if p.deal != match.Deal || made < len(p.walk) || made >= len(whole) || !slices.Equal(match.Moves, whole[:made]) {
		return nil, false
	}
	return p.route.Steps[made-len(p.walk):], true
}

func (p *routeCache) fromStart(deal quest.Deal) (best planner.Route, known bool) {
	return p.best.route, p.best.deal == deal
}

func (p *routeCache) stepsAhead(match *game.Match) (steps []grid.Direction, known bool) {
	if steps, kept := p.best.stepsAhead(match); kept {
		return steps, true
	}
	return p.latest.stepsAhead(match)
}

func (p *routeCache) cancel() {
	if p.running != nil {
		p.running.cancelled.Store(true)
	}
}

// updateHint brings the hint up to date, and starts a plan if one is missing.
func (s *classic) updateHint() kit.Next {
	p := &s.routes
	if s.HintShown() == 0 {
		s.hintPath = nil
	} else if steps, known := p.stepsAhead(s.Match); known && len(s.hintPath) == 0 {
		s.hintPath = firstLeg(s.state(), steps)
	}
	missing, isMissing := s.missingPlan()
	if isMissing && p.running == nil {
		return s.startPlan(&job{plan: missing})
	}
	if p.running != nil && !(isMissing && p.running.hasSameStart(missing)) {
		p.cancel()
	}
	return kit.Next{}
}

// missingPlan returns the start of the next search to run: first the one from the
// beginning, and then one from the current position if the hint is on and has no route.
func (s *classic) missingPlan() (missing plan, isMissing bool) {
	p := &s.routes
	if _, known := p.fromStart(s.deal()); !known {
		return plan{deal: s.deal()}, true
	}
	fromHere := plan{deal: s.deal(), walk: slices.Clone(s.Moves)}
	_, known := p.stepsAhead(s.Match)
	return fromHere, s.HintShown() > 0 && !known && !p.latest.hasSameStart(fromHere)
}

func (s *classic) startPlan(j *job) kit.Next {
	s.routes.running = j
	if len(j.walk) == 0 {
		return s.makePlan(j)
	}
	return kit.Next{Wait: func() func() kit.Next {
		time.Sleep(planDelay)
		return func() kit.Next { return s.makePlan(j) }
	}}
}

func (s *classic) makePlan(j *job) kit.Next {
	p := &s.routes
	return kit.Next{Work: func() func() kit.Next {
		var route planner.Route
		if !j.cancelled.Load() {
			route = planner.Plan(j.deal.After(j.walk), j.cancelled.Load)
		}
		return func() kit.Next {
			p.running = nil
			if !j.cancelled.Load() {
				p.latest = plan{j.deal, j.walk, route}
				if len(j.walk) == 0 {
					p.best = p.latest
				}
			}
			return s.updateHint()
		}
	}}
}
