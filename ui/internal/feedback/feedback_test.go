package feedback

import (
	"encoding/json"
	"encoding/xml"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"arcade/tracker/check"
	"arcade/tracker/printable"
)

func TestCaret(t *testing.T) {
	long := strings.Repeat("x", 500)
	tests := []struct {
		before, after string
		want          []string
	}{
		{"a\r\n日本 ", "9\r\nb\r\n", []string{"a", "日本 9", "     ^", "b"}},
		{"a\n", "", []string{"a", "^ the output ends here"}},
		{"a", "", []string{"a", " ^ the output ends here"}},
		{"a", " \n", []string{"a ", " ^ a space"}},
		{"\t", "\n", []string{`\t`, "  ^ the line ends here"}},
		{long, "y", []string{"..." + long[:60] + "y", strings.Repeat(" ", 63) + "^"}},
	}
	for _, test := range tests {
		if got := linesAround(test.before+test.after, len(test.before)); !slices.Equal(got, test.want) {
			t.Errorf("%.20q, %q gives %q", test.before, test.after, got)
		}
	}
}

func TestLinesThatLookAlikeAreSpelledOut(t *testing.T) {
	for _, test := range []struct{ expected, got, want string }{
		{"\n", ".\n", "At the mark it has a full stop, where the end of the line belongs."},
		{" (1,0) 9\n", "\u00a0(1,0) 9\n", "At the mark it has a no-break space, where a space belongs."},
		{"-8 Kite\n", "−8 Kite\n", "At the mark it has a minus sign (U+2212), where a hyphen belongs."},
		{"Ida (1,0) 9\n", "lda (1,0) 9\n", "At the mark it has a small l, where a capital I belongs."},
		{"9\n", "8\n", ""},
		{"Ida (1,0) 9\n", "How many?\n", ""},
	} {
		if got := describeLookalike(test.expected, test.got); got != test.want {
			t.Errorf("%q for %q: %s", test.got, test.expected, got)
		}
	}
}

func TestTheErrorShowsWhereverItIsInALongTrace(t *testing.T) {
	frames := strings.Repeat("\tat a frame\n", 1000)
	for _, trace := range []string{"AnError\n" + frames, frames + "AnError\n", frames + "AnError\n" + frames} {
		if shown := traceAround(trace, "AnError"); !slices.Contains(shown, "AnError") || len(shown) > 22 {
			t.Errorf("it shows %q", shown)
		}
	}
}

func written(format Format, result check.Result) string {
	var out strings.Builder
	_ = Write(&out, format, result, nil) // a Builder never fails
	return out.String()
}

func wantParts(t *testing.T, result check.Result, formats map[Format][]string) {
	t.Helper()
	for format, parts := range formats {
		for _, part := range parts {
			if out := written(format, result); !strings.Contains(out, part) {
				t.Errorf("%s lacks %s:\n%s", format, part, out)
			}
		}
	}
}

func TestEveryFormatHasTheSameFigures(t *testing.T) {
	failure := check.Failure{Case: "b", Cause: "a prompt", Input: "the input\n", Expected: "x\n", Got: check.Run{Stdout: "? x\n"}}
	result := check.Result{
		State: check.Checked, Passed: 1, Failed: 1, Skipped: 1, Score: 47,
		Cases: []check.CaseResult{
			{Name: "a", Problem: 1, Status: check.Passed, BuiltIn: true, Seconds: 0.25},
			{Name: "b", Problem: 2, Status: check.WrongLayout, BuiltIn: true, Seconds: 0.5, Failure: &failure},
			{Name: "c", Problem: 2, Status: check.Skipped, BuiltIn: true},
		},
		Problems: []check.Totals{{Problem: 1, Passed: 1, Score: 100}, {Problem: 2, WrongLayout: 1, Skipped: 1}},
		Rubric: []check.RuleResult{
			{Rule: check.Rule{Name: "move", Problem: 1, Text: "Moves", Points: 50}, Status: check.Passed},
			{Rule: check.Rule{Name: "players", Problem: 2, Text: "Players", Points: 50}, Status: check.Failed},
			{Rule: check.Rule{Name: "layout", Text: "Layout", Points: 3}, Status: check.Failed},
		},
	}
	wantParts(t, result, map[Format][]string{
		Text:     {"1 passed, 1 failed (1 only in layout), 1 skipped", "Problem 1: 100%\n  passed  Moves\nProblem 2: 0%\n  FAILED  Players (-50)\nDeductions\n  FAILED  Layout (-3)\nScore: 47 of 100\n"},
		Markdown: {"# Score: 47 of 100\n", "| Problem 2: 0% | Players | **failed** (-50) |"},
		JSON: {
			`"skipped":1,"score":47`, `{"problem":2,"passed":0,"form":1,"failed":0,"skipped":1,"score":0}`, `{"name":"b","problem":2,"status":"form"`,
			`"status":"checked"`, `{"name":"players","problem":2,"text":"Players","points":50,"status":"failed"}`,
		},
		Gradescope: {`{"score":47,`, `"output_format":"text"`, `"score":50,"max_score":50,"status":"passed"`, `"score":0,"max_score":50,"status":"failed"`, `"score":-3,"max_score":0`},
		JUnit:      {`tests="3" failures="1" errors="0" skipped="1" time="0.750"`, `value="47"`, `name="a" time="0.250"`, `<skipped>`},
	})

	var report junitReport
	if err := xml.Unmarshal([]byte(written(JUnit, result)), &report); err != nil {
		t.Fatal(err)
	}
	details := report.Suite.Cases[1].Failure.Details
	for _, part := range []string{"a prompt", "Input:\n    the input", "Got:\n    ? x\n    ^"} {
		if !strings.Contains(details, part) {
			t.Errorf("the failing test case lacks %q:\n%s", part, details)
		}
	}
}

