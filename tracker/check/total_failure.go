package check

import (
	"slices"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/stacktrace"
)

// smokeCases is the number of cases to run in each problem before giving up on a program
// that fails them all in the same way.
const smokeCases = 7

// failsEveryCase reports whether all runs so far failed identically although their inputs
// differ. More runs of the same problem would then reveal nothing new.
func (c *checker) failsEveryCase() bool {
	if len(c.outcomes) < smokeCases {
		return false
	}
	first := c.outcomes[0]
	differs := func(o outcome) bool {
		sameError := o.got.Exit == Finished || o.errorLine == first.errorLine && o.got.Detail == first.got.Detail
		// Printing nothing is right for the input with no players, but only by chance.
		isRight := o.isRight() && o.expected != ""
		return !o.isBuiltIn || o.got.wasKilled() || isRight || o.got.Exit != first.got.Exit || o.checksum != first.checksum || !sameError
	}
	return !slices.ContainsFunc(c.outcomes, differs)
}

func (c *checker) totalFailure() candidate {
	o := c.outcomes[0]
	failure := o.failure()
	why, advice := stacktrace.FailedStart(o.got.Stderr)
	switch {
	case o.got.Warning != "":
		failure.Cause = "the program does not run as it should: " + o.got.Warning
	case o.got.Exit == Crashed && why != "":
		failure.Cause = "the program never started: " + why
		failure.hint(advice)
	case o.got.Exit == Crashed:
		return candidate{outcome: o, shows: func(other outcome) bool { return signatureOf(other) == signatureOf(o) }, describe: c.describeCrash}
	case o.normalized != "":
		failure.Cause = "the program printed the same for every input, and it is not the report"
		failure.hint("It must read the file from standard input, and print the report for that file.")
	case strings.Contains(compare.Normalize(o.got.Stderr), o.expected):
		failure.Cause = "the program printed the report to standard error, not to standard output"
	default:
		failure.Cause = "the program printed nothing"
		failure.hint("It must print the report to standard output. Make sure that the printing code is reached, and that buffered output is flushed.")
	}
	return candidate{outcome: o, describe: func(*search) Failure { return failure }}
}
