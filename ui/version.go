package ui

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// The linker sets these in a packaged build; see .goreleaser.yaml.
var release, commit string

// version gives the arcade's version, Go's, and the commit. In a plain build they
// are what Go has noted, and `go run` notes no commit.
func version() string {
	var module, revision string
	if build, ok := debug.ReadBuildInfo(); ok {
		module = build.Main.Version
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				revision = setting.Value
			}
		}
	}
	return fmt.Sprintf("%s %s commit %.12s", cmp.Or(release, module, "(unknown)"), runtime.Version(), cmp.Or(commit, revision, "unknown"))
}
