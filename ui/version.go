package ui

import "runtime/debug"

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version + " " + build.GoVersion
	}
	return "(unknown)"
}
