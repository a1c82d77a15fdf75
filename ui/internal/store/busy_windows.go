package store

import (
	"errors"
	"strings"

	"golang.org/x/sys/windows"
)

// fileIsBusy reports whether another process had the file open, which on Windows
// stops a rename. The atomic package passes on only the text of its errors.
func fileIsBusy(err error) bool {
	for _, busy := range []error{windows.ERROR_SHARING_VIOLATION, windows.ERROR_ACCESS_DENIED} {
		if errors.Is(err, busy) || strings.HasSuffix(err.Error(), busy.Error()) {
			return true
		}
	}
	return false
}
