package check_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"arcade/tracker/check"
)

func problemScores(result check.Result) (scores []float64) {
	for _, totals := range result.Problems {
		scores = append(scores, totals.Score)
	}
	return scores
}

func failedRules(result check.Result) string {
	var names []string
	for _, line := range result.Rubric {
		if line.Status == check.Failed {
			names = append(names, string(line.Name))
		}
	}
	return strings.Join(names, " ")
}

func TestScoreCountsRules(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 20)
	for _, test := range []struct {
		bugs, failed string
		score        float64
	}{
		{"", "", 100},
		{"no immunity", "immunity", 91.6},
		{"< 0,no immunity", "cannot-move immunity", 83.3},
		{"never removes", "charm-removed", 88.8},
		{"sentinel", "charm-removed", 88.8},
		// One mistake that spoils nearly every case still costs one rule.
		{"one word of text", "report", 91.6},
		{"pays nothing", "move", 91.6},
		{"owns looks at the first", "one-per-letter", 88.8},
		// But a rule that the program never demonstrates earns nothing.
		{"no meetings", "meet effects immunity revival", 66.6},
		{"name != name", "report move cannot-move collect players charm-removed one-per-letter meet effects immunity revival", 0},
	} {
		result := runCheck(t, cases, correct.with(strings.Split(test.bugs, ",")...).program, check.Options{Problem: 3})
		if failedRules(result) != test.failed || result.Score != test.score {
			t.Errorf("%s scores %g, and fails %q", test.bugs, result.Score, failedRules(result))
		}
	}
}

func TestEveryRuleHasCasesInItsOwnProblem(t *testing.T) {
	t.Parallel()
	for problem := 1; problem <= 3; problem++ {
		crashes := altered(func(input string, run *check.Run) {
			if read(t, input).Problem() == problem {
				*run = check.Run{Exit: check.Crashed}
			}
		})
		want := []float64{100, 100, 100}
		want[problem-1] = 0
		if result := runCheck(t, smallCases(t, 3, 0), crashes, check.Options{Problem: 3}); !slices.Equal(problemScores(result), want) || result.Score != 66.6 {
			t.Errorf("crashing in problem %d scores %g, from %v", problem, result.Score, problemScores(result))
		}
	}
}

func TestLayoutCostsLessThanAnyRule(t *testing.T) {
	t.Parallel()
	prompts := altered(func(_ string, run *check.Run) { run.Stdout = "How many? " + run.Stdout })
	result := runCheck(t, smallCases(t, 3, 5), prompts, check.Options{Problem: 3})
	if failedRules(result) != "layout" || result.Failures[0].WrongState {
		t.Errorf("it fails %q: %+v", failedRules(result), result.Failures)
	}
	for _, line := range result.Rubric {
		if line.Name != "layout" && line.Points <= 100-result.Score {
			t.Errorf("%s costs %g, and the layout %g", line.Name, line.Points, 100-result.Score)
		}
	}
}

func TestAFailureOutsideTheRulesCostsPoints(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 5)
	for _, failure := range []check.Run{{Stdout: "Ida (0,0) 1\n"}, {Exit: check.Crashed}, {Exit: check.TimedOut}} {
		program := altered(func(input string, run *check.Run) {
			if input == cases[len(cases)-1].Input() {
				*run = failure
			}
		})
		if result := runCheck(t, cases, program, check.Options{Problem: 3}); failedRules(result) != "other-cases" || result.Score != 95 {
			t.Errorf("%+v scores %g, and fails %q", failure, result.Score, failedRules(result))
		}
	}
}

func TestAHangInALaterProblemTakesNothingFromProblem1(t *testing.T) {
	t.Parallel()
	s := correct.with("one word of text", "< 0")
	program := func(ctx context.Context, input string) (check.Run, error) {
		if read(t, input).Problem() > 1 {
			return check.Run{Exit: check.TimedOut}, nil
		}
		return s.program(ctx, input)
	}
	alone := runCheck(t, smallCases(t, 1, 10), program, check.Options{Problem: 1})
	all := runCheck(t, smallCases(t, 3, 10), program, check.Options{Problem: 3})
	if alone.Score != 50 || !slices.Equal(problemScores(all), []float64{50, 0, 0}) {
		t.Errorf("problem 1 scores %g alone, and the three %v", alone.Score, problemScores(all))
	}
}

func TestASentinelIsNamedFromRandomCases(t *testing.T) {
	t.Parallel()
	result := runCheck(t, smallCases(t, 3, 20), correct.with("sentinel").program, check.Options{Problem: 3})
	if len(result.Failures) != 1 || !strings.Contains(result.Cause(), "moved to (-1,-1)") {
		t.Errorf("the causes are %q", causes(result))
	}
}

func TestAZeroMoveMayNeitherCollectNorMeet(t *testing.T) {
	t.Parallel()
	cases, s := smallCases(t, 3, 20), correct.with("0 0 only pays")
	result := runCheck(t, cases, s.program, check.Options{Problem: 3})
	if result.Score != 100 || result.Failed > 0 || len(result.Notes) != 1 || !strings.Contains(result.Notes[0], "0 0") {
		t.Errorf("it scores %g, with the notes %q", result.Score, result.Notes)
	}
	if exact := runCheck(t, cases, s.program, check.Options{Problem: 3, Exact: true}); failedRules(exact) != "collect" {
		t.Errorf("with Exact it fails %q", failedRules(exact))
	}
	// An unknown mistake beside it must not turn it into a failure.
	result = runCheck(t, cases, correct.with("0 0 only pays", "big crowds hurt").program, check.Options{Problem: 3})
	if problemScores(result)[0] != 100 {
		t.Errorf("beside an unknown mistake it fails %q", failedRules(result))
	}
}

func TestOnlyWrongMovesAreWorthAReplay(t *testing.T) {
	t.Parallel()
	for bug, want := range map[string]bool{"< 0": true, "curses count twice": true, "one word of text": false, "starts with 50": false} {
		if result := runCheck(t, smallCases(t, 1, 0), correct.with(bug).program, check.Options{Problem: 1}); result.Failures[0].WrongState != want {
			t.Errorf("%s: WrongState is %t", bug, !want)
		}
	}
}

func TestANullPointerOnTheFirstMoveHintsAtNames(t *testing.T) {
	t.Parallel()
	program := altered(func(input string, run *check.Run) {
		if !strings.HasSuffix(input, "\n0\n") {
			*run = check.Run{Exit: check.Crashed, Stderr: "Exception in thread \"main\" java.lang.NullPointerException\n"}
		}
	})
	result := runCheck(t, smallCases(t, 1, 0), program, check.Options{Problem: 1})
	if hints := strings.Join(result.Failures[0].Hints, " "); !strings.Contains(hints, "equals, not ==") {
		t.Errorf("the hints are %q", hints)
	}
}
