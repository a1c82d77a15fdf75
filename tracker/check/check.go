// Package check finds the mistakes in someone's tracker program, and marks it.
//
// It runs the program on many cases (run.go) and compares each output with the tracker's.
// The program passes if they all agree under one variant of the rules (variant.go).
// Otherwise the package looks for a set of known mistakes that reproduces every output
// (mistakes.go), and falls back on describing one symptom (symptom.go). Crashes and layout
// errors are reported separately (crash.go, layout.go). Each cause comes with the smallest
// input that still shows it (minimize.go). The score comes from a rubric of
// named rules (rubric.go).
//
// The package starts no processes: the caller passes the program as a function.
package check

import (
	"context"
	"errors"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/diagnosis"
)

// Program runs the program under test on one input. It is called from several
// goroutines. An error means that it could not be run at all, and ends the check.
type Program func(ctx context.Context, input string) (Run, error)

// Run is what a program did with one input.
type Run struct {
	Exit           ExitKind
	Stdout, Stderr string
	// Detail describes an abnormal exit, such as "exit status 1".
	Detail string
	// Warning describes a likely problem with the command itself, and how to fix it. It is
	// shown only if the program fails every case in the same way.
	Warning string
	// ExitCode is the exit code of a run that Crashed, or -1 if a signal ended it.
	ExitCode int
	// Seconds is how long the run took.
	Seconds float64
}

// ExitKind says how a run ended.
type ExitKind int

// The ways a run can end. After TimedOut and TooMuchOutput, the program was killed.
const (
	Finished ExitKind = iota
	Crashed
	TimedOut
	TooMuchOutput
)

func (r Run) wasKilled() bool { return r.Exit == TimedOut || r.Exit == TooMuchOutput }

// Options says how to check.
type Options struct {
	// Problem is the last problem to check. Shrinking never turns an input into one for a
	// later problem.
	Problem int
	// Rule and Order, if not nil, are required. Otherwise any valid choice passes.
	Rule  *tracker.Rule
	Order *tracker.Order
	// Exact makes white space and line endings significant, and rejects the other valid ways
	// to handle several charms on one cell and a move of 0 0.
	Exact bool
	// Workers is the number of runs in parallel.
	Workers int
	// Progress, if not nil, is called as each stage of the check advances.
	Progress func(stage string, done, total int)
}

// checker is one check in progress.
type checker struct {
	Options
	program  Program
	cases    []Case
	pending  []Case    // not yet run or skipped
	outcomes []outcome // one for each case run so far, in order
	notes    []string

	falseTimeouts int  // timeouts that did not recur on a retry
	storedBytes   int  // total size of the stored outputs
	cancelled     bool // the context has ended

	// reference produces the expected outputs. Its only "mistakes" are valid interpretations
	// of the exercise.
	reference diagnosis.Hypothesis
	// hypothesis is the closest model of the program. It is confirmed if it reproduces every
	// output.
	hypothesis diagnosis.Hypothesis
	confirmed  bool
}

// Check runs a program on cases from Cases, scores it, and finds the causes of any
// failures. For a deterministic program, the result does not depend on the number of
// workers. If the context ends before the score is known, the result is Unfinished.
func Check(ctx context.Context, cases []Case, program Program, options Options) (Result, error) {
	cases = slices.Clone(cases)
	for i := range cases {
		cases[i].index = i
	}
	c := &checker{Options: options, program: program, cases: cases, pending: slices.Clone(cases)}
	if err := c.runCases(ctx); err != nil {
		return Result{}, err
	}
	candidates := c.candidates()
	result := c.countCases()
	if c.cancelled {
		result.State, result.Reason = Unfinished, WhyStopped(ctx)
	}
	result.score(c.grade(candidates))

	var err error
	result.Failures, err = c.minimizeAll(ctx, candidates)
	result.Notes = slices.Concat(c.notes, c.toleranceNotes(result.InexactPasses))
	return result, err
}

// WhyStopped returns the Reason for a check whose context has ended.
func WhyStopped(ctx context.Context) string {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return "the deadline came before the check had finished"
	}
	return "the check was interrupted"
}

// candidates picks one failed case for each cause.
func (c *checker) candidates() []candidate {
	if c.failsEveryCase() {
		return []candidate{c.totalFailure()}
	}
	failed := slices.DeleteFunc(slices.Clone(c.outcomes), func(o outcome) bool { return c.status(o) == Passed })
	slices.SortStableFunc(failed, func(a, b outcome) int { return a.size() - b.size() })
	wrongValues := c.mistakeCandidates(failed)
	if len(wrongValues) == 0 {
		wrongValues = c.symptomCandidates(failed)
	}
	return slices.Concat(c.layoutCandidates(failed), wrongValues, c.crashCandidates(failed))
}

func (c *checker) progress(stage string, done, total int) {
	if c.Progress != nil {
		c.Progress(stage, done, total)
	}
}
