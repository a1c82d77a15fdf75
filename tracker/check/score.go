package check

import "arcade/tracker/check/internal/compare"

// Status is how a case went.
type Status string

// The statuses. An output with WrongForm has all the right values, but also
// prompts, debug lines or the wrong punctuation.
const (
	Passed    Status = "passed"
	WrongForm Status = "form"
	Failed    Status = "failed"
	Skipped   Status = "skipped"
)

// Mark is the status of one case.
type Mark struct {
	Name    string
	Problem int
	Status  Status
	// Scored tells that the case is built in, and so counts towards the score.
	Scored bool
	// Symptom says in a few words what was seen, if the case was run and did not pass.
	Symptom string
}

// Totals counts the built-in cases that first belong to a problem, each once.
type Totals struct {
	Problem                            int
	Passed, WrongForm, Failed, Skipped int
	// Score is from 0 to 100.
	Score float64
}

// Cases is the sum of the counts.
func (t Totals) Cases() int { return t.Passed + t.WrongForm + t.Failed + t.Skipped }

func (c *checker) status(o outcome) Status {
	switch {
	case o.got.Ending != Finished:
		return Failed
	case o.got.Stdout == o.expected, !c.Exact && compare.Same(o.tidy, o.expected):
		return Passed
	case o.isRight():
		return WrongForm
	}
	return Failed
}

// mark gives the result, less the causes and the notes.
func (c *checker) mark() Result {
	result := Result{Reading: Reading(c.standard.Reading), Skipped: len(c.cases) - len(c.outcomes)}
	for i, one := range c.cases {
		mark := Mark{Name: one.Name, Problem: one.Problem(), Status: Skipped, Scored: one.isBuiltIn()}
		if i < len(c.outcomes) {
			o := c.outcomes[i]
			mark.Status = c.status(o)
			if mark.Status != Passed {
				result.Failed++
				mark.Symptom = symptom(o)
			} else if o.got.Stdout != o.expected {
				result.Loose++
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

func totalsOf(problem int, marks []Mark) Totals {
	counts := map[Status]int{}
	for _, mark := range marks {
		if mark.Scored && mark.Problem == problem {
			counts[mark.Status]++
		}
	}
	t := Totals{Problem: problem, Passed: counts[Passed], WrongForm: counts[WrongForm], Failed: counts[Failed], Skipped: counts[Skipped]}
	t.Score = float64(100*t.Passed+90*t.WrongForm) / float64(max(t.Cases(), 1))
	return t
}

func symptom(o outcome) string {
	switch {
	case o.got.Ending == Crashed:
		return "the program crashed"
	case o.got.ranAway():
		return runawayCause(o.got.Ending)
	case o.isRight():
		return "the output is wrong only in form"
	}
	difference, _ := o.difference()
	return difference
}
