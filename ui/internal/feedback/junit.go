package feedback

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"arcade/tracker/check"
	"arcade/tracker/printable"
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitCounts struct {
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
	Time     string `xml:"time,attr"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Properties []junitProperty `xml:"properties>property"`
	Cases      []junitCase     `xml:"testcase"`
	Output     string          `xml:"system-out"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
	Error   *junitFailure `xml:"error"`
	Skipped *struct{}     `xml:"skipped"`
}

type junitFailure struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

// writeJUnit prints one suite, with a class for each problem and the text format as its output.
func writeJUnit(to io.Writer, result check.Result) error {
	suite := junitSuite{
		Name:        "arcade check",
		junitCounts: junitCounts{Tests: len(result.Cases), Failures: result.Failed, Skipped: result.Skipped},
		Output:      text(result, nil),
	}
	if result.HasScore() {
		suite.Properties = []junitProperty{{"score", fmt.Sprint(result.Score)}}
	}
	// Without this case, a viewer would show a program that never ran as having no failures.
	if result.State != check.Checked {
		failure := &junitFailure{Type: string(result.State), Message: stateLine(result), Details: text(result, nil)}
		suite.Cases = append(suite.Cases, junitCase{Class: "arcade check", Name: "the program can be checked", Time: junitTime(0), Error: failure})
		suite.Tests++
		suite.Errors++
	}
	seconds := 0.0
	for _, c := range result.Cases {
		suite.Cases = append(suite.Cases, toJUnitCase(c))
		seconds += c.Seconds
	}
	suite.Time = junitTime(seconds)
	document, err := xml.MarshalIndent(junitReport{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(to, "%s%s\n", xml.Header, document)
	return err
}

// toJUnitCase puts the details inside the case, which is all that most viewers show.
func toJUnitCase(c check.CaseResult) junitCase {
	test := junitCase{Class: fmt.Sprint("Problem ", c.Problem), Name: printable.Text(c.Name), Time: junitTime(c.Seconds)}
	if c.Status == check.Skipped {
		test.Skipped = &struct{}{}
	}
	if c.Failure != nil {
		cause := truncate(c.Failure.Cause, maxSentenceLength)
		var details strings.Builder
		fmt.Fprintln(&details, cause)
		writeFailure(&details, *c.Failure)
		test.Failure = &junitFailure{Type: string(c.Status), Message: cause, Details: details.String()}
	}
	return test
}

func junitTime(seconds float64) string { return fmt.Sprintf("%.3f", seconds) }
