// Package verdict prints the result of a check, for people and for programs, with
// one file for each format. Whatever the checked program printed is shown as
// harmless text, and cut short.
package verdict

import (
	"fmt"
	"io"
	"math"
	"strings"

	"arcade/tracker/check"
)

// Format is a way to print a result.
type Format string

// The formats that need more than printing: Text tells of saved files, and JSON has
// a flag of its own.
const (
	Text Format = "text"
	JSON Format = "json"
)

// Formats lists the names of all.
func Formats() []string { return []string{"text", "json", "junit", "gradescope", "markdown"} }

// Write prints a result. Saved has the file of each failure, or is empty.
func Write(to io.Writer, format Format, result check.Result, saved []string) error {
	switch format {
	case JSON:
		return writeJSON(to, forPrograms(result))
	case "junit":
		return writeJUnit(to, result)
	case "gradescope":
		return writeJSON(to, forGradescope(result))
	case "markdown":
		_, err := io.WriteString(to, markdown(result))
		return err
	}
	_, err := io.WriteString(to, text(result, saved))
	return err
}

// rounded goes down to a tenth, so that only a full score shows as 100.
func rounded(score float64) float64 {
	const slack = 1e-9 // 90 may have been worked out as 89.999…
	return math.Floor(score*10+slack) / 10
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// ProgressBar is one line of ASCII that tells how far a stage of the check is.
func ProgressBar(stage string, done, total int) string {
	const width = 30
	filled := width * done / total
	return fmt.Sprintf("%s [%s%s] %d of %d", stage, strings.Repeat("#", filled), strings.Repeat("-", width-filled), done, total)
}
