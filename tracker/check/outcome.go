package check

import (
	"hash/crc32"
	"math"
	"strings"

	"arcade/tracker/check/internal/compare"
	"arcade/tracker/check/internal/layout"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/trace"
)

// outcome is a case that has been run.
type outcome struct {
	Case
	got Run
	// tidy is the output less the white space that is forgiven, and said is the report in it.
	tidy string
	said layout.Report
	// checksum is of all of tidy, which may be cut short later.
	checksum uint32
	// errorLine is from standard error, and errorClass is a name in it such as IndexError.
	errorLine, errorClass string

	byDefault string // the right report under the default reading, if there is one
	expected  string // under the reading to which the program is held
}

// observe reads what a run printed.
func observe(c Case, got Run) outcome {
	o := outcome{Case: c, got: got, tidy: compare.Tidy(got.Stdout)}
	o.checksum = crc32.ChecksumIEEE([]byte(o.tidy))
	o.byDefault, _ = c.world.Report(plain.Reading{}) // an overflow is told once the reading is settled
	o.expected = o.byDefault
	o.said.Text = o.tidy
	if o.tidy != compare.Tidy(o.byDefault) {
		o.said = layout.Read(got.Stdout, c.world, strings.Count(o.byDefault, "\n"))
	}
	o.errorLine, o.errorClass = trace.Error(got.Stderr)
	return o
}

// says reports whether a run finished and printed a report, in whatever form.
func (o outcome) says(report string) bool {
	return o.got.Ending == Finished && compare.Same(o.said.Text, report)
}

func (o outcome) isRight() bool { return o.says(o.expected) }

// isWrong reports whether a run finished, with a fault that is not one of form.
func (o outcome) isWrong() bool { return o.got.Ending == Finished && !o.isRight() }

// size orders cases from the simplest. The file with no players is the shortest, but
// shows the least, so it comes last.
func (o outcome) size() int {
	if len(o.world.Starts) == 0 {
		return math.MaxInt32
	}
	return o.world.Lines()
}

// keep bounds the memory that a program which prints a lot can cost. After the
// first 16 MiB, an output is cut to a length that no right report comes near.
func (c *checker) keep(o outcome) outcome {
	const plenty = 16 << 20
	c.keptBytes += len(o.got.Stdout) + len(o.got.Stderr)
	if c.keptBytes <= plenty {
		return o
	}
	most := 4096 + 8*len(o.Input())
	for _, text := range []*string{&o.got.Stdout, &o.got.Stderr, &o.tidy, &o.said.Text, &o.errorLine, &o.errorClass} {
		*text = strings.Clone((*text)[:min(len(*text), most)])
	}
	return o
}
