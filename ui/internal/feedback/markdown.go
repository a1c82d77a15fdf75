package feedback

import (
	"fmt"
	"strings"

	"arcade/tracker/check"
)

// markdown puts the score first. Anything that may quote the program is escaped or placed
// in an indented code block, which no text can break out of.
func markdown(result check.Result) string {
	out := new(strings.Builder)
	fmt.Fprintf(out, "# %s\n\n", scoreLine(result))
	for _, totals := range result.Problems {
		fmt.Fprintf(out, "- %s\n", problemLine(totals))
	}
	for _, line := range summary(result) {
		fmt.Fprintf(out, "\n%s\n", escapeMarkdown(line))
	}
	for i, failure := range result.Failures {
		fmt.Fprintf(out, "\n## %s\n\n", escapeMarkdown(headline(result, i)))
		var details strings.Builder
		writeFailure(&details, failure)
		for line := range strings.Lines(details.String()) {
			out.WriteString("  " + line) // each has two spaces already
		}
	}
	return out.String()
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
