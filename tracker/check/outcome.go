package check

import (
	"hash/crc32"
	"math"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/layout"
	"arcade/tracker/check/internal/stacktrace"
)

// outcome is a case that has been run.
type outcome struct {
	Case
	got Run
	// normalized is the output with its white space normalized, and report is the report found
	// in it.
	normalized string
	report     layout.Report
	// checksum covers all of normalized, which limitMemory may truncate later.
	checksum uint32
	// errorLine is from standard error, and errorClass is a name in it such as IndexError.
	errorLine, errorClass string

	defaultReport string // the correct report under the default variant; empty if it overflows
	expected      string // the correct report under checker.reference
}

// newOutcome parses the output of a run.
func newOutcome(c Case, got Run) outcome {
	o := outcome{Case: c, got: got, normalized: compare.Normalize(got.Stdout)}
	o.checksum = crc32.ChecksumIEEE([]byte(o.normalized))
	o.defaultReport, _ = c.world.Report(RuleVariant{}) // an overflow is reported once the variant is chosen
	o.expected = o.defaultReport
	o.report.Text = o.normalized
	if o.normalized != compare.Normalize(o.defaultReport) {
		o.report = layout.Parse(got.Stdout, c.world, strings.Count(o.defaultReport, "\n"))
	}
	o.errorLine, o.errorClass = stacktrace.Error(got.Stderr)
	return o
}

// reports tells whether the run finished and printed this report, ignoring layout.
func (o outcome) reports(report string) bool {
	return o.got.Exit == Finished && compare.Same(o.report.Text, report)
}

func (o outcome) isRight() bool { return o.reports(o.expected) }

// isWrong reports whether the run finished but printed wrong values.
func (o outcome) isWrong() bool { return o.got.Exit == Finished && !o.isRight() }

// size orders cases from the simplest. The input with no players is the shortest but the
// least informative, so it sorts last.
func (o outcome) size() int {
	if len(o.world.Starts) == 0 {
		return math.MaxInt32
	}
	return o.world.Lines()
}

// limitMemory truncates outputs once 16 MiB have been stored. The new length is still far
// more than a correct report needs.
func (c *checker) limitMemory(o outcome) outcome {
	const budget = 16 << 20
	c.storedBytes += len(o.got.Stdout) + len(o.got.Stderr)
	if c.storedBytes <= budget {
		return o
	}
	limit := 4096 + 8*len(o.Input())
	for _, text := range []*string{&o.got.Stdout, &o.got.Stderr, &o.normalized, &o.report.Text, &o.errorLine, &o.errorClass} {
		*text = strings.Clone((*text)[:min(len(*text), limit)])
	}
	return o
}
