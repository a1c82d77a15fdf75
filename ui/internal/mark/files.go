package mark

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"arcade/tracker/check"
	"arcade/tracker/printable"
	"arcade/ui/internal/feedback"
)

const (
	defaultFolder = "marks"
	marksFile     = "marks.csv"
)

// CreateOutputFolder creates the folder for the results, and returns its path. A folder that
// is named must be new or empty. With no name, it is the first unused one of marks, marks-2,
// marks-3 and so on.
func CreateOutputFolder(named string) (string, error) {
	if named != "" {
		if entries, _ := os.ReadDir(named); len(entries) > 0 { // MkdirAll reports any error
			return "", fmt.Errorf("%s is not empty, and an earlier run is never overwritten", named)
		}
		return named, os.MkdirAll(named, 0o700)
	}
	folder := defaultFolder
	for number := 2; ; number++ {
		if err := os.Mkdir(folder, 0o700); !errors.Is(err, fs.ErrExist) {
			return folder, err
		}
		folder = fmt.Sprintf("%s-%d", defaultFolder, number)
	}
}

// byteOrderMark makes Excel read the file as UTF-8.
const byteOrderMark = "\ufeff"

var firstColumns = []string{"name", "score", "problem1", "problem2", "problem3", "status", "cause"}

// isOutputFolder reports whether a folder has the results of an earlier run, and nothing else.
func isOutputFolder(folder string) bool {
	entries, _ := os.ReadDir(folder) // if it cannot be read, checking it will report that
	isMarks := func(e fs.DirEntry) bool { return e.Name() == marksFile }
	isOther := func(e fs.DirEntry) bool { return !isMarks(e) && filepath.Ext(e.Name()) != ".md" }
	return slices.ContainsFunc(entries, isMarks) && !slices.ContainsFunc(entries, isOther)
}

func writeFeedback(folder, name string, result check.Result) (err error) {
	defer func() {
		// A panic on a worker's goroutine would lose the marks of the whole class.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error in the feedback for %s: %v", name, cause)
		}
	}()
	return writeNewFile(filepath.Join(folder, name+".md"), func(to io.Writer) error {
		return feedback.Write(to, feedback.Markdown, result, nil)
	})
}

func writeNewFile(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

func writeMarks(folder string, students []Student) error {
	header := slices.Clone(firstColumns)
	for _, line := range students[0].Result.Rubric {
		header = append(header, string(line.Name))
	}
	rows := [][]string{header}
	for _, student := range students {
		rows = append(rows, row(student))
	}
	return writeNewFile(filepath.Join(folder, marksFile), func(to io.Writer) error {
		if _, err := io.WriteString(to, byteOrderMark); err != nil {
			return err
		}
		return csv.NewWriter(to).WriteAll(rows)
	})
}

func row(student Student) []string {
	result := student.Result
	scores := make([]string, 4) // the total, and the three problems
	if result.HasScore() {
		scores[0] = fmt.Sprint(result.Score)
		for _, totals := range result.Problems {
			scores[totals.Problem] = fmt.Sprint(totals.Score)
		}
	}
	cells := slices.Concat([]string{textCell(student.Name)}, scores, []string{string(result.State), textCell(result.Cause())})
	for _, line := range result.Rubric {
		cells = append(cells, ruleCells[line.Status])
	}
	return cells
}

var ruleCells = map[check.Status]string{check.Passed: "1", check.Failed: "0", check.Skipped: ""}

var (
	// notText matches what a spreadsheet could take for a formula, a number, a date or a boolean.
	notText = regexp.MustCompile(`(?i)^\PL|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d`)
	// formulaAfterSemicolon matters where Excel splits a CSV file at semicolons.
	formulaAfterSemicolon = regexp.MustCompile(`;([ "]*[=+@-])`)
)

// textCell puts an apostrophe in front of text that a spreadsheet would otherwise interpret.
func textCell(text string) string {
	const maxLength = 1000
	text = norm.NFC.String(printable.Text(fmt.Sprintf("%.*s", maxLength, text)))
	text = formulaAfterSemicolon.ReplaceAllString(text, ";'$1")
	if notText.MatchString(text) {
		return "'" + text
	}
	return text
}
