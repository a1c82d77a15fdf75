package check

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/layout"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/rule"
	"arcade/tracker/check/internal/shrink"
)

// ShrinkRuns is the most runs of the program that go into shrinking one failure.
const ShrinkRuns = 200

// runsToDescribe is the part of ShrinkRuns reserved for candidate.describe.
const runsToDescribe = 5

// candidate is a failed case to report, with the functions that recognize the same failure
// in a smaller input.
type candidate struct {
	outcome
	// breaks is the line of the rubric that the cause is known to break, if any.
	breaks rule.Name
	// predicts, if not nil, reports whether an input should fail, without running the program.
	predicts func(plain.World) bool
	// shows reports whether a run has the failure. If it is nil the case is not shrunk, as for
	// a timeout, where every attempt would be slow.
	shows func(outcome) bool
	// describe builds the Failure once the search has found the smallest input.
	describe func(*search) Failure
}

func fixedCause(cause string) func(*search) Failure {
	return func(s *search) Failure {
		failure := s.smallest.failure()
		failure.Cause = cause
		return failure
	}
}

// minimizeAll shrinks each candidate, and returns the failures with the shortest input
// first.
func (c *checker) minimizeAll(ctx context.Context, candidates []candidate) (failures []Failure, err error) {
	for i, cand := range candidates {
		c.progress("Shrinking", i, len(candidates))
		failure, err := c.minimize(ctx, cand)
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

func (c *checker) minimize(ctx context.Context, cand candidate) (Failure, error) {
	s := newSearch(ctx, c, cand)
	exhausted := func() bool { return s.halted || s.runs >= ShrinkRuns-shrink.TruncateRuns-runsToDescribe }
	world := shrink.Truncate(cand.world, s.shows)
	world = shrink.World(world, shrink.Test{Fails: s.shows, Exhausted: exhausted})
	world = shrink.Truncate(world, s.shows)
	s.smallest = s.showing[world.Text()]

	failure := cand.describe(s)
	failure.Case, failure.BuiltIn = cand.Name, cand.isBuiltIn
	if cand.breaks != "" {
		failure.Rule = ruleNamed(cand.breaks)
	}
	failure.ShrunkFrom = cand.world.Lines()
	failure.Runs = s.runs
	if cand.breaks == rule.Layout {
		return failure, s.err // the moves have nothing to do with it
	}
	// After a complete Truncate, the last move is the first that goes wrong. If the search
	// stopped early, only the hypothesis can locate that move.
	if !s.halted {
		failure.Explanation = c.explainLastMove(s.smallest.world)
	} else if cand.predicts != nil {
		failure.Explanation = c.explainLastMove(shrink.Truncate(world, cand.predicts))
	}
	return failure, s.err
}

// explainLastMove returns the tracker's explanation of the last move. It returns "" if the
// reference differs from the tracker on this input, as the explanation would then
// contradict the expected output.
func (c *checker) explainLastMove(world plain.World) (last string) {
	byEngine, _ := world.Report(c.reference.RuleVariant) // this input has already run without error
	if expected, _ := c.expected(world); expected == byEngine {
		_, _ = world.Track(c.reference.RuleVariant, func(line string) { last = line })
	}
	return exerciseWords.Replace(last)
}

// exerciseWords rewrites the tracker's explanations in the terms that students know.
var exerciseWords = strings.NewReplacer(" has fallen (", " cannot move (", " falls", " now cannot move", " is revived", " can move again")

// difference describes the first wrong line of the report, and returns its index.
func (o outcome) difference() (string, int) {
	return compare.Describe(compare.Normalize(o.expected), o.report.Text)
}

// failure converts an outcome to a Failure that points at the first wrong value.
func (o outcome) failure() Failure {
	if o.isRight() || o.got.Exit != Finished || len(o.report.Flaws) == 0 {
		return o.failureAt(layout.Place{})
	}
	_, row := o.difference()
	if row >= len(o.report.Offsets) {
		return o.failureAt(layout.Place{Offset: len(o.got.Stdout), Row: row})
	}
	failure := o.failureAt(layout.Place{Offset: o.report.Offsets[row], Row: row})
	if _, badRow := o.report.Flaws[layout.BadRow]; badRow {
		rows := strings.Split(o.report.Text, "\n")
		failure.hint("Whatever its layout, the marked line says `" + rows[min(row, len(rows)-1)] + "`.")
	}
	return failure
}

// failureAt converts an outcome to a Failure that points at the first difference at or
// after place.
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

// search shrinks one candidate, and counts the runs that this takes.
type search struct {
	ctx       context.Context
	checker   *checker
	candidate candidate
	// A smaller input must not be harder than the original: it may not belong to a later
	// problem, or have more warnings.
	problem, warnings int

	tried    map[string]bool    // by input
	showing  map[string]outcome // the tried inputs that show the failure
	smallest outcome
	runs     int
	halted   bool
	err      error
}

func newSearch(ctx context.Context, c *checker, cand candidate) *search {
	return &search{
		ctx:       ctx,
		checker:   c,
		candidate: cand,
		problem:   max(c.Problem, cand.world.Problem()),
		warnings:  len(cand.world.Warnings()),
		tried:     map[string]bool{cand.Input(): true},
		showing:   map[string]outcome{cand.Input(): cand.outcome},
		halted:    c.cancelled || cand.shows == nil,
	}
}

func (s *search) shows(world plain.World) bool {
	if s.halted || s.candidate.predicts != nil && !s.candidate.predicts(world) {
		return false
	}
	input := world.Text()
	// Keep at least one player: without any, most parsing bugs look the same.
	if !s.tried[input] && len(world.Starts) > 0 && world.Problem() <= s.problem && len(world.Warnings()) <= s.warnings {
		s.tried[input] = true
		if o, ran := s.run(world); ran && s.candidate.shows(o) {
			s.showing[input] = o
		}
	}
	_, shows := s.showing[input]
	return shows
}

// run runs the program on an input, unless the search has stopped or the input overflows.
func (s *search) run(world plain.World) (o outcome, ran bool) {
	expected, err := s.checker.expected(world)
	if s.halted || err != nil {
		return outcome{}, false
	}
	s.runs++
	o, err = s.checker.run(s.ctx, Case{world: world})
	if err != nil {
		s.err = s.checker.ignoreCancellation(s.ctx, err)
	}
	s.halted = err != nil || o.got.wasKilled()
	o.expected = expected
	return o, !s.halted
}
