package ui

import (
	"errors"
	"io/fs"

	"arcade/tracker"
	"arcade/ui/internal/seat"
)

// fileFault is a failure to read a file.
type fileFault struct {
	error
	file string
	// guesses is what the reader had to guess, which may be the real cause.
	guesses []string
}

// inFile pins an error on the file that was being read.
func inFile(name string, err error, guesses ...string) error {
	if err == nil {
		return nil
	}
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	return fileFault{err, name, guesses}
}

// describe gives an error's line for standard error, and its exit code.
func describe(err error) (message string, code int) {
	if fault, ok := errors.AsType[fileFault](err); ok {
		message = tracker.Describe(fault.file, fault.error)
		for _, guess := range fault.guesses {
			message += " (note: " + guess + ")"
		}
		return message, seat.ExitFailure
	}
	return seat.Describe(err)
}
