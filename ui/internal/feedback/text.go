package feedback

import (
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check"
	"arcade/tracker/printable"
)

// text has each failure, and then the totals.
func text(result check.Result, saved []string) string {
	out := new(strings.Builder)
	for i, failure := range result.Failures {
		fmt.Fprintln(out, headline(result, i))
		writeFailure(out, failure)
		if i < len(saved) {
			fmt.Fprintf(out, "  Watch it: %s\n", replayCommand(saved[i], result.Variant))
		}
		fmt.Fprintln(out)
	}
	for _, line := range summary(result) {
		fmt.Fprintln(out, line)
	}
	fmt.Fprintln(out)
	for _, totals := range result.Problems {
		fmt.Fprintln(out, problemLine(totals))
	}
	fmt.Fprintln(out, scoreLine(result))
	return out.String()
}

func headline(result check.Result, i int) string {
	return fmt.Sprintf("Cause %d of %d: %s", i+1, len(result.Failures), truncate(result.Failures[i].Cause, maxSentenceLength))
}

func writeFailure(out io.Writer, f check.Failure) {
	if f.ErrorLine != "" && f.Got.Exit == check.Crashed {
		fmt.Fprintf(out, "  It said: %s\n", truncate(f.ErrorLine, maxLineLength))
	}
	for _, hint := range f.Hints {
		fmt.Fprintf(out, "  %s\n", truncate(hint, maxSentenceLength))
	}
	if f.Unexplained {
		fmt.Fprintln(out, "  No known mistake explains all that it printed, so this is only the simplest case that goes wrong.")
	}
	for _, cause := range f.Also {
		fmt.Fprintf(out, "  The output also shows that %s.\n", cause)
	}
	fmt.Fprintf(out, "  Case: %s", printable.Text(f.Case))
	lines := strings.Count(f.Input, "\n")
	if lines < f.ShrunkFrom {
		fmt.Fprintf(out, ", shrunk from %d lines to %d in %s", f.ShrunkFrom, lines, count(f.Runs, "run"))
	}
	fmt.Fprintln(out)

	writeBlock(out, "Input", headAndTail(f.Input))
	writeOutputs(out, f)
	if strings.TrimSpace(f.Got.Stderr) != "" {
		writeBlock(out, "Its standard error", traceAround(f.Got.Stderr, f.ErrorLine))
	}
	if f.Explanation != "" {
		fmt.Fprintf(out, "  By the rules, move %s\n", truncate(f.Explanation, maxSentenceLength))
	}
}

func writeOutputs(out io.Writer, f check.Failure) {
	title := "Got"
	if f.Got.Detail != "" {
		title += " (" + f.Got.Detail + ")"
	}
	// There is no difference to point at if the output is empty, or is correct up to a crash.
	if f.Got.Stdout == "" || f.Got.Exit != check.Finished && f.InGot == len(f.Got.Stdout) {
		writeBlock(out, "Expected", firstLines(f.Expected))
		writeBlock(out, title, firstLines(f.Got.Stdout))
		return
	}
	writeBlock(out, "Expected", linesAround(f.Expected, f.InExpected))
	writeBlock(out, title, linesAround(f.Got.Stdout, f.InGot))
	if difference := describeLookalike(f.Expected[f.InExpected:], f.Got.Stdout[f.InGot:]); difference != "" {
		fmt.Fprintf(out, "  %s\n", difference)
	}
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

// summary returns the case counts, the rule variant if any case had meetings, and the
// notes.
func summary(result check.Result) (lines []string) {
	counts := fmt.Sprintf("%d passed, %d failed", result.Passed, result.Failed)
	if result.Skipped > 0 {
		counts += fmt.Sprintf(", %d skipped", result.Skipped)
	}
	if result.Failed > 0 {
		counts += ", with " + count(len(result.Failures), "cause")
	}
	reading := "It was held to the reading"
	if result.Failed+result.Skipped == 0 {
		counts, reading = fmt.Sprintf("All %d cases passed", result.Passed), "The program reads the exercise as"
	}
	lines = append(lines, counts+".")
	ranMeetings := func(mark check.CaseResult) bool { return mark.Problem == 3 && mark.Status != check.Skipped }
	if slices.ContainsFunc(result.Cases, ranMeetings) {
		lines = append(lines, fmt.Sprintf("%s --encounter %s --order %s.", reading, result.Variant.Rule, result.Variant.Order))
	}
	for _, note := range result.Notes {
		lines = append(lines, "Note: "+truncate(note, maxSentenceLength)+".")
	}
	return lines
}

func problemLine(t check.Totals) string {
	line := fmt.Sprintf("Problem %d: %g%%, with %d of %d built-in cases passed", t.Problem, rounded(t.Score), t.Passed, t.Cases())
	if t.WrongLayout > 0 {
		line += fmt.Sprintf(", %d wrong only in form", t.WrongLayout)
	}
	if t.Failed > 0 {
		line += fmt.Sprintf(", %d failed", t.Failed)
	}
	if t.Skipped > 0 {
		line += fmt.Sprintf(", %d skipped", t.Skipped)
	}
	return line
}

func scoreLine(result check.Result) string {
	return fmt.Sprintf("Score: %g of 100", rounded(result.Score))
}

func replayCommand(path string, variant check.RuleVariant) string {
	command := "arcade replay " + printable.Text(quoteForShell(path))
	if variant.Rule != tracker.Effects {
		command += " --encounter " + variant.Rule.String()
	}
	if variant.Order != tracker.CollectFirst {
		command += " --order " + variant.Order.String()
	}
	return command
}

var shellSafe = regexp.MustCompile(`^[\w./-]+$`)

func quoteForShell(path string) string {
	if runtime.GOOS == "windows" {
		return `"` + path + `"`
	}
	if shellSafe.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
