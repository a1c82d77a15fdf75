package verdict

import (
	"encoding/json"
	"fmt"
	"io"

	"arcade/game/printable"
	"arcade/tracker/check"
)

type jsonResult struct {
	Passed   int           `json:"passed"`
	Failed   int           `json:"failed"`
	Reading  jsonReading   `json:"reading"`
	Failures []jsonFailure `json:"failures"`
}

type jsonReading struct {
	Encounter string `json:"encounter"`
	Order     string `json:"order"`
}

type jsonFailure struct {
	Case     string `json:"case"`
	Cause    string `json:"cause"`
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
}

// WriteJSON prints the result as one line, for programs.
func WriteJSON(to io.Writer, result check.Result) error {
	out := jsonResult{
		Passed:   result.Passed,
		Failed:   result.Failed,
		Reading:  jsonReading{result.Reading.Rule.String(), result.Reading.Order.String()},
		Failures: []jsonFailure{},
	}
	for _, f := range result.Failures {
		const mostExtraBytes = 2000
		got := f.Got.Stdout
		if len(got) > len(f.Expected)+mostExtraBytes {
			got = got[:len(f.Expected)+mostExtraBytes] + "..."
		}
		out.Failures = append(out.Failures, jsonFailure{f.Case, f.Cause, f.Input, f.Expected, got})
	}
	text, err := json.Marshal(out)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(to, printable.JSON(string(text)))
	return err
}
