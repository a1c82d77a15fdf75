package serve

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLineEditorGivesTheSameLinesHoweverInputIsSplit(t *testing.T) {
	for _, c := range []struct{ typed, lines, echo string }{
		{"1\r\n2\r\n", "1\n2\n", "1\n2\n"},
		{"1\r2\n3\r\n", "1\n2\n3\n", "1\n2\n3\n"},
		{"\r\r\n\n\r\n", "\n\n\n\n", "\n\n\n\n"},
		{"1\r\x002\r", "1\n2\n", "1\n2\n"},
		{"1\x1b[1;5A\x1bOP\x1b[3~2\r", "12\n", "12\n"},
		{"\x1b15\x1b\r\n\x1b[\r", "15\n\n", "15\n\n"},
		{"漢é\x7f\r", "漢\n", "漢é\b \b\n"},
		{"1\x04\r\n\x042\r", "1\n", "1\n"},
	} {
		for _, keys := range []io.Reader{strings.NewReader(c.typed), iotest.OneByteReader(strings.NewReader(c.typed))} {
			var echo strings.Builder
			lines, err := io.ReadAll(newLineEditor(keys, &echo))
			if string(lines) != c.lines || echo.String() != c.echo || err != nil {
				t.Errorf("%q from %T: got lines %q, echo %q, error %v", c.typed, keys, lines, &echo, err)
			}
		}
	}
}
