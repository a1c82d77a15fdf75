package check

import (
	"fmt"
	"slices"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/layout"
)

var flawCauses = [layout.Flaws]struct{ cause, cure string }{
	layout.Prompt:    {"the program prints prompts, which are no part of the report", "Nobody types the input, so read it without asking."},
	layout.DebugLine: {"the program prints lines that are no part of the report, such as debug lines", "Take them out, or print them to standard error."},
	layout.BlankLine: {"the program prints blank lines, which are no part of the report", ""},
	layout.BadRow:    {"a line is not laid out as the report's lines are", "They look like `Ida (2,1) 106` and `+ K (1,0) 8 Kite`, each on a line of its own."},
}

// formLeads gives a lead for each flaw of form. What looks like a flaw in a wrong
// output may be a part of what is wrong. So it must show in an output with the
// right values, or else in most outputs.
func (c *checker) formLeads(failed []outcome) (leads []lead) {
	for flaw := range layout.Flaws {
		has := func(o outcome) bool {
			_, found := o.said.Flaws[flaw]
			return found && o.got.Ending == Finished
		}
		hasOnly := func(o outcome) bool { return has(o) && o.isRight() }
		flawed := slices.DeleteFunc(slices.Clone(failed), func(o outcome) bool { return !has(o) })
		if i := slices.IndexFunc(flawed, hasOnly); i >= 0 {
			leads = append(leads, lead{outcome: flawed[i], shows: hasOnly, describe: describeFlaw(flaw)})
		} else if 2*len(flawed) > len(c.outcomes) {
			leads = append(leads, lead{outcome: flawed[0], shows: has, describe: describeFlaw(flaw)})
		}
	}

	isLoose := func(o outcome) bool { return c.status(o) == WrongForm && len(o.said.Flaws) == 0 }
	if i := slices.IndexFunc(failed, isLoose); i >= 0 {
		describe := always("the output differs in white space or line ends, which --exact does not allow")
		leads = append(leads, lead{outcome: failed[i], shows: isLoose, describe: describe})
	}
	return leads
}

func describeFlaw(flaw layout.Flaw) func(*search) Failure {
	return func(s *search) Failure {
		failure := s.smallest.failureAt(s.smallest.said.Flaws[flaw])
		failure.Cause = flawCauses[flaw].cause
		failure.hint(flawCauses[flaw].cure)
		return failure
	}
}

// forgivenNotes tell what --exact would not have let pass.
func (c *checker) forgivenNotes(loose int) (notes []string) {
	if mistakes := c.standard.Mistakes(); len(mistakes) > 0 {
		var ways []string
		for _, mistake := range mistakes {
			ways = append(ways, mistake.Cause())
		}
		notes = append(notes, "the exercise does not say what happens with several charms on a cell, so the check allowed what --exact would fail: "+strings.Join(ways, ", and "))
	}
	for _, o := range c.outcomes {
		if c.status(o) != Passed || o.got.Stdout == o.expected {
			continue
		}
		inExpected, inGot := compare.FirstDifference(o.expected, o.got.Stdout)
		return append(notes, fmt.Sprintf("in %s the output differs in white space or line ends, which --exact would fail: %s has %q for %q",
			count(loose, "case"), o.Name, lineAround(o.got.Stdout, inGot), lineAround(o.expected, inExpected)))
	}
	return notes
}

// lineAround is the line of an offset with its line end, or the part of it that is
// near. At the start of a line, the one before is shown too.
func lineAround(text string, offset int) string {
	const near = 40
	start := strings.LastIndexByte(text[:max(offset-1, 0)], '\n') + 1
	end := len(text)
	if length := strings.IndexByte(text[offset:], '\n'); length >= 0 {
		end = offset + length + 1
	}
	return text[max(start, offset-near):min(end, offset+near)]
}
