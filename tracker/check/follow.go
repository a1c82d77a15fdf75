package check

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/layout"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/shrink"
)

// ShrinkRuns is the most runs of the program that go into shrinking one failure.
const ShrinkRuns = 200

// runsToDescribe is the part of them that is kept back for a lead's describe.
const runsToDescribe = 5

// lead is a failed case, with the means to know its fault in a smaller world.
type lead struct {
	outcome
	// predicts, if not nil, tells without a run whether a world should show the fault.
	predicts func(plain.World) bool
	// shows tells whether a run did. If it is nil, no smaller world is tried: for a
	// program that had to be stopped, each could cost a whole timeout.
	shows func(outcome) bool
	// describe gives the cause, once the search has found the smallest world.
	describe func(*search) Failure
}

func always(cause string) func(*search) Failure {
	return func(s *search) Failure {
		failure := s.smallest.failure()
		failure.Cause = cause
		return failure
	}
}

// followAll shrinks the leads one after another, and puts the simplest first.
func (c *checker) followAll(ctx context.Context, leads []lead) (failures []Failure, err error) {
	for i, l := range leads {
		c.report("Shrinking", i, len(leads))
		failure, err := c.follow(ctx, l)
		if err != nil {
			return nil, err
		}
		failures = append(failures, failure)
	}
	slices.SortStableFunc(failures, func(a, b Failure) int {
		return cmp.Compare(strings.Count(a.Input, "\n"), strings.Count(b.Input, "\n"))
	})
	return failures, nil
}

func (c *checker) follow(ctx context.Context, l lead) (Failure, error) {
	s := newSearch(ctx, c, l)
	spent := func() bool { return s.halted || s.runs >= ShrinkRuns-shrink.CutRuns-runsToDescribe }
	world := shrink.Cut(l.world, s.shows)
	world = shrink.World(world, shrink.Test{Shows: s.shows, Spent: spent})
	world = shrink.Cut(world, s.shows)
	s.smallest = s.showing[world.Text()]

	failure := l.describe(s)
	failure.Case = l.Name
	failure.ShrunkFrom = l.world.Lines()
	failure.Runs = s.runs
	// After a whole Cut, the last move is the one at which the program goes wrong.
	// Without one, only a theory can tell which it is.
	if !s.halted {
		failure.Explanation = c.explainLastMove(s.smallest.world)
	} else if l.predicts != nil {
		failure.Explanation = c.explainLastMove(shrink.Cut(world, l.predicts))
	}
	return failure, s.err
}

// explainLastMove says nothing where the program is held to another way with piles
// than the engine's, and that matters.
func (c *checker) explainLastMove(world plain.World) (last string) {
	byEngine, _ := world.Report(c.standard.Reading) // it has been tracked before
	if expected, _ := c.expected(world); expected == byEngine {
		_, _ = world.Track(c.standard.Reading, func(line string) { last = line })
	}
	return last
}

// difference tells how the first wrong line of the report differs, and which it is.
func (o outcome) difference() (string, int) {
	return compare.WhatDiffers(compare.Tidy(o.expected), o.said.Text)
}

// failure sets out an outcome, and marks the first value that is wrong.
func (o outcome) failure() Failure {
	if o.isRight() || o.got.Ending != Finished || len(o.said.Flaws) == 0 {
		return o.failureAt(layout.Place{})
	}
	_, row := o.difference()
	if row >= len(o.said.Offsets) {
		return o.failureAt(layout.Place{Offset: len(o.got.Stdout), Row: row})
	}
	failure := o.failureAt(layout.Place{Offset: o.said.Offsets[row], Row: row})
	if _, badRow := o.said.Flaws[layout.BadRow]; badRow {
		rows := strings.Split(o.said.Text, "\n")
		failure.hint("Whatever its layout, the marked line says `" + rows[min(row, len(rows)-1)] + "`.")
	}
	return failure
}

// failureAt sets out an outcome, and marks the first difference from a place on.
func (o outcome) failureAt(place layout.Place) Failure {
	rows := strings.SplitAfter(o.expected, "\n")
	fromExpected := len(strings.Join(rows[:min(place.Row, len(rows))], ""))
	fromGot := min(place.Offset, len(o.got.Stdout))
	inExpected, inGot := compare.FirstDifference(o.expected[fromExpected:], o.got.Stdout[fromGot:])
	return Failure{
		Input: o.Input(), Expected: o.expected, Got: o.got, ErrorLine: o.errorLine,
		InExpected: fromExpected + inExpected, InGot: fromGot + inGot,
	}
}

func (f *Failure) hint(sentence string) {
	if sentence != "" {
		f.Hints = append(f.Hints, sentence)
	}
}

// search tries smaller worlds for one lead, and counts the runs.
type search struct {
	ctx     context.Context
	checker *checker
	lead    lead
	// A smaller world must be as fair to the program as the case was: of no later
	// problem, and no less plain.
	problem, oddities int

	tried    map[string]bool    // by input
	showing  map[string]outcome // those of them that show the fault
	smallest outcome
	runs     int
	halted   bool
	err      error
}

func newSearch(ctx context.Context, c *checker, l lead) *search {
	return &search{
		ctx:      ctx,
		checker:  c,
		lead:     l,
		problem:  max(c.Problem, l.world.Problem()),
		oddities: len(l.world.Oddities()),
		tried:    map[string]bool{l.Input(): true},
		showing:  map[string]outcome{l.Input(): l.outcome},
		halted:   c.stopped && !c.getsNowhere() || l.shows == nil,
	}
}

func (s *search) shows(world plain.World) bool {
	if s.halted || s.lead.predicts != nil && !s.lead.predicts(world) {
		return false
	}
	input := world.Text()
	// Without a player, most faults in reading a file would look alike.
	if !s.tried[input] && len(world.Starts) > 0 && world.Problem() <= s.problem && len(world.Oddities()) <= s.oddities {
		s.tried[input] = true
		if o, ran := s.run(world); ran && s.lead.shows(o) {
			s.showing[input] = o
		}
	}
	_, shows := s.showing[input]
	return shows
}

// run runs the program on a world, unless the search is over or the world overflows.
func (s *search) run(world plain.World) (o outcome, ran bool) {
	expected, err := s.checker.expected(world)
	if s.halted || err != nil {
		return outcome{}, false
	}
	s.runs++
	o, err = s.checker.run(s.ctx, Case{world: world})
	if err != nil {
		s.err = s.checker.unlessTimeIsUp(s.ctx, err)
	}
	s.halted = err != nil || o.got.ranAway()
	o.expected = expected
	return o, !s.halted
}