func TestEveryFormatReportsAProgramThatNeverRan(t *testing.T) {
	cases, err := check.Cases(1, nil, 0, 0)
	if err != nil {
		t.Fatal(err)
	}
	unfinished := check.NotRun(cases, check.Unfinished, "no javac")
	wantParts(t, unfinished, map[Format][]string{
		Text:       {"unfinished: no javac", "No score"},
		Markdown:   {"# No score\n", "no javac"},
		JSON:       {`"skipped":38,"score":null,`, `"status":"unfinished","cause":"no javac"`},
		Gradescope: {"no javac"},
		JUnit:      {`errors="1"`, `<error type="unfinished"`},
	})
	for _, format := range []Format{Gradescope, JUnit} {
		if out := written(format, unfinished); strings.Contains(out, `"score"`) {
			t.Errorf("%s has a score:\n%s", format, out)
		}
	}

	broken := check.NotRun(cases, check.DoesNotBuild, "A.java:1: error")
	broken.BuildOutput = "A.java:1: error\n  int x\n"
	wantParts(t, broken, map[Format][]string{
		Text: {"int x", "Score: 0 of 100"}, Markdown: {"int x", "# Score: 0"}, JSON: {"int x", `"score":0,`}, Gradescope: {"int x", `{"score":0,`}, JUnit: {"int x", `value="0"`},
	})
}

func TestWhatAProgramPrintsStaysShortText(t *testing.T) {
	pieces := []string{"a", "\n", "\r", "\x1b[2J", "\u009b", "\u202e", "\uffff", "\xff", "\x00", "é", "<b>", "]]>", "```", strings.Repeat("b", 900), strings.Repeat("c\n", 90)}
	rapid.Check(t, func(t *rapid.T) {
		printed := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "printed"), "")
		result := check.Result{State: check.DoesNotBuild, Reason: printed, BuildOutput: printed, Failed: 1, Notes: []string{printed}, Cases: []check.CaseResult{{Name: printed}}, Failures: []check.Failure{{
			Case: "\x1b.txt", Input: "0\n0\n0\n", Cause: printed, Hints: []string{printed}, ErrorLine: printed,
			Got:   check.Run{Exit: check.Crashed, Stdout: printed, Stderr: printed},
			InGot: rapid.IntRange(0, len(printed)).Draw(t, "offset"),
		}}}
		for _, format := range Formats {
			out := written(Format(format), result)
			lines := splitLines(out)
			isHarmful := func(line string) bool { return printable.Text(line) != line }
			isMarkup := func(line string) bool { return !strings.HasPrefix(line, "    ") && strings.Contains(line, "<b>") }
			isLong := func(line string) bool { return utf8.RuneCountInString(line) > 440 }
			var valid bool
			switch format {
			case "text":
				valid = !slices.ContainsFunc(lines, isLong)
			case "markdown":
				valid = !slices.ContainsFunc(lines, isMarkup)
			case "junit":
				valid = xml.Unmarshal([]byte(out), new(struct{})) == nil && !strings.Contains(out, "<b>")
			default:
				valid = json.Valid([]byte(out))
			}
			if !valid || len(lines) > 125 || slices.ContainsFunc(lines, isHarmful) {
				t.Fatalf("%s is %q", format, out)
			}
		}
	})
}
