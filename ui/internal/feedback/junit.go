package feedback

import (
	"encoding/xml"
	"fmt"
	"io"

	"arcade/tracker/check"
	"arcade/tracker/printable"
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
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
	Failure *junitFailure `xml:"failure"`
	Skipped *struct{}     `xml:"skipped"`
}

type junitFailure struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
}

// writeJUnit prints one suite, with a class for each problem and the text format as its output.
func writeJUnit(to io.Writer, result check.Result) error {
	suite := junitSuite{
		Name:        "arcade check",
		junitCounts: junitCounts{Tests: len(result.Cases), Failures: result.Failed, Skipped: result.Skipped},
		Properties:  []junitProperty{{"score", fmt.Sprint(rounded(result.Score))}},
		Output:      text(result, nil),
	}
	for _, c := range result.Cases {
		test := junitCase{Class: fmt.Sprint("Problem ", c.Problem), Name: printable.Text(c.Name)}
		switch c.Status {
		case check.Skipped:
			test.Skipped = &struct{}{}
		case check.Failed, check.WrongLayout:
			test.Failure = &junitFailure{Type: string(c.Status), Message: c.Symptom}
		}
		suite.Cases = append(suite.Cases, test)
	}
	document, err := xml.MarshalIndent(junitReport{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(to, "%s%s\n", xml.Header, document)
	return err
}
