package tracker

import (
	"errors"
	"fmt"
	"strconv"

	"arcade/tracker/printable"
)

// FileError is an error in the contents of a tracker file.
type FileError struct {
	Line  int64  // 0 if the error concerns the whole file
	Text  string // the offending line, if it is known
	cause error
}

func (e *FileError) Error() string { return e.cause.Error() }
func (e *FileError) Unwrap() error { return e.cause }

// Describe formats an error from reading a file as "FILE:LINE: cause".
func Describe(file string, err error) string {
	if fileErr, ok := errors.AsType[*FileError](err); ok && fileErr.Line > 0 {
		file += ":" + strconv.FormatInt(fileErr.Line, 10)
	}
	return printable.Text(file + ": " + err.Error())
}

func plural(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Grouped formats a count with thousands separators.
func Grouped(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", Grouped(n/1000), n%1000)
}
