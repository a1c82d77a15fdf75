// Package stacktrace interprets the standard error of a program that crashed.
package stacktrace

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// errorName matches the class of an error, as Java, Python, C# and JavaScript name them.
var errorName = sync.OnceValue(func() *regexp.Regexp { // slow to compile, and most runs never need it
	return regexp.MustCompile(`\b[A-Z]\w{0,60}(Error|Exception)\b|\bStopIteration\b`)
})

// Error returns the line that names the error, and the error's class if there is one. It
// prefers the last unindented line with a class name, because stack frames are indented
// and the root cause is printed last. Failing that, it returns the first line that
// mentions an error, or else the last line.
func Error(stderr string) (line, class string) {
	lines := strings.FieldsFunc(stderr, func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range slices.Backward(lines) {
		atMargin := line[0] != ' ' && line[0] != '\t'
		if atMargin && containsAny(line, "Error", "Exception", "StopIteration") {
			if class := errorName().FindString(line); class != "" {
				return line, class
			}
		}
	}
	for _, line := range lines {
		if containsAny(strings.ToLower(line), "error", "panic", "segmentation fault", "what():") {
			return line, ""
		}
	}
	if len(lines) == 0 {
		return "", ""
	}
	return lines[len(lines)-1], ""
}

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// failedStarts lists the messages that Java and Python print when they cannot start a
// program.
var failedStarts = []struct{ words, why, advice string }{
	{"(wrong name:", "Java found the class under another name", "Give the name as the class has it, with its package and in the same case."},
	{"Could not find or load main class", "Java cannot find the class", "Compile it first with javac, and give the class's name exactly, without .class or .java. If it is in another folder, add -cp FOLDER."},
	{"Main method not found", "the class has no main method", "It needs: public static void main(String[] args)"},
	{"Main method is not static", "its main method is not static", "It needs: public static void main(String[] args)"},
	{"has been compiled by a more recent version", "it was compiled for a later Java", "Compile it with the javac that belongs to this java."},
	{"error: compilation failed", "it does not compile", "Fix the compiler's first error."},
	{"can't open file", "Python cannot open the file", "Check its name, and the folder in which you run the check."},
	{"\nSyntaxError:", "it has a syntax error", ""},
	{"\nIndentationError:", "it has an indentation error", ""},
	{"\nTabError:", "it mixes tabs and spaces in its indentation", ""},
}

// FailedStart returns why a program never started and how to fix that, or empty strings if
// it did start.
func FailedStart(stderr string) (why, advice string) {
	// A traceback means that the program started, even if it then hit a syntax error in eval.
	if strings.Contains(stderr, "Traceback (most recent call last)") {
		return "", ""
	}
	for _, failed := range failedStarts {
		if strings.Contains(stderr, failed.words) {
			return failed.why, failed.advice
		}
	}
	return "", ""
}
