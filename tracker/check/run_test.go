package check_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"arcade/tracker/check"
)

func TestTwoKilledRunsStopOnlyTheirProblem(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 0)
	first := cases[slices.IndexFunc(cases, func(c check.Case) bool { return c.Problem() == 2 })]
	var hangs atomic.Int64
	program := altered(func(input string, run *check.Run) {
		if input == first.Input() {
			hangs.Add(1)
			*run = check.Run{Exit: check.TimedOut}
		} else if read(t, input).Problem() == 2 {
			*run = check.Run{Exit: check.TooMuchOutput}
		}
	})
	result := runCheck(t, cases, program, check.Options{Problem: 3, Workers: 4})
	if result.Failed != 2 || hangs.Load() != 2 || result.Skipped != result.Problems[1].Skipped || !slices.Equal(problemScores(result), []float64{100, 0, 100}) {
		t.Errorf("after %d hangs: %+v", hangs.Load(), result.Problems)
	}
	want := []string{"the program did not finish in time", "the program printed without end"}
	if got := slices.Sorted(slices.Values(causes(result))); !slices.Equal(got, want) {
		t.Errorf("the causes are %q", got)
	}
}

func TestAKilledRunCancelsTheRunsAfterIt(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 1, 0)[:4]
	program := func(ctx context.Context, input string) (check.Run, error) {
		switch input {
		case cases[0].Input():
			return correct.program(ctx, input)
		case cases[1].Input():
			return check.Run{Exit: check.TooMuchOutput}, nil
		}
		<-ctx.Done()
		return check.Run{}, ctx.Err()
	}
	if result := runCheck(t, cases, program, check.Options{Problem: 1, Workers: 4}); result.Passed != 1 || result.Failed != 1 || result.Skipped != 2 {
		t.Errorf("%+v", result.Problems)
	}
}

func TestATimeOutCountsOnlyIfItHappensAgain(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 1, 0)
	var seen sync.Map
	program := altered(func(input string, run *check.Run) {
		if _, again := seen.LoadOrStore(input, true); !again {
			*run = check.Run{Exit: check.TimedOut}
		}
	})
	if result := runCheck(t, cases, program, check.Options{Problem: 1, Workers: 4}); result.Passed != len(cases) {
		t.Errorf("the causes are %q", causes(result))
	}
}

func TestInterferenceBetweenRunsIsNotAFailure(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 0)
	// With an alternative for piles, the interference is one odd output among many.
	for _, test := range []struct {
		student
		corrupted int
	}{{correct, 2}, {correct, 40}, {correct.with("map by cell"), 60}} {
		var interfered atomic.Bool
		program := func(ctx context.Context, input string) (check.Run, error) {
			if input == cases[test.corrupted].Input() && !interfered.Swap(true) {
				input = cases[test.corrupted+1].Input() // as read from the other's scratch file
			}
			return test.program(ctx, input)
		}
		result := runCheck(t, cases, program, check.Options{Problem: 3, Workers: 4})
		if result.Passed != len(cases) || !strings.Contains(result.Notes[0], "temporary file") {
			t.Errorf("%+v: the causes are %q, and the notes %q", test, causes(result), result.Notes)
		}
	}
}

func TestAnInterruptedCheckHasNoScore(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 0)
	ctx, cancel := context.WithCancel(t.Context())
	program := func(ctx context.Context, input string) (check.Run, error) {
		if input == cases[20].Input() {
			cancel()
			return check.Run{}, ctx.Err()
		}
		return correct.with("< 0").program(ctx, input)
	}
	result, err := check.Check(ctx, cases, program, check.Options{Problem: 3})
	if err != nil || result.HasScore() || result.Skipped < len(cases)-20 || len(result.Cases) != len(cases) || result.Cause() != "the check was interrupted" {
		t.Errorf("%s with %d skipped, because %s: %v", result.State, result.Skipped, result.Cause(), err)
	}
}

