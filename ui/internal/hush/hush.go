// Package hush hides three variables from the libraries while they initialise. It
// imports only syscall, so that it is initialised first.
//
//   - TERM: bubbletea would ask the terminal for its colours, and stall every command
//     for five seconds on one that does not answer.
//   - RUNEWIDTH_EASTASIAN: the ornaments would count as two columns, even where
//     --ascii draws them as one.
//   - PATH: the text field's clipboard, which is never used, would search every
//     folder for five programs.
package hush

import "syscall"

type variable struct {
	name, temporary string
	value           string
	wasSet          bool
}

var hidden = [...]variable{{name: "TERM", temporary: "dumb"}, {name: "RUNEWIDTH_EASTASIAN", temporary: "0"}, {name: "PATH"}}

func init() {
	for i := range hidden {
		v := &hidden[i]
		v.value, v.wasSet = syscall.Getenv(v.name)
		_ = syscall.Setenv(v.name, v.temporary)
	}
}

// Restore sets the variables back to their original values.
func Restore() {
	for _, v := range hidden {
		if v.wasSet {
			_ = syscall.Setenv(v.name, v.value)
		} else {
			_ = syscall.Unsetenv(v.name)
		}
	}
}
