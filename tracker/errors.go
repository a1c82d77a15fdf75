package tracker

import (
	"errors"
	"fmt"
	"strconv"

	"arcade/tracker/printable"
)

// FileError is a fault in a tracker file.
type FileError struct {
	Line  int64  // 0 if the fault is the whole file's
	Text  string // the offending line, if it is known
	cause error
}

func (e *FileError) Error() string { return e.cause.Error() }

// Describe writes any error from reading a file as "FILE:LINE: cause".
func Describe(file string, err error) string {
	if fault, ok := errors.AsType[*FileError](err); ok && fault.Line > 0 {
		file += ":" + strconv.FormatInt(fault.Line, 10)
	}
	return printable.Text(file + ": " + err.Error())
}

// causeOf is what lies behind a FileError, or nil if err is not one.
func causeOf(err error) error {
	if fault, ok := errors.AsType[*FileError](err); ok {
		return fault.cause
	}
	return nil
}

func plural(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Grouped writes a count with commas between the thousands.
func Grouped(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s,%03d", Grouped(n/1000), n%1000)
}
