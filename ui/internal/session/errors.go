package session

import (
	"errors"

	"arcade/tracker/printable"
)

// The exit codes.
const (
	ExitFailure = 1
	ExitUsage   = 2
)

type usageError struct{ error }

func (w usageError) Unwrap() error { return w.error }

// UsageError marks an error in how the program was called. Any other is a failure.
func UsageError(err error) error { return usageError{err} }

// Describe gives an error's line for standard error, and its exit code.
func Describe(err error) (message string, code int) {
	message = "arcade: " + printable.Text(err.Error())
	if _, ok := errors.AsType[usageError](err); ok {
		return message, ExitUsage
	}
	return message, ExitFailure
}
