package check

import (
	"fmt"
	"slices"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/layout"
	"arcade/tracker/check/internal/rule"
)

var flawCauses = [layout.NumFlaws]struct{ cause, advice string }{
	layout.Prompt:      {"the program prints prompts, which are not part of the report", "Nobody types the input, so read it without asking."},
	layout.DebugLine:   {"the program prints text that is not part of the report, such as debug lines", "Remove it, or print it to standard error."},
	layout.ControlCode: {"the program prints terminal control codes, which are not part of the report", "Do not clear the screen or use colours."},
	layout.BlankLine:   {"the program prints blank lines, which are not part of the report", ""},
	layout.BadRow:      {"a line does not have the layout of the report", "Its lines look like `Ida (2,1) 106` and `+ K (1,0) 8 Kite`, each on a line of its own."},
}

const whiteSpaceCause = "the output differs in white space or line ends, which --exact does not allow"

// layoutCause describes the first kind of layout error in an output with the right values.
func layoutCause(o outcome) string {
	for flaw := range layout.NumFlaws {
		if _, found := o.report.Flaws[flaw]; found {
			return flawCauses[flaw].cause
		}
	}
	return whiteSpaceCause
}

// layoutCandidates returns a candidate for each kind of layout error. In an output with
// wrong values, an apparent layout error may be a side effect of another bug. So it is
// reported only if it occurs in an otherwise correct output, or in most outputs.
func (c *checker) layoutCandidates(failed []outcome) (candidates []candidate) {
	for flaw := range layout.NumFlaws {
		has := func(o outcome) bool {
			_, found := o.report.Flaws[flaw]
			return found && o.got.Exit == Finished
		}
		hasOnly := func(o outcome) bool { return has(o) && o.isRight() }
		flawed := slices.DeleteFunc(slices.Clone(failed), func(o outcome) bool { return !has(o) })
		if i := slices.IndexFunc(flawed, hasOnly); i >= 0 {
			candidates = append(candidates, candidate{breaks: rule.Layout, outcome: flawed[i], shows: hasOnly, describe: describeFlaw(flaw)})
		} else if 2*len(flawed) > len(c.outcomes) {
			candidates = append(candidates, candidate{breaks: rule.Layout, outcome: flawed[0], shows: has, describe: describeFlaw(flaw)})
		}
	}

	differsInSpace := func(o outcome) bool { return c.status(o) == WrongLayout && len(o.report.Flaws) == 0 }
	if i := slices.IndexFunc(failed, differsInSpace); i >= 0 {
		describe := fixedCause(whiteSpaceCause)
		candidates = append(candidates, candidate{breaks: rule.Layout, outcome: failed[i], shows: differsInSpace, describe: describe})
	}
	return candidates
}

func describeFlaw(flaw layout.Flaw) func(*search) Failure {
	return func(s *search) Failure {
		failure := s.smallest.failureAt(s.smallest.report.Flaws[flaw])
		failure.Cause = flawCauses[flaw].cause
		failure.hint(flawCauses[flaw].advice)
		return failure
	}
}

// toleranceNotes lists the differences that --exact would have rejected.
func (c *checker) toleranceNotes(loose int) (notes []string) {
	var piles []string
	for _, mistake := range c.reference.Mistakes() {
		if mistake.IsAboutZeroMove() {
			notes = append(notes, "in this program "+mistake.Cause()+"; the exercise allows that, but --exact would not")
		} else {
			piles = append(piles, mistake.Cause())
		}
	}
	if len(piles) > 0 {
		notes = append(notes, "the exercise does not say what happens with several charms on a cell, so the check allowed what --exact would fail: "+strings.Join(piles, ", and "))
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

// lineAround returns up to 40 bytes on each side of offset, within its line. At the start
// of a line, it includes the previous one.
func lineAround(text string, offset int) string {
	const near = 40
	start := strings.LastIndexByte(text[:max(offset-1, 0)], '\n') + 1
	end := len(text)
	if length := strings.IndexByte(text[offset:], '\n'); length >= 0 {
		end = offset + length + 1
	}
	return text[max(start, offset-near):min(end, offset+near)]
}
