package stacktrace

import "testing"

func TestError(t *testing.T) {
	for _, test := range []struct{ before, line, after, class string }{
		{"debug\n", `Exception in thread "main" java.lang.StackOverflowError`, "\n\tat T.has(T.java:7)\n", "StackOverflowError"},
		{"Traceback (most recent call last):\n  File \"t.py\"\n    raise MyError()\n", "KeyError: 'Ida'", "\r\n", "KeyError"},
		{"java.lang.RuntimeException\n\tat T.main\n", "Caused by: java.io.IOException: no", "\n\t... 1 more\n", "IOException"},
		{"", "panic: runtime error: index out of range", "\n\ngoroutine 1 [running]:\n", ""},
		{"one\n", "no luck", "\n", ""},
		{"", "", "", ""},
	} {
		if line, class := Error(test.before + test.line + test.after); line != test.line || class != test.class {
			t.Errorf("it finds %q and %q for %q", line, class, test.line)
		}
	}
}
