package feedback

import (
	"fmt"
	"io"
	"strings"

	"arcade/tracker/check"
)

// markdown puts the score first. Anything that may quote the program is escaped or placed
// in an indented code block, which no text can break out of.
func markdown(result check.Result) string {
	out := new(strings.Builder)
	fmt.Fprintf(out, "# %s\n\n", scoreLine(result))
	for _, line := range summary(result) {
		fmt.Fprintf(out, "%s\n\n", escapeMarkdown(line))
	}
	if result.State == check.Checked {
		writeMarkdownRubric(out, result)
	}
	if result.BuildOutput != "" {
		writeCodeBlock(out, func(to io.Writer) { writeBuildOutput(to, result) })
	}
	for i, failure := range result.Failures {
		fmt.Fprintf(out, "## %s\n\n", escapeMarkdown(headline(result, i)))
		writeCodeBlock(out, func(to io.Writer) { writeFailure(to, failure) })
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func writeMarkdownRubric(out io.Writer, result check.Result) {
	fmt.Fprint(out, "| Part | Rule | Result |\n|---|---|---|\n")
	for i, line := range result.Rubric {
		part, status := "", statusWords[line.Status]
		if i == 0 || line.Problem != result.Rubric[i-1].Problem {
			part = rubricHeading(result, line.Problem)
		}
		if line.Status == check.Failed {
			status = "**failed**" + cost(line)
		}
		fmt.Fprintf(out, "| %s | %s | %s |\n", part, line.Text, status)
	}
	fmt.Fprintln(out)
}

// writeCodeBlock indents the text format's lines, which have two spaces already, to four.
func writeCodeBlock(out io.Writer, write func(io.Writer)) {
	var block strings.Builder
	write(&block)
	for line := range strings.Lines(block.String()) {
		fmt.Fprint(out, "  ", line)
	}
	fmt.Fprintln(out)
}

func escapeMarkdown(text string) string {
	var out strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_[]<>&#|~$!@", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
