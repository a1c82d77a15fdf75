package check_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"arcade/tracker"
	"arcade/tracker/check"
)

var correct = student{encounter: "effects"}

// altered is a right program whose runs are changed afterwards.
func altered(change func(input string, run *check.Run)) check.Program {
	return func(_ context.Context, input string) (check.Run, error) {
		run := check.Run{Stdout: correct.solve(input)}
		change(input, &run)
		return run, nil
	}
}

func read(t *testing.T, file string) check.Case {
	t.Helper()
	c, _, err := check.Read("given", strings.NewReader(file), tracker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func randomCases(t *testing.T, problem, random int) []check.Case {
	return slices.DeleteFunc(casesOf(t, problem, random), func(c check.Case) bool { return !strings.HasPrefix(c.Name, "random-") })
}

func TestExpectedOutputIsComparedWithTheRules(t *testing.T) {
	c := read(t, "1\nK 1 0 -8 Kite\n2\nMr Fox 0 0\nBo 1 0\n1\nMr Fox 1 0\n")
	const rest = " (1,0) 91\r\n+ K (1,0) -8 Kite\r\nBo (1,0) "
	collectFirst := tracker.CollectFirst
	for _, test := range []struct {
		output string
		order  *tracker.Order
		want   string
	}{
		{"Mr Fox" + rest + "92", nil, ""},
		{"Mr_Fox" + rest + "92", nil, ""},
		{"Mr Fox" + rest + "100", nil, ""},
		{"Mr Fox" + rest + "100", &collectFirst, "line 3 has `Bo (1,0) 100`, but the rules give `Bo (1,0) 92`"},
		{"", nil, "line 1 has nothing, but the rules give `Mr Fox (1,0) 91`"},
	} {
		if got := c.Disagreement(test.output, check.Options{Order: test.order}); got != test.want {
			t.Errorf("for %q it says %q", test.output, got)
		}
	}
}

func TestCasesComeInOrder(t *testing.T) {
	t.Parallel()
	var names []string
	for _, c := range casesOf(t, 3, 2, read(t, "0\n0\n0\n")) {
		names = append(names, c.Name)
	}
	if names[0] != "start-with-100-health" || !slices.Equal(names[len(names)-3:], []string{"given", "random-001", "random-002"}) {
		t.Errorf("the cases are %q", names)
	}
}

func TestWhiteSpaceCountsOnlyWhenExact(t *testing.T) {
	t.Parallel()
	cases := casesOf(t, 1, 5)
	program := altered(func(_ string, run *check.Run) {
		run.Stdout = strings.NewReplacer("\n", " \r\n", " (", "\t(").Replace(run.Stdout)
	})
	loose := runCheck(t, cases, program, check.Options{Problem: 1})
	if loose.Failed > 0 || loose.InexactPasses != len(cases) || !strings.HasSuffix(loose.Notes[0], `has "Ida\t(2,3) 100 \r\n" for "Ida (2,3) 100\n"`) {
		t.Errorf("without Exact: %+v", loose)
	}
	exact := runCheck(t, cases, program, check.Options{Problem: 1, Exact: true})
	if exact.Score != 97 || len(exact.Failures) != 1 || !strings.Contains(exact.Failures[0].Cause, "white space") {
		t.Fatalf("with Exact: %q", causes(exact))
	}
	if failure := exact.Failures[0]; failure.Got.Stdout[:failure.InGot] != "Ida" {
		t.Errorf("the difference is at %d in %q", failure.InGot, failure.Got.Stdout)
	}
}

func TestResultDoesNotDependOnTheWorkers(t *testing.T) {
	t.Parallel()
	cases := smallCases(t, 3, 20)
	s := correct.with("never removes", "< 0")
	alone := runCheck(t, cases, s.program, check.Options{Problem: 3, Workers: 1})
	together := runCheck(t, cases, s.program, check.Options{Problem: 3, Workers: 8})
	if len(alone.Failures) < 2 || !reflect.DeepEqual(alone, together) {
		t.Errorf("%q alone, but %q together", causes(alone), causes(together))
	}
}

func TestErrorsAndPanicsEndTheCheck(t *testing.T) {
	t.Parallel()
	cases := casesOf(t, 1, 0)
	broken := errors.New("no such program")
	_, err := check.Check(t.Context(), cases, func(context.Context, string) (check.Run, error) { return check.Run{}, broken }, check.Options{})
	if !errors.Is(err, broken) {
		t.Errorf("the error is %v", err)
	}
	_, err = check.Check(t.Context(), cases, func(context.Context, string) (check.Run, error) { panic("oh") }, check.Options{})
	if err == nil || err.Error() != "internal error: oh" {
		t.Errorf("the error is %v", err)
	}
}

// longWalk is a file in which only move 2,500 of 4,000 lands on the charm W.
func longWalk() string {
	var file strings.Builder
	fmt.Fprintln(&file, 301)
	for i := range 300 {
		fmt.Fprintln(&file, "A", i, 7, 1, "Acorn")
	}
	file.WriteString("W 50 0 5 Wand\n50\n")
	for i := range 50 {
		fmt.Fprintf(&file, "P%d 0 %d\n", i, -i)
	}
	fmt.Fprintln(&file, 4000)
	for i := range 4000 {
		fmt.Fprintf(&file, "P%d 1 0\n", i%50)
	}
	return file.String()
}

func TestLargeFileIsShrunkWithinTheStatedRuns(t *testing.T) {
	t.Parallel()
	cases := casesOf(t, 2, 0, read(t, longWalk()))
	var runs atomic.Int64
	program := altered(func(_ string, run *check.Run) {
		runs.Add(1)
		run.Stdout = strings.Replace(run.Stdout, "5 Wand", "6 Wand", 1)
	})
	result := runCheck(t, cases, program, check.Options{Problem: 2})
	if !slices.Equal(causes(result), []string{"a charm is listed with the wrong effect after a move onto a charm"}) {
		t.Fatalf("the causes are %q", causes(result))
	}
	failure := result.Failures[0]
	if failure.Input != "1\nW 50 0 5 Wand\n1\nP0 49 0\n1\nP0 1 0\n" || failure.Case != "given" || failure.ShrunkFrom != 4354 {
		t.Errorf("%+v", failure)
	}
	if extra := int(runs.Load()) - len(cases); extra != failure.Runs || extra > check.ShrinkRuns {
		t.Errorf("%d more runs were made, and %d told", extra, failure.Runs)
	}
}

func TestShrinkingStopsAtTheStatedRuns(t *testing.T) {
	t.Parallel()
	file := "0\n1\nIda 0 0\n200\n"
	for i := range 200 {
		file += fmt.Sprintln("Ida", i, 1)
	}
	program := altered(func(input string, run *check.Run) {
		if input == file {
			run.Stdout = ""
		}
	})
	result := runCheck(t, casesOf(t, 1, 0, read(t, file)), program, check.Options{Problem: 1})
	if len(result.Failures) != 1 || result.Failures[0].Input != file {
		t.Fatalf("the causes are %q", causes(result))
	}
	if runs := result.Failures[0].Runs; runs == 0 || runs > check.ShrinkRuns {
		t.Errorf("it took %d runs", runs)
	}
}

func TestShrinkingKeepsToTheProblem(t *testing.T) {
	t.Parallel()
	s := correct.with("curses count twice")
	program := func(ctx context.Context, input string) (check.Run, error) {
		if read(t, input).Problem() > 2 {
			t.Errorf("players share a cell in\n%s", input)
		}
		return s.program(ctx, input)
	}
	randomOnly := randomCases(t, 2, 30)
	result := runCheck(t, randomOnly, program, check.Options{Problem: 2})
	if len(result.Failures) == 0 {
		t.Error("the bug was missed")
	}
	wantProof(t, s, result)
}

// Random worlds are far from the smallest, so this is the test of the shrinker.
func TestRandomWorldsShrinkTo14Lines(t *testing.T) {
	t.Parallel()
	randomOnly := randomCases(t, 3, 60)
	effects, collectFirst := tracker.Effects, tracker.CollectFirst
	for _, bug := range []string{"no check for fallen", "dead flag", "never removes", "removes held", "break after one player", "no immunity"} {
		s := correct.with(bug)
		result := runCheck(t, randomOnly, s.program, check.Options{Problem: 3, Rule: &effects, Order: &collectFirst})
		if len(result.Failures) == 0 {
			t.Errorf("%s was missed", bug)
		}
		wantProof(t, s, result)
	}
}