func TestFailingEveryCaseGivesOneCause(t *testing.T) {
	t.Parallel()
	cases := casesOf(t, 3, 0)
	for want, run := range map[string]check.Run{
		"the program printed nothing":                                              {},
		"the program never started: Java cannot find the class":                    {Exit: check.Crashed, Stderr: "Error: Could not find or load main class T\n"},
		"the program crashed with EOFError even on the smallest file":              {Exit: check.Crashed, Stdout: "How many?", Stderr: "EOFError: EOF\n"},
		"the program printed the same for every input, and it is not the report":   {Stdout: strings.Repeat("Ida (1,1) 5\n", 7500)},
		"the program does not run as it should: CR LF":                             {Exit: check.Crashed, Warning: "CR LF"},
		"the program printed the report to standard error, not to standard output": {Stderr: "Ida (2,3) 100\n"},
	} {
		runs := 0
		program := func(context.Context, string) (check.Run, error) {
			runs++
			return run, nil
		}
		result := runCheck(t, cases, program, check.Options{Problem: 3})
		if !slices.Equal(causes(result), []string{want}) || runs > 26 || result.Score != 0 {
			t.Errorf("after %d runs, the score is %g and the causes are %q", runs, result.Score, causes(result))
		}
	}
}

func TestCrashNamesTheInputLine(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		crashes     func(input, report string) bool
		cause, line string
	}{
		{func(_, report string) bool { return strings.Contains(report, "+") }, "after a move onto a charm", "Line 6 of the input, `Ida 1 0`"},
		{func(input, _ string) bool { return strings.Contains(input, "Long kite") }, "on a file with 1 charm", "Line 2 of the input, `K 1 0 8 Long kite string`"},
		{func(input, _ string) bool { return strings.HasSuffix(input, "\n0\n") && input[0] == '0' }, "on a file with no moves", "Line 4 of the input, `0`"},
		{func(_, report string) bool { return strings.Count(report, "+") > 10 }, "after a move onto a charm, on a file with 11 charms and 11 moves", "Line 26 "},
	} {
		program := altered(func(input string, run *check.Run) {
			if test.crashes(input, run.Stdout) {
				*run = check.Run{Exit: check.Crashed, Stderr: "IndexError: no\n  and a frame\n"}
			}
		})
		result := runCheck(t, smallCases(t, 2, 0), program, check.Options{Problem: 2})
		if !slices.Equal(causes(result), []string{"the program crashed with IndexError " + test.cause}) {
			t.Fatalf("the causes are %q", causes(result))
		}
		if failure := result.Failures[0]; !strings.HasPrefix(failure.Hints[0], test.line) || failure.ErrorLine != "IndexError: no" {
			t.Errorf("%+v", failure)
		}
	}
}

func TestLayoutErrorsDoNotHideMistakes(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 2, 3)
	for want, corrupt := range map[string]func(report string) string{
		"prints prompts":           func(report string) string { return "How many charms? " + report },
		"control codes":            func(report string) string { return "\x1b[H\x1b[2J" + report },
		"debug lines":              func(report string) string { return "read 3 charms\n" + report + "done\n" },
		"does not have the layout": func(report string) string { return strings.ReplaceAll(report, "\n", ".\n") },
	} {
		for _, s := range []student{correct, correct.with("< 0")} {
			program := func(_ context.Context, input string) (check.Run, error) {
				return check.Run{Stdout: corrupt(s.solve(input))}, nil
			}
			result := runCheck(t, cases, program, check.Options{Problem: 2})
			got := causes(result)
			if len(got) != 1+len(s.bugs) || !strings.Contains(got[0], want) || len(got) == 2 && !strings.Contains(got[1], causeOf["< 0"]) {
				t.Errorf("%s, %q: the causes are %q", want, s.bugs, got)
			}
			if s.bugs == nil && result.Score != 97 {
				t.Errorf("%s: the score is %g", want, result.Score)
			}
		}
	}
}

func TestTruncatedOutputIsNotInterference(t *testing.T) {
	t.Parallel()
	flood := strings.Repeat("debug", 200_000) + "\n"
	program := altered(func(_ string, run *check.Run) { run.Stdout = flood + run.Stdout })
	result := runCheck(t, casesOf(t, 1, 0)[:20], program, check.Options{Problem: 1, Workers: 2})
	if len(result.Notes) > 0 || result.Score != 97 {
		t.Errorf("the score is %g, and the notes are %q", result.Score, result.Notes)
	}
}
