// Package check finds the mistakes in someone's tracker program, and marks it.
//
// It runs the program on many cases (run.go) and compares each output with the tracker's.
// The program passes if they all agree under one variant of the rules (variant.go).
// Otherwise the package looks for a set of known mistakes that reproduces every output
// (mistakes.go), and falls back on describing one symptom (symptom.go). Crashes and layout
// errors are reported separately (crash.go, layout.go). Each cause comes with the smallest
// input that still shows it (minimize.go).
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
	// Exact makes white space and line endings significant, and accepts only the tracker's own
	// handling of several charms on one cell.
	Exact bool
	// Workers is the number of runs in parallel.
	Workers int
	// Progress, if not nil, is called as each stage of the check advances.
	Progress func(stage string, done, total int)
}

// Result is the outcome of a check.
type Result struct {
	// Failed includes cases with only layout errors. Skipped cases were not run, and a note
	// says why.
	Passed, Failed, Skipped int
	// InexactPasses counts the passed cases that differ in white space or line endings.
	InexactPasses int
	// Variant is the allowed variant of the rules that best matches the program.
	Variant RuleVariant
	// Failures has each cause once, with the simplest first.
	Failures []Failure
	// Notes list the differences that were tolerated, and why any cases were skipped.
	Notes []string

	// Cases has every case in order, and Problems the totals of the built-in ones.
	Cases    []CaseResult
	Problems []Totals
	// Score is from 0 to 100: the mean of the problems' scores.
	Score float64
}

// Failure is one cause of failed cases, with an input that shows it.
type Failure struct {
	// Case names the case that Input was shrunk from.
	Case  string
	Cause string
	// Unexplained means that no set of known mistakes reproduces the program's output, so
	// Cause describes only a symptom.
	Unexplained bool
	// Also lists other causes that show in the same output.
	Also []string
	// Hints are sentences with more detail, or advice on the fix.
	Hints []string

	Input, Expected string
	Got             Run
	// InExpected and InGot are the offsets of the first difference.
	InExpected, InGot int
	// ErrorLine is the line of Got.Stderr that names the error.
	ErrorLine string
	// Explanation says what should have happened on the first move that went wrong, if that is
	// known.
	Explanation string
	// ShrunkFrom is the number of lines in the original case, and Runs the number of runs
	// spent on shrinking it.
	ShrunkFrom, Runs int
}

// ErrDeadline is the cause with which to cancel the context of Check when time runs out.
// Check then returns the result so far, and counts the remaining cases as skipped.
var ErrDeadline = errors.New("the time for the check is up")

// checker is one check in progress.
type checker struct {
	Options
	program  Program
	cases    []Case
	outcomes []outcome // one for each case run so far
	notes    []string

	falseTimeouts int  // timeouts that did not recur on a retry
	storedBytes   int  // total size of the stored outputs
	stopped       bool // no more runs may be made

	// reference produces the expected outputs. Its only "mistakes" are accepted ways to handle
	// several charms on a cell.
	reference diagnosis.Hypothesis
	// hypothesis is the closest model of the program. It is confirmed if it reproduces every
	// output.
	hypothesis diagnosis.Hypothesis
	confirmed  bool
}

// Check runs a program on the cases and finds the causes of any failures. For a
// deterministic program, the result does not depend on the number of workers.
func Check(ctx context.Context, cases []Case, program Program, options Options) (Result, error) {
	c := &checker{Options: options, program: program, cases: cases}
	if err := c.runCases(ctx); err != nil {
		return Result{}, err
	}
	result := c.score()

	failed := slices.DeleteFunc(slices.Clone(c.outcomes), func(o outcome) bool { return c.status(o) == Passed })
	slices.SortStableFunc(failed, func(a, b outcome) int { return a.size() - b.size() })
	var candidates []candidate
	if c.failsEveryCase() {
		candidates = []candidate{c.totalFailure()}
	} else {
		wrongOutput := c.mistakeCandidates(failed)
		if len(wrongOutput) == 0 {
			wrongOutput = c.symptomCandidates(failed)
		}
		candidates = slices.Concat(c.layoutCandidates(failed), wrongOutput, c.crashCandidates(failed))
	}

	var err error
	result.Failures, err = c.minimizeAll(ctx, candidates)
	result.Notes = append(c.notes, c.toleranceNotes(result.InexactPasses)...)
	return result, err
}

func (c *checker) progress(stage string, done, total int) {
	if c.Progress != nil {
		c.Progress(stage, done, total)
	}
}
