package tests

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A map, or a variable set by a call, is built before main. That brings its package's code
// into memory at every start, though a visit may never come near that game.
func TestNoGameOrScreenRunsBeforeMain(t *testing.T) {
	t.Parallel()
	cmd := program("arcade", t.TempDir(), "--version")
	cmd.Env = append(cmd.Env, "GODEBUG=inittrace=1")
	trace, err := cmd.CombinedOutput()
	if err != nil || !strings.Contains(string(trace), "init arcade/ui/internal/hush ") {
		t.Fatalf("no trace of the start (%v):\n%s", err, trace)
	}
	allowed := []string{"screens/kit", "tracker", "tracker/internal/text"}
	for _, line := range regexp.MustCompile(`init arcade/((?:game|screens|tracker)\S*)`).FindAllStringSubmatch(string(trace), -1) {
		if !slices.Contains(allowed, line[1]) {
			t.Errorf("%s builds a variable at start-up; use an array, a constant or a function", line[1])
		}
	}
}
