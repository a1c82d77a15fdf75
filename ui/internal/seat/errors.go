package seat

import (
	"errors"

	"arcade/tracker/printable"
)

// The exit codes.
const (
	ExitFailure   = 1
	ExitWrongCall = 2
)

type wrongCall struct{ error }

func (w wrongCall) Unwrap() error { return w.error }

// WrongCall marks an error in how the program was called. Any other is a failure.
func WrongCall(err error) error { return wrongCall{err} }

// Describe gives an error's line for standard error, and its exit code.
func Describe(err error) (message string, code int) {
	message = "arcade: " + printable.Text(err.Error())
	if _, ok := errors.AsType[wrongCall](err); ok {
		return message, ExitWrongCall
	}
	return message, ExitFailure
}
