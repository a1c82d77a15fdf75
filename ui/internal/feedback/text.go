package feedback

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"arcade/tracker"
	"arcade/tracker/check"
	"arcade/tracker/printable"
)

// text lists the failures, then the totals, and ends with the rubric and the score.
func text(result check.Result, saved []string) string {
	out := new(strings.Builder)
	for i, failure := range result.Failures {
		fmt.Fprintln(out, headline(result, i))
		writeFailure(out, failure)
		if i < len(saved) && failure.WrongState {
			fmt.Fprintf(out, "  Watch it: %s\n", replayCommand(saved[i], result.Variant))
		} else if i < len(saved) {
			fmt.Fprintf(out, "  The input is saved as %s\n", printable.Text(saved[i]))
		}
		fmt.Fprintln(out)
	}
	if result.BuildOutput != "" {
		writeBuildOutput(out, result)
		fmt.Fprintln(out)
	}
	for _, line := range summary(result) {
		fmt.Fprintln(out, line)
	}
	fmt.Fprintln(out)
	if result.State == check.Checked {
		writeRubric(out, result)
	}
	fmt.Fprintln(out, scoreLine(result))
	return out.String()
}

func writeBuildOutput(out io.Writer, result check.Result) {
	writeBlock(out, "The compiler said", firstLines(strings.ReplaceAll(result.BuildOutput, "\t", " ")))
}

func writeRubric(out io.Writer, result check.Result) {
	for i, line := range result.Rubric {
		if i == 0 || line.Problem != result.Rubric[i-1].Problem {
			fmt.Fprintln(out, rubricHeading(result, line.Problem))
		}
		fmt.Fprintf(out, "  %-7s %s%s\n", statusWords[line.Status], line.Text, cost(line))
	}
}

var statusWords = map[check.Status]string{check.Passed: "passed", check.Failed: "FAILED", check.Skipped: "-"}

func rubricHeading(result check.Result, problem int) string {
	if problem == 0 {
		return "Deductions"
	}
	return fmt.Sprintf("Problem %d: %g%%", problem, result.Problems[problem-1].Score)
}

// cost is the points that a failed line loses, or empty.
func cost(line check.RuleResult) string {
	if line.Status != check.Failed {
		return ""
	}
	return fmt.Sprintf(" (-%.3g)", math.Round(10*line.Points)/10)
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
	if f.Rule.Text != "" {
		fmt.Fprintf(out, "  Rule: %s.\n", f.Rule.Text)
	}
	if !f.BuiltIn {
		fmt.Fprintf(out, "  Case: %s", printable.Text(f.Case))
		if lines := strings.Count(f.Input, "\n"); lines < f.ShrunkFrom {
			fmt.Fprintf(out, ", shrunk from %d lines to %d in %s", f.ShrunkFrom, lines, count(f.Runs, "run"))
		}
		fmt.Fprintln(out)
	}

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

// summary says how the check went, with the rule variant if any case had meetings, and the notes.
func summary(result check.Result) (lines []string) {
	if result.State != check.Checked {
		lines = append(lines, stateLine(result))
	}
	if result.Passed+result.Failed > 0 {
		lines = append(lines, countsLine(result))
	}
	ranMeetings := func(c check.CaseResult) bool { return c.Problem == 3 && c.Status != check.Skipped }
	if result.Score > 0 && slices.ContainsFunc(result.Cases, ranMeetings) {
		intro := "It was compared with"
		if result.Failed+result.Skipped == 0 {
			intro = "The program reads the exercise as"
		}
		lines = append(lines, fmt.Sprintf("%s --encounter %s --order %s.", intro, result.Variant.Rule, result.Variant.Order))
	}
	for _, note := range result.Notes {
		lines = append(lines, "Note: "+truncate(note, maxSentenceLength)+".")
	}
	return lines
}

var stateWords = map[check.State]string{
	check.DoesNotBuild: "The program does not build",
	check.NoProgram:    "No program was found",
	check.Unfinished:   "The check is unfinished",
}

func stateLine(result check.Result) string {
	return stateWords[result.State] + ": " + truncate(result.Reason, maxSentenceLength)
}

func countsLine(result check.Result) string {
	if result.Failed+result.Skipped == 0 {
		return fmt.Sprintf("All %d cases passed.", result.Passed)
	}
	line := fmt.Sprintf("%d passed, %d failed", result.Passed, result.Failed)
	onlyLayout := 0
	for _, c := range result.Cases {
		if c.Status == check.WrongLayout {
			onlyLayout++
		}
	}
	if onlyLayout > 0 {
		line += fmt.Sprintf(" (%d only in layout)", onlyLayout)
	}
	if result.Skipped > 0 {
		line += fmt.Sprintf(", %d skipped", result.Skipped)
	}
	if result.Failed > 0 {
		line += ", with " + count(len(result.Failures), "cause")
	}
	return line + "."
}

func scoreLine(result check.Result) string {
	if !result.HasScore() {
		return "No score"
	}
	return fmt.Sprintf("Score: %g of 100", result.Score)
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
