package check

import (
	"slices"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/trace"
)

// firstFew is how many built-in cases it takes to see files with and without charms,
// with and without moves, and with one player and several.
const firstFew = 7

// getsNowhere reports whether the first few runs all failed in just the same way,
// although their inputs differ. The program then has one fault, and more runs would
// show no other.
func (c *checker) getsNowhere() bool {
	if len(c.outcomes) != firstFew {
		return false
	}
	first := c.outcomes[0]
	differs := func(o outcome) bool {
		sameError := o.got.Ending == Finished || o.errorLine == first.errorLine && o.got.Detail == first.got.Detail
		return !o.isBuiltIn() || o.isRight() || o.got.Ending != first.got.Ending || o.checksum != first.checksum || !sameError
	}
	return !slices.ContainsFunc(c.outcomes, differs)
}

func (c *checker) nowhereLead() lead {
	o := c.outcomes[0]
	failure := o.failure()
	why, cure := trace.FailedStart(o.got.Stderr)
	switch {
	case o.got.Caveat != "":
		failure.Cause = "the program does not run as it should: " + o.got.Caveat
	case o.got.Ending == Crashed && why != "":
		failure.Cause = "the program never started: " + why
		failure.hint(cure)
	case o.got.Ending == Crashed:
		return lead{outcome: o, shows: func(other outcome) bool { return endingOf(other) == endingOf(o) }, describe: c.describeCrash}
	case o.tidy != "":
		failure.Cause = "the program printed the same for every input, and it is not the report"
		failure.hint("It must read the file from standard input, and print the report on it.")
	case strings.Contains(compare.Tidy(o.got.Stderr), o.expected):
		failure.Cause = "the program printed the report to standard error, not to standard output"
	default:
		failure.Cause = "the program printed nothing"
		failure.hint("It must print the report to standard output. See that the code which prints is reached, and that what it buffers is flushed.")
	}
	return lead{outcome: o, describe: func(*search) Failure { return failure }}
}
