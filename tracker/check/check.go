// Package check finds the mistakes in someone's tracker program.
//
// It runs the program on many cases, and compares each output with the real
// engine's. If they agree throughout under one reading of the exercise, the
// program passes. If not, it looks for the known mistakes with which a plain
// tracker prints just what the program did (known.go). Where none explains an
// output, it tells what differs and on which move (unknown.go). Each cause comes
// with the smallest world that still shows it (follow.go).
//
// The package starts no process. The program is handed in as a function.
package check

import (
	"context"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/plain"
)

// Program runs the program under test on one input. It is called from several
// goroutines. An error means that it could not be run at all, and ends the check.
type Program func(ctx context.Context, input string) (Run, error)

// Run is what a program did with one input.
type Run struct {
	Ending         Ending
	Stdout, Stderr string
	// Detail says more about a bad ending, such as "exit status 1".
	Detail string
}

// Ending is how a run ended.
type Ending int

// The endings. A program that Hung or Flooded its output had to be stopped.
const (
	Finished Ending = iota
	Crashed
	Hung
	Flooded
)

func (r Run) ranAway() bool { return r.Ending == Hung || r.Ending == Flooded }

// Options says how to check.
type Options struct {
	// Problem is the stage of the exercise. No case is shrunk into a later one.
	Problem int
	// Rule and Order, where they are not nil, pin that part of the reading.
	Rule  *tracker.Rule
	Order *tracker.Order
	// Exact makes white space and line ends count.
	Exact bool
	// Workers is how many runs may go on at once.
	Workers int
	// Progress, if not nil, hears how far each stage of the work is.
	Progress func(stage string, done, total int)
}

// Result is the verdict on a program.
type Result struct {
	// Skipped cases were not run, because the program had to be stopped twice.
	Passed, Failed, Skipped int
	// Loose counts the passed cases that differ in white space or line ends.
	Loose int
	// Reading is the one that fits the program best, within what was pinned.
	Reading Reading
	// Failures has each cause once, with the simplest first.
	Failures []Failure
}

// Failure is one cause, and a world that shows it.
type Failure struct {
	// Case is where the world came from, before it was shrunk.
	Case  string
	Cause string
	// Unexplained tells that the output fits no known mistake, so that Cause is
	// only what differs. Rule is then the one that the case tests, if that is known.
	Unexplained bool
	Rule        string
	// Also lists other causes that show in the same output.
	Also []string

	Input, Expected string
	Got             Run
	// InExpected and InGot are the offsets of the first difference.
	InExpected, InGot int
	// Explanation tells the move at which the program parts from the rules, if one is known.
	Explanation string
	// ShrunkFrom is how many lines the case had, and Runs what it took to shrink it.
	ShrunkFrom, Runs int
}

// outcome is a case that has been run.
type outcome struct {
	Case
	got      Run
	expected string
}

// checker is one check in progress.
type checker struct {
	Options
	program  Program
	outcomes []outcome
	stopped  bool // no more runs may be made
	reading  plain.Reading
}

// Check runs a program on the cases, and finds the causes of those that fail. For
// a program that always does the same, the result does not depend on the workers.
func Check(ctx context.Context, cases []Case, program Program, options Options) (Result, error) {
	c := &checker{Options: options, program: program}
	if err := c.runCases(ctx, cases); err != nil {
		return Result{}, err
	}
	theory, err := c.settleReading()
	if err != nil {
		return Result{}, err
	}

	result := Result{Reading: Reading(c.reading), Skipped: len(cases) - len(c.outcomes)}
	var failed []outcome
	for _, o := range c.outcomes {
		if !c.passes(o.got, o.expected) {
			failed = append(failed, o)
		} else if o.got.Stdout != o.expected {
			result.Loose++
		}
	}
	result.Failed = len(failed)
	result.Passed = len(c.outcomes) - len(failed)

	slices.SortStableFunc(failed, func(a, b outcome) int { return a.world.Lines() - b.world.Lines() })
	leads := c.knownLeads(theory, failed)
	if len(leads) == 0 {
		theory = flawless(c.reading)
	}
	leads = append(leads, c.unknownLeads(theory, failed, len(leads) > 0)...)

	result.Failures, err = c.followAll(ctx, leads)
	return result, err
}

func (c *checker) runCases(ctx context.Context, cases []Case) error {
	const mostRunaways = 2
	runaways := 0
	run := func(ctx context.Context, i int) (Run, error) { return c.program(ctx, cases[i].Input()) }
	return inOrder(ctx, len(cases), c.Workers, run, func(i int, got Run) bool {
		c.outcomes = append(c.outcomes, outcome{Case: cases[i], got: got})
		c.report("Checking", i+1, len(cases))
		if got.ranAway() {
			runaways++
		}
		c.stopped = runaways == mostRunaways
		return !c.stopped
	})
}

func (c *checker) report(stage string, done, total int) {
	if c.Progress != nil {
		c.Progress(stage, done, total)
	}
}

func (c *checker) passes(got Run, expected string) bool {
	if c.Exact && got.Stdout != expected {
		return false
	}
	return says(got, expected)
}

// says reports whether a run finished and printed a report, white space aside.
func says(got Run, report string) bool {
	return got.Ending == Finished && compare.Same(got.Stdout, report)
}
