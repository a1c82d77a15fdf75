package feedback

import (
	"fmt"
	"math"

	"arcade/tracker/check"
)

// gradescopeResult is Gradescope's results.json. The formats must be set, or Gradescope
// treats the outputs as HTML.
type gradescopeResult struct {
	Score            float64          `json:"score"`
	Output           string           `json:"output"`
	OutputFormat     string           `json:"output_format"`
	TestOutputFormat string           `json:"test_output_format"`
	Tests            []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name     string  `json:"name"`
	Score    float64 `json:"score"`
	MaxScore float64 `json:"max_score"`
	Status   string  `json:"status"`
	Output   string  `json:"output"`
}

// toGradescope has the whole text at the top, and a test for each problem.
func toGradescope(result check.Result) gradescopeResult {
	out := gradescopeResult{Score: rounded(result.Score), Output: text(result, nil), OutputFormat: "text", TestOutputFormat: "text"}
	share := func(score float64) float64 { return math.Round(100*score/float64(len(result.Problems))) / 100 }
	for _, t := range result.Problems {
		test := gradescopeTest{fmt.Sprint("Problem ", t.Problem), share(t.Score), share(100), "passed", problemLine(t) + "\n"}
		if t.Passed < t.Cases() {
			test.Status = "failed"
		}
		for _, mark := range result.Cases {
			if mark.Scored && mark.Problem == t.Problem && mark.Symptom != "" {
				test.Output += fmt.Sprintf("%s: %s\n", mark.Name, mark.Symptom)
			}
		}
		out.Tests = append(out.Tests, test)
	}
	return out
}
