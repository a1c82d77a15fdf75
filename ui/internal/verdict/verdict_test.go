package verdict

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"arcade/tracker"
	"arcade/tracker/check"
)

func TestMark(t *testing.T) {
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

func TestWhatAProgramPrintsStaysShortText(t *testing.T) {
	pieces := []string{"a", "\n", "\r", "\x1b[2J", "\u009b", "\u202e", "\xff", "\x00", "é", strings.Repeat("b", 9000), strings.Repeat("c\n", 9000)}
	rapid.Check(t, func(t *rapid.T) {
		printed := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "printed"), "")
		result := check.Result{Failed: 1, Failures: []check.Failure{{
			Case: "\x1b.txt", Input: "0\n0\n0\n",
			Got:   check.Run{Ending: check.Crashed, Stdout: printed, Stderr: printed},
			InGot: rapid.IntRange(0, len(printed)).Draw(t, "offset"),
		}}}
		var text, forPrograms strings.Builder
		if Write(&text, result, nil, true) != nil || WriteJSON(&forPrograms, result) != nil || !json.Valid([]byte(forPrograms.String())) {
			t.Fatalf("it cannot be written: %s", &forPrograms)
		}
		lines := splitLines(text.String())
		if len(lines) > 80 || forPrograms.Len() > 13_000 {
			t.Fatalf("%d lines, and %d bytes of JSON", len(lines), forPrograms.Len())
		}
		for _, line := range append(lines, splitLines(forPrograms.String())...) {
			if tracker.Printable(line) != line || utf8.RuneCountInString(line) > 170 && line[0] != '{' {
				t.Fatalf("it prints %q", line)
			}
		}
	})
}
