//go:build !windows

package store

// fileIsBusy is never true here: a file can be replaced while others have it open.
func fileIsBusy(error) bool { return false }
