package check

import (
	"slices"
	"strings"

	"arcade/tracker/check/internal/compare"
)

// Result is the outcome of a check.
type Result struct {
	State State
	// Reason says in one line why the state is not Checked.
	Reason string
	// BuildOutput is the compiler's message, if the program DoesNotBuild.
	BuildOutput string

	// Score is from 0 to 100. It means nothing unless HasScore is true.
	Score    float64
	Rubric   []RuleResult
	Problems []Totals

	// Failed includes cases with only layout errors. Skipped cases were not run.
	Passed, Failed, Skipped int
	// InexactPasses counts the passed cases that differ in white space or line endings.
	InexactPasses int
	Cases         []CaseResult

	// Variant is the allowed variant of the rules that best matches the program.
	Variant RuleVariant
	// Failures has each cause once, with the simplest first.
	Failures []Failure
	// Notes list the differences that were tolerated, and why any cases were skipped.
	Notes []string
}

// State says how far a check got.
type State string

// The states. DoesNotBuild and NoProgram score 0. Unfinished is not the program's fault, so
// it has no score.
const (
	Checked      State = "checked"
	DoesNotBuild State = "does not build"
	NoProgram    State = "no program"
	Unfinished   State = "unfinished"
)

// HasScore reports whether the scores of the result are real marks.
func (r Result) HasScore() bool { return r.State != Unfinished }

// Cause says in one line why the program did not pass. It is empty if it did.
func (r Result) Cause() string {
	if r.State != Checked {
		return r.Reason
	}
	var causes []string
	for _, failure := range r.Failures {
		causes = append(causes, failure.Cause)
	}
	return strings.Join(causes, "; ")
}

// NotRun returns the result for a program that could not be run on any of the cases.
func NotRun(cases []Case, state State, reason string) Result {
	c := &checker{cases: cases, cancelled: state == Unfinished}
	result := c.countCases()
	result.State, result.Reason = state, reason
	result.score(c.grade(nil))
	return result
}

// Failure is one cause of failed cases, with an input that shows it.
type Failure struct {
	// Case names the case that Input was shrunk from.
	Case    string
	BuiltIn bool
	Cause   string
	// Rule is the line of the rubric that the cause breaks. It is the zero Rule for a
	// crash or a symptom, which could come from any.
	Rule Rule
	// Unexplained means that no set of known mistakes reproduces the program's output, so
	// Cause describes only a symptom.
	Unexplained bool
	// WrongState means that the program got the moves wrong, and not just the printing, so
	// a replay of Input shows what should have happened.
	WrongState bool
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
	// Explanation says what should have happened on the first move that went wrong, if that
	// is known.
	Explanation string
	// ShrunkFrom is the number of lines in the original case, and Runs the number of runs
	// spent on shrinking it.
	ShrunkFrom, Runs int
}

// Status is how a case or a rule went.
type Status string

// The statuses. WrongLayout means that a case's values are right, but the output has
// prompts, debug lines or wrong punctuation.
const (
	Passed      Status = "passed"
	WrongLayout Status = "form"
	Failed      Status = "failed"
	Skipped     Status = "skipped"
)

// CaseResult is the status of one case.
type CaseResult struct {
	Name    string
	Problem int
	Status  Status
	BuiltIn bool
	Seconds float64
	// Failure is set if the case was run and did not pass. Its input is not shrunk.
	Failure *Failure
}

// Totals has the score of one problem, and counts its built-in cases.
type Totals struct {
	Problem                              int
	Passed, WrongLayout, Failed, Skipped int
	// Score is the percentage of the problem's rules that passed.
	Score float64
}

func (c *checker) status(o outcome) Status {
	switch {
	case o.got.Exit != Finished:
		return Failed
	case o.got.Stdout == o.expected, !c.Exact && compare.Same(o.normalized, o.expected):
		return Passed
	case o.isRight():
		return WrongLayout
	}
	return Failed
}

// countCases returns a result with the status of each case, and their totals.
func (c *checker) countCases() Result {
	result := Result{State: Checked, Variant: c.reference.RuleVariant, Skipped: len(c.cases) - len(c.outcomes)}
	for _, one := range c.cases {
		result.Cases = append(result.Cases, CaseResult{Name: one.Name, Problem: one.problem, Status: Skipped, BuiltIn: one.isBuiltIn})
	}
	for _, o := range c.outcomes {
		r := &result.Cases[o.index]
		r.Status, r.Seconds = c.status(o), o.got.Seconds
		if r.Status != Passed {
			result.Failed++
			failure := o.failure()
			failure.Case, failure.BuiltIn, failure.Cause = o.Name, o.isBuiltIn, c.causeOf(o)
			r.Failure = &failure
			continue
		}
		result.Passed++
		if o.got.Stdout != o.expected {
			result.InexactPasses++
		}
	}
	for problem := 1; problem <= c.lastProblem(); problem++ {
		counts := map[Status]int{}
		for _, r := range result.Cases {
			if r.BuiltIn && r.Problem == problem {
				counts[r.Status]++
			}
		}
		totals := Totals{Problem: problem, Passed: counts[Passed], WrongLayout: counts[WrongLayout], Failed: counts[Failed], Skipped: counts[Skipped]}
		result.Problems = append(result.Problems, totals)
	}
	return result
}

// lastProblem is the last problem that has built-in cases in this check.
func (c *checker) lastProblem() int {
	for _, one := range slices.Backward(c.cases) {
		if one.isBuiltIn {
			return one.problem
		}
	}
	return 0
}

// causeOf says why one case failed, without running the program again.
func (c *checker) causeOf(o outcome) string {
	switch {
	case o.got.Exit == Crashed && o.errorClass != "":
		return "the program crashed with " + o.errorClass
	case o.got.Exit == Crashed:
		return "the program crashed"
	case o.got.wasKilled():
		return killedCause(o.got.Exit)
	case o.isRight():
		return layoutCause(o)
	}
	if causes := c.mistakesIn(o.world); len(causes) > 0 {
		return strings.Join(causes, "; ")
	}
	difference, _ := o.difference()
	return difference
}
