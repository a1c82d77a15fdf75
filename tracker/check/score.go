package check

import "arcade/tracker/check/internal/compare"

// Status is how a case went.
type Status string

// The statuses. WrongLayout means that the values are right, but the output has prompts,
// debug lines or wrong punctuation.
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
	// Scored reports whether the case is built in, and so counts towards the score.
	Scored bool
	// Symptom briefly describes a failure.
	Symptom string
}

// Totals counts the built-in cases of one problem.
type Totals struct {
	Problem                              int
	Passed, WrongLayout, Failed, Skipped int
	// Score is from 0 to 100.
	Score float64
}

// Cases is the sum of the counts.
func (t Totals) Cases() int { return t.Passed + t.WrongLayout + t.Failed + t.Skipped }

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

// score returns the result without its failures and notes.
func (c *checker) score() Result {
	result := Result{Variant: c.reference.RuleVariant, Skipped: len(c.cases) - len(c.outcomes)}
	for i, one := range c.cases {
		mark := CaseResult{Name: one.Name, Problem: one.Problem(), Status: Skipped, Scored: one.isBuiltIn()}
		if i < len(c.outcomes) {
			o := c.outcomes[i]
			mark.Status = c.status(o)
			if mark.Status != Passed {
				result.Failed++
				mark.Symptom = symptom(o)
			} else if o.got.Stdout != o.expected {
				result.InexactPasses++
			}
		}
		result.Cases = append(result.Cases, mark)
	}
	result.Passed = len(c.outcomes) - result.Failed

	for problem := 1; problem <= 3; problem++ {
		if totals := totalsOf(problem, result.Cases); totals.Cases() > 0 {
			result.Problems = append(result.Problems, totals)
			result.Score += totals.Score
		}
	}
	result.Score /= float64(max(len(result.Problems), 1))
	return result
}

func totalsOf(problem int, marks []CaseResult) Totals {
	counts := map[Status]int{}
	for _, mark := range marks {
		if mark.Scored && mark.Problem == problem {
			counts[mark.Status]++
		}
	}
	t := Totals{Problem: problem, Passed: counts[Passed], WrongLayout: counts[WrongLayout], Failed: counts[Failed], Skipped: counts[Skipped]}
	t.Score = float64(100*t.Passed+90*t.WrongLayout) / float64(max(t.Cases(), 1))
	return t
}

func symptom(o outcome) string {
	switch {
	case o.got.Exit == Crashed:
		return "the program crashed"
	case o.got.wasKilled():
		return killedCause(o.got.Exit)
	case o.isRight():
		return "the output is wrong only in form"
	}
	difference, _ := o.difference()
	return difference
}
