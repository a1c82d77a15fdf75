package feedback

import (
	"fmt"

	"arcade/tracker/check"
)

// gradescopeResult is Gradescope's results.json. The formats must be set, or Gradescope
// treats the outputs as HTML.
type gradescopeResult struct {
	Score            *float64         `json:"score,omitempty"`
	Output           string           `json:"output"`
	OutputFormat     string           `json:"output_format"`
	TestOutputFormat string           `json:"test_output_format"`
	Tests            []gradescopeTest `json:"tests,omitempty"`
}

type gradescopeTest struct {
	Name     string  `json:"name"`
	Score    float64 `json:"score"`
	MaxScore float64 `json:"max_score"`
	Status   string  `json:"status"`
	Output   string  `json:"output"`
}

// toGradescope has the text format as its output, and a test for each line of the rubric.
// An unfinished check has no score and no tests, since Gradescope would add those up to one.
func toGradescope(result check.Result) gradescopeResult {
	out := gradescopeResult{Score: scoreOrNull(result, result.Score), Output: text(result, nil), OutputFormat: "text", TestOutputFormat: "text"}
	for _, line := range result.Rubric {
		if line.Status == check.Skipped {
			continue
		}
		test := gradescopeTest{Name: line.Text, Status: string(line.Status)}
		if !line.IsDeduction() {
			test.Name = fmt.Sprintf("Problem %d: %s", line.Problem, line.Text)
			test.MaxScore = points(line)
		}
		test.Score = test.MaxScore
		if line.Status == check.Failed {
			test.Score -= points(line)
		}
		for _, failure := range result.Failures {
			if failure.Rule.Name == line.Name {
				test.Output += failure.Cause + "\n"
			}
		}
		out.Tests = append(out.Tests, test)
	}
	return out
}
