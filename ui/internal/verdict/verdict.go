// Package verdict prints the result of a check, for people and for programs.
// Whatever the checked program printed is shown as harmless text, and cut short.
package verdict

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check"
)

// Write prints each failure, and then the totals. Saved has the file of each
// failure, or is empty. The reading is told only if the cases have meetings.
func Write(to io.Writer, result check.Result, saved []string, hasMeetings bool) error {
	out := bufio.NewWriter(to)
	for i, failure := range result.Failures {
		fmt.Fprintf(out, "Cause %d of %d: %s\n", i+1, len(result.Failures), failure.Cause)
		writeFailure(out, failure)
		if i < len(saved) {
			fmt.Fprintf(out, "  Watch it: %s\n", replayCommand(saved[i], result.Reading))
		}
		fmt.Fprintln(out)
	}
	writeTotals(out, result, hasMeetings)
	return out.Flush()
}

func writeFailure(out io.Writer, f check.Failure) {
	if f.Unexplained {
		fmt.Fprintln(out, "  No known mistake explains this output, so that is only where it first goes wrong.")
	}
	if f.Rule != "" {
		fmt.Fprintf(out, "  The case tests this rule: %s\n", f.Rule)
	}
	for _, cause := range f.Also {
		fmt.Fprintf(out, "  The output also shows that %s.\n", cause)
	}
	fmt.Fprintf(out, "  Case: %s", tracker.Printable(f.Case))
	lines := strings.Count(f.Input, "\n")
	if lines < f.ShrunkFrom {
		fmt.Fprintf(out, ", shrunk from %d lines to %d in %s", f.ShrunkFrom, lines, count(f.Runs, "run"))
	}
	fmt.Fprintln(out)

	writeBlock(out, "Input", firstLines(f.Input))
	writeOutputs(out, f)
	if f.Got.Ending != check.Finished && strings.TrimSpace(f.Got.Stderr) != "" {
		writeBlock(out, "The end of its standard error", lastLines(f.Got.Stderr))
	}
	if f.Explanation != "" {
		fmt.Fprintf(out, "  By the rules, move %s\n", cutLine(f.Explanation, longestExplanation))
	}
}

func writeOutputs(out io.Writer, f check.Failure) {
	title := "Got"
	if f.Got.Detail != "" {
		title += " (" + f.Got.Detail + ")"
	}
	// A program that broke off with nothing wrong in its output has no difference to mark.
	if f.Got.Ending != check.Finished && f.InGot == len(f.Got.Stdout) {
		writeBlock(out, "Expected", firstLines(f.Expected))
		writeBlock(out, title, firstLines(f.Got.Stdout))
		return
	}
	writeBlock(out, "Expected", linesAround(f.Expected, f.InExpected))
	writeBlock(out, title, linesAround(f.Got.Stdout, f.InGot))
}

func writeBlock(out io.Writer, title string, lines []string) {
	if len(lines) == 0 {
		fmt.Fprintf(out, "  %s: nothing\n", title)
		return
	}
	fmt.Fprintf(out, "  %s:\n", title)
	for _, line := range lines {
		fmt.Fprintf(out, "    %s\n", line)
	}
}

func writeTotals(out io.Writer, result check.Result, hasMeetings bool) {
	if result.Failed == 0 {
		fmt.Fprintf(out, "All %d cases passed.\n", result.Passed)
	} else {
		fmt.Fprintf(out, "%d passed, %d failed, with %s.\n", result.Passed, result.Failed, count(len(result.Failures), "cause"))
	}
	reading := fmt.Sprintf("--encounter %s --order %s", result.Reading.Rule, result.Reading.Order)
	if hasMeetings && result.Failed == 0 {
		fmt.Fprintf(out, "The program reads the exercise as %s.\n", reading)
	} else if hasMeetings {
		fmt.Fprintf(out, "It was held to the reading %s.\n", reading)
	}
	for _, note := range Notes(result) {
		fmt.Fprintf(out, "Note: %s.\n", note)
	}
}

// Notes is what Write tells beside the totals, and the JSON has no field for.
func Notes(result check.Result) (notes []string) {
	if result.Skipped > 0 {
		notes = append(notes, "the program had to be stopped twice, so the check left out "+count(result.Skipped, "case"))
	}
	if result.Loose > 0 {
		notes = append(notes, "in "+count(result.Loose, "case")+" the output differs in white space or line ends, which --exact would fail")
	}
	return notes
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func replayCommand(path string, reading check.Reading) string {
	command := "arcade replay " + tracker.Printable(quoteForShell(path))
	if reading.Rule != tracker.Effects {
		command += " --encounter " + reading.Rule.String()
	}
	if reading.Order != tracker.CollectFirst {
		command += " --order " + reading.Order.String()
	}
	return command
}

func quoteForShell(path string) string {
	if runtime.GOOS == "windows" {
		return `"` + path + `"`
	}
	if regexp.MustCompile(`^[\w./-]+$`).MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

// ProgressBar is one line of ASCII that tells how far a stage of the check is.
func ProgressBar(stage string, done, total int) string {
	const width = 30
	filled := width * done / total
	return fmt.Sprintf("%s [%s%s] %d of %d", stage, strings.Repeat("#", filled), strings.Repeat("-", width-filled), done, total)
}
