package check

import (
	"cmp"
	"context"
	"slices"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/shrink"
)

// ShrinkRuns is the most runs of the program that go into shrinking one failure.
const ShrinkRuns = 200

// lead is a failed case, with the means to know its fault in a smaller world.
type lead struct {
	outcome
	// predicts, if not nil, tells without a run whether a world should show the fault.
	predicts func(plain.World) bool
	// shows tells whether a run did. It is nil if the program had to be stopped:
	// each smaller world could then cost a whole timeout, so none is tried.
	shows func(outcome) bool
	// describe gives the cause, or none if another lead has it.
	describe func(outcome) Failure
}

// finding is where a lead led.
type finding struct {
	Failure
	lines int
}

// followAll shrinks the leads, and keeps the simplest of each cause.
func (c *checker) followAll(ctx context.Context, leads []lead) (failures []Failure, err error) {
	var findings []finding
	follow := func(ctx context.Context, i int) (finding, error) { return c.follow(ctx, leads[i]) }
	if len(leads) > 0 {
		c.report("Shrinking", 0, len(leads))
	}
	err = inOrder(ctx, len(leads), c.Workers, follow, func(i int, found finding) bool {
		c.report("Shrinking", i+1, len(leads))
		findings = append(findings, found)
		return true
	})
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(a.lines, b.lines) })
	for _, found := range findings {
		told := slices.ContainsFunc(failures, func(f Failure) bool { return f.Cause == found.Cause })
		if found.Cause != "" && !told {
			failures = append(failures, found.Failure)
		}
	}
	return failures, err
}

func (c *checker) follow(ctx context.Context, l lead) (finding, error) {
	search := newSearch(c, l)
	shows := func(world plain.World) bool { return search.shows(ctx, world) }
	spent := func() bool { return search.halted || search.runs >= ShrinkRuns-shrink.CutRuns }

	world := shrink.Cut(l.world, shows)
	world = shrink.World(world, shrink.Test{Shows: shows, Spent: spent})
	world = shrink.Cut(world, shows)
	if search.err != nil {
		return finding{}, search.err
	}
	smallest := search.tried[world.Text()]

	failure := l.describe(smallest)
	failure.Case = l.Name
	failure.Input = world.Text()
	failure.Expected = smallest.expected
	failure.Got = smallest.got
	failure.InExpected, failure.InGot = compare.FirstDifference(smallest.expected, smallest.got.Stdout)
	failure.ShrunkFrom = l.world.Lines()
	failure.Runs = search.runs
	// After a whole Cut, the last move is the one at which the program goes wrong.
	// Without one, only a theory can tell which it is.
	if !search.halted {
		failure.Explanation = c.explainLastMove(world)
	} else if l.predicts != nil {
		failure.Explanation = c.explainLastMove(shrink.Cut(world, l.predicts))
	}
	return finding{failure, world.Lines()}, nil
}

func (c *checker) explainLastMove(world plain.World) (last string) {
	_, _ = world.Track(c.reading, func(line string) { last = line }) // it has been tracked before
	return last
}

// search tries smaller worlds for one lead, and counts the runs.
type search struct {
	checker *checker
	lead    lead
	// A smaller world must be as fair to the program as the case was: of no later
	// problem, and no less plain.
	problem, oddities int

	tried  map[string]outcome // by input
	runs   int
	halted bool
	err    error
}

func newSearch(c *checker, l lead) *search {
	return &search{
		checker:  c,
		lead:     l,
		problem:  max(c.Problem, l.world.Problem()),
		oddities: len(l.world.Oddities()),
		tried:    map[string]outcome{l.Input(): l.outcome},
		halted:   c.stopped || l.shows == nil,
	}
}

func (s *search) shows(ctx context.Context, world plain.World) bool {
	if s.halted || s.lead.predicts != nil && !s.lead.predicts(world) {
		return false
	}
	input := world.Text()
	if earlier, found := s.tried[input]; found {
		return s.lead.shows(earlier)
	}
	// Without a player, most faults in reading a file would look alike.
	if len(world.Starts) == 0 || world.Problem() > s.problem || len(world.Oddities()) > s.oddities {
		return false
	}
	expected, err := world.Report(s.checker.reading)
	if err != nil {
		return false
	}

	s.runs++
	got, err := s.checker.program(ctx, input)
	if err != nil || got.ranAway() {
		s.err = err
		s.halted = true
		return false
	}
	o := outcome{Case{world: world}, got, expected}
	s.tried[input] = o
	return s.lead.shows(o)
}
