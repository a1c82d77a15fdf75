// Package hush stops bubbletea from asking the terminal for its colours before
// main runs, which stalls every command for five seconds on a terminal that does
// not answer. It imports only syscall, so that it is initialised first.
package hush

import "syscall"

var term, hadTerm = syscall.Getenv("TERM")

func init() { _ = syscall.Setenv("TERM", "dumb") }

// Restore puts TERM back.
func Restore() {
	if hadTerm {
		_ = syscall.Setenv("TERM", term)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}
