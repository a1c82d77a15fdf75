package ui

import (
	"errors"
	"io/fs"

	"arcade/tracker"
	"arcade/ui/internal/session"
)

// fileError is a failure to read a file.
type fileError struct {
	error
	file string
}

// inFile attaches the name of the file that was being read to an error.
func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fileError{err, name}
}

// describe returns an error's line for standard error, and its exit code.
func describe(err error) (message string, code int) {
	if inFile, ok := errors.AsType[fileError](err); ok {
		return tracker.Describe(inFile.file, inFile.error), session.ExitFailure
	}
	return session.Describe(err)
}
