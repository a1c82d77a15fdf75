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

func TestEveryFormatHasTheSameFigures(t *testing.T) {
	result := check.Result{
		Passed: 1, Failed: 1, Skipped: 1, Score: 72.99,
		Cases: []check.CaseResult{
			{Name: "a", Problem: 1, Status: check.Passed, Scored: true},
			{Name: "b", Problem: 2, Status: check.WrongLayout, Scored: true, Symptom: "untidy"},
			{Name: "c", Problem: 2, Status: check.Skipped, Scored: true},
		},
		Problems: []check.Totals{{Problem: 1, Passed: 1, Score: 100}, {Problem: 2, WrongLayout: 1, Skipped: 1, Score: 45}},
	}
	for format, parts := range map[Format][]string{
		"text":       {"1 passed, 1 failed, 1 skipped", "Problem 2: 45%, with 0 of 2 built-in cases passed, 1 wrong only in form, 1 skipped\nScore: 72.9 of 100\n"},
		"markdown":   {"# Score: 72.9 of 100\n", "- Problem 2: 45%"},
		"json":       {`"skipped":1,"score":72.9`, `{"problem":2,"passed":0,"form":1,"failed":0,"skipped":1,"score":45}`, `{"name":"b","problem":2,"status":"form"`},
		"gradescope": {`{"score":72.9,`, `"output_format":"text"`, `"score":50,"max_score":50,"status":"passed"`, `"score":22.5,"max_score":50,"status":"failed"`, "b: untidy"},
		"junit":      {`tests="3" failures="1" errors="0" skipped="1"`, `value="72.9"`, `<failure type="form" message="untidy">`, `<skipped>`},
	} {
		for _, part := range parts {
			if out := written(format, result); !strings.Contains(out, part) {
				t.Errorf("%s lacks %s:\n%s", format, part, out)
			}
		}
	}
}

func TestWhatAProgramPrintsStaysShortText(t *testing.T) {
	pieces := []string{"a", "\n", "\r", "\x1b[2J", "\u009b", "\u202e", "\uffff", "\xff", "\x00", "é", "<b>", "]]>", "```", strings.Repeat("b", 900), strings.Repeat("c\n", 90)}
	rapid.Check(t, func(t *rapid.T) {
		printed := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "printed"), "")
		result := check.Result{Failed: 1, Notes: []string{printed}, Cases: []check.CaseResult{{Name: printed}}, Failures: []check.Failure{{
			Case: "\x1b.txt", Input: "0\n0\n0\n", Cause: printed, Hints: []string{printed}, ErrorLine: printed,
			Got:   check.Run{Exit: check.Crashed, Stdout: printed, Stderr: printed},
			InGot: rapid.IntRange(0, len(printed)).Draw(t, "offset"),
		}}}
		for _, format := range Formats {
			out := written(Format(format), result)
			lines := splitLines(out)
			isHarmful := func(line string) bool { return printable.Text(line) != line }
			isMarkup := func(line string) bool { return !strings.HasPrefix(line, "    ") && strings.Contains(line, "<b>") }
			isLong := func(line string) bool { return utf8.RuneCountInString(line) > 430 }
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
			if !valid || len(lines) > 100 || slices.ContainsFunc(lines, isHarmful) {
				t.Fatalf("%s is %q", format, out)
			}
		}
	})
}
