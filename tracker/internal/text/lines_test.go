package text

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

func TestLinesAgreeWithAPlainSplit(t *testing.T) {
	t.Parallel()
	endings := regexp.MustCompile("\r\n?|\n")
	piece := rapid.SampledFrom([]string{"\r", "\n", "\r\n", "a", "é", strings.Repeat("x", 3000) + "\n", strings.Repeat("line\r\n", 700)})
	rapid.Check(t, func(t *rapid.T) {
		file := strings.Join(rapid.SliceOfN(piece, 0, 30).Draw(t, "pieces"), "")
		want := endings.Split(file, -1)
		if want[len(want)-1] == "" {
			want = want[:len(want)-1]
		}
		lookAt := rapid.IntRange(0, len(want)).Draw(t, "lookahead")
		lines := NewLines(iotest.HalfReader(strings.NewReader(file)), Encoding{})
		for i, line := range want {
			if lines.Next() == nil && i%3 == 0 {
				lines.Unread()
				_ = lines.Next()
			}
			if i == lookAt {
				if ahead := slices.Collect(lines.Lookahead); !slices.Equal(ahead, want[i+1:]) || slices.Collect(lines.Lookahead) != nil {
					t.Fatalf("after line %d, Lookahead yields %d lines of %d, or repeats them", i+1, len(ahead), len(want))
				}
			}
			if string(lines.Text) != line || lines.Number != int64(i+1) {
				t.Fatalf("line %d is %q, want line %d, %q", lines.Number, lines.Text, i+1, line)
			}
		}
		if err := lines.Next(); err != io.EOF {
			t.Fatalf("after the last line: %v", err)
		}
	})
}
