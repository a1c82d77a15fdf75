package check

import (
	"slices"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/stacktrace"
)

// smokeCases is the number of cases to run before giving up on a program that fails them
// all in the same way.
const smokeCases = 7

// failsEveryCase reports whether the first runs all failed identically although their
// inputs differ. More runs would then reveal nothing new.
func (c *checker) failsEveryCase() bool {
	if len(c.outcomes) != smokeCases {
		return false
	}
	first := c.outcomes[0]
	differs := func(o outcome) bool {
		sameError := o.got.Exit == Finished || o.errorLine == first.errorLine && o.got.Detail == first.got.Detail
		return !o.isBuiltIn() || o.isRight() || o.got.Exit != first.got.Exit || o.checksum != first.checksum || !sameError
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
		failure.hint("It must read the file from standard input, and print the report on it.")
	case strings.Contains(compare.Normalize(o.got.Stderr), o.expected):
		failure.Cause = "the program printed the report to standard error, not to standard output"
	default:
		failure.Cause = "the program printed nothing"
		failure.hint("It must print the report to standard output. See that the code which prints is reached, and that what it buffers is flushed.")
	}
	return candidate{outcome: o, describe: func(*search) Failure { return failure }}
}
