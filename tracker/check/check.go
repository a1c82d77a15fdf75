// Package check finds the mistakes in someone's tracker program, and marks it.
//
// It runs the program on many cases (run.go), and compares each output with the
// real engine's. If they agree throughout under one reading of the exercise
// (reading.go), the program passes. If not, it names the known mistakes with which
// a plain tracker prints all that the program did (known.go). If there are none, it
// tells one symptom (unknown.go). Crashes and faults of form are told apart from
// those (crash.go, form.go). Each cause comes with the smallest world that still
// shows it (follow.go), and the whole with a score (score.go).
//
// The package starts no process. The program is handed in as a function.
package check

import (
	"context"
	"errors"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/suspect"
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
	// Caveat is something amiss with the command itself, and its cure. It is told
	// if the program gets nowhere.
	Caveat string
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
	// Exact makes white space and line ends count, and allows only the tracker's own
	// way with several charms on a cell.
	Exact bool
	// Workers is how many runs may go on at once.
	Workers int
	// Progress, if not nil, hears how far each stage of the work is.
	Progress func(stage string, done, total int)
}

// Result is the verdict on a program.
type Result struct {
	// Failed includes the cases that are wrong only in form. Skipped ones were not
	// run, and a note says why.
	Passed, Failed, Skipped int
	// Loose counts the passed cases that differ in white space or line ends.
	Loose int
	// Reading is the one that fits the program best, within what was pinned.
	Reading Reading
	// Failures has each cause once, with the simplest first.
	Failures []Failure
	// Notes tell what was forgiven, and what kept the check from its usual course.
	Notes []string

	// Cases has every case in order, and Problems the totals of the built-in ones.
	Cases    []Mark
	Problems []Totals
	// Score is from 0 to 100: the mean of the problems' scores.
	Score float64
}

// Failure is one cause, and a world that shows it.
type Failure struct {
	// Case is where the world came from, before it was shrunk.
	Case  string
	Cause string
	// Unexplained tells that no known mistakes explain all that the program printed, so
	// that Cause is only what differs. Rule is then the one that the case tests, if that is known.
	Unexplained bool
	Rule        string
	// Also lists other causes that show in the same output.
	Also []string
	// Hints are sentences on what else was seen, or on the cure.
	Hints []string

	Input, Expected string
	Got             Run
	// InExpected and InGot are the offsets of the first difference.
	InExpected, InGot int
	// ErrorLine is the line of Got.Stderr that names the error.
	ErrorLine string
	// Explanation tells the move at which the program parts from the rules, if one is known.
	Explanation string
	// ShrunkFrom is how many lines the case had, and Runs what it took to shrink it.
	ShrunkFrom, Runs int
}

// ErrTimeUp is a cause with which to end the context of Check. It then makes no more
// runs, and gives the result so far. The cases that are left count as skipped.
var ErrTimeUp = errors.New("the time for the check is up")

// checker is one check in progress.
type checker struct {
	Options
	program  Program
	cases    []Case
	outcomes []outcome // of the first so many cases
	notes    []string

	falseAlarms int  // time-outs that a second run took back
	keptBytes   int  // of all the outputs
	stopped     bool // no more runs may be made

	// standard is the reading to which the program is held. Its only "mistakes" are
	// another way with piles.
	standard suspect.Theory
	// theory comes closest to the program. It is proven if it prints all that the program did.
	theory suspect.Theory
	proven bool
}

// Check runs a program on the cases, and finds the causes of those that fail. For
// a program that always does the same, the result does not depend on the workers.
func Check(ctx context.Context, cases []Case, program Program, options Options) (Result, error) {
	c := &checker{Options: options, program: program, cases: cases}
	if err := c.runCases(ctx); err != nil {
		return Result{}, err
	}
	result := c.mark()

	failed := slices.DeleteFunc(slices.Clone(c.outcomes), func(o outcome) bool { return c.status(o) == Passed })
	slices.SortStableFunc(failed, func(a, b outcome) int { return a.size() - b.size() })
	var leads []lead
	if c.getsNowhere() {
		leads = []lead{c.nowhereLead()}
	} else {
		wrongOutput := c.knownLeads(failed)
		if len(wrongOutput) == 0 {
			wrongOutput = c.symptomLeads(failed)
		}
		leads = slices.Concat(c.formLeads(failed), wrongOutput, c.endingLeads(failed))
	}

	var err error
	result.Failures, err = c.followAll(ctx, leads)
	result.Notes = append(c.notes, c.forgivenNotes(result.Loose)...)
	return result, err
}

func (c *checker) report(stage string, done, total int) {
	if c.Progress != nil {
		c.Progress(stage, done, total)
	}
}
