// Package feedback formats the result of a check, with one file for each format. Anything
// that the checked program printed is escaped and truncated.
package feedback

import (
	"fmt"
	"io"
	"strings"

	"arcade/tracker/check"
)

// Format is a way to print a result.
type Format string

// The output formats.
const (
	Text       Format = "text"
	JSON       Format = "json"
	JUnit      Format = "junit"
	Gradescope Format = "gradescope"
	Markdown   Format = "markdown"
)

// Formats lists the names of the formats.
var Formats = []string{"text", "json", "junit", "gradescope", "markdown"}

// Write prints a result. The paths in saved, if any, are the input files of the failures.
func Write(to io.Writer, format Format, result check.Result, saved []string) error {
	switch format {
	case JSON:
		return writeJSON(to, toJSON(result))
	case JUnit:
		return writeJUnit(to, result)
	case Gradescope:
		return writeJSON(to, toGradescope(result))
	case Markdown:
		_, err := io.WriteString(to, markdown(result))
		return err
	}
	_, err := io.WriteString(to, text(result, saved))
	return err
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// ProgressBar returns an ASCII progress bar for one stage of a check.
func ProgressBar(stage string, done, total int) string {
	const width = 30
	filled := width * done / total
	return fmt.Sprintf("%s [%s%s] %d of %d", stage, strings.Repeat("#", filled), strings.Repeat("-", width-filled), done, total)
}
