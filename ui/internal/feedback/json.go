package feedback

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"

	"arcade/tracker/check"
	"arcade/tracker/printable"
)

type jsonResult struct {
	Passed   int           `json:"passed"`
	Failed   int           `json:"failed"`
	Skipped  int           `json:"skipped"`
	Score    *float64      `json:"score"`
	Variant  jsonVariant   `json:"reading"`
	Failures []jsonFailure `json:"failures"`
	Notes    []string      `json:"notes"`
	Problems []jsonProblem `json:"problems"`
	Cases    []jsonCase    `json:"cases"`

	Status      check.State `json:"status"`
	Cause       string      `json:"cause"`
	BuildOutput string      `json:"build_output"`
	Rubric      []jsonRule  `json:"rubric"`
}

type jsonVariant struct {
	Encounter string `json:"encounter"`
	Order     string `json:"order"`
}

type jsonFailure struct {
	Case     string   `json:"case"`
	Cause    string   `json:"cause"`
	Input    string   `json:"input"`
	Expected string   `json:"expected"`
	Got      string   `json:"got"`
	Stderr   string   `json:"stderr"`
	Hints    []string `json:"hints"`
}

type jsonProblem struct {
	Problem int      `json:"problem"`
	Passed  int      `json:"passed"`
	Form    int      `json:"form"`
	Failed  int      `json:"failed"`
	Skipped int      `json:"skipped"`
	Score   *float64 `json:"score"`
}

type jsonCase struct {
	Name    string       `json:"name"`
	Problem int          `json:"problem"`
	Status  check.Status `json:"status"`
	Scored  bool         `json:"scored"`
}

type jsonRule struct {
	Name    string       `json:"name"`
	Problem int          `json:"problem"`
	Text    string       `json:"text"`
	Points  float64      `json:"points"`
	Status  check.Status `json:"status"`
}

func toJSON(result check.Result) jsonResult {
	out := jsonResult{
		Passed: result.Passed, Failed: result.Failed, Skipped: result.Skipped, Score: scoreOrNull(result, result.Score),
		Status: result.State, Cause: result.Cause(), BuildOutput: result.BuildOutput,
		Variant:  jsonVariant{result.Variant.Rule.String(), result.Variant.Order.String()},
		Failures: []jsonFailure{},
		Notes:    append([]string{}, result.Notes...),
	}
	for _, f := range result.Failures {
		const maxExtraBytes = 2000
		got := f.Got.Stdout
		if len(got) > len(f.Expected)+maxExtraBytes {
			got = got[:len(f.Expected)+maxExtraBytes] + "..."
		}
		stderr := strings.Join(traceAround(f.Got.Stderr, f.ErrorLine), "\n")
		out.Failures = append(out.Failures, jsonFailure{f.Case, f.Cause, f.Input, f.Expected, got, stderr, append([]string{}, f.Hints...)})
	}
	for _, t := range result.Problems {
		out.Problems = append(out.Problems, jsonProblem{t.Problem, t.Passed, t.WrongLayout, t.Failed, t.Skipped, scoreOrNull(result, t.Score)})
	}
	for _, c := range result.Cases {
		out.Cases = append(out.Cases, jsonCase{c.Name, c.Problem, c.Status, c.BuiltIn})
	}
	for _, line := range result.Rubric {
		out.Rubric = append(out.Rubric, jsonRule{string(line.Name), line.Problem, line.Text, points(line), line.Status})
	}
	return out
}

func scoreOrNull(result check.Result, score float64) *float64 {
	if !result.HasScore() {
		return nil
	}
	return &score
}

// points is what a line of the rubric is worth, to two decimals.
func points(line check.RuleResult) float64 { return math.Round(100*line.Points) / 100 }

// writeJSON prints a value as one line.
func writeJSON[Value jsonResult | gradescopeResult](to io.Writer, value Value) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(to, printable.JSON(string(text)))
	return err
}
