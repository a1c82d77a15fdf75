package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestImportsPointOneWay(t *testing.T) {
	t.Parallel()
	const impure = `^(os|syscall|net|log|io/fs|math/rand|crypto/rand|github.com/charmbracelet)(/|$)`
	rules := []struct{ packages, forbidden, except string }{
		{`^arcade$`, `^arcade/`, `^arcade/ui$`},
		{`^arcade/game`, `^arcade/|` + impure, `^(arcade/game(/.*)?|arcade/tracker|math/rand/v2)$`},
		{`^arcade/tracker`, `^time$`, `^$`},
		{`^arcade/tracker`, `^arcade/|` + impure, `^(arcade/tracker(/.*)?|math/rand/v2)$`},
		{`^arcade/screens`, `^arcade/(ui|screens|tests)`, `^arcade/screens/(kit|play|worldmap|internal/.*)$`},
		{`^arcade/screens/[^k]`, `bubbletea`, `^$`}, // the kit's text field speaks to its bubble
		{`^arcade/ui/internal/(paint|input)`, `^arcade/|^os$`, `^arcade/screens/kit$`},
		{`^arcade/screens`, `^os$`, `^$`},
		{`^arcade/ui/internal/router`, `^arcade/`, `^arcade/screens/kit$`},
		{`^arcade/screens/kit`, `^arcade/tracker`, `^arcade/tracker/printable$`},
		{`^arcade/(game|screens|tracker|ui$)`, `sqlite|database/sql|bbolt`, `^$`},
		{`^arcade/ui/internal`, `^arcade/ui$`, `^$`},
		{`^arcade/ui/internal/(session|command)`, `^os(/|$)|^syscall|^runtime/debug`, `^$`},
		{`^arcade/ui/internal/serve`, `^arcade/`, `^arcade/ui/internal/terminal$`},
		{`^arcade/ui($|/internal/([^s]|s[^e]|session))`, `x/crypto`, `^$`}, // all but serve
		{`^arcade/ui/internal/(visit|catalog)`, `^os(/|$)|^syscall|^runtime/debug|/(terminal|router)$`, `^$`},
		{`^arcade/ui/internal/(terminal|line|store)`, `/(visit|catalog)$`, `^$`},
		{`^arcade/ui`, `^arcade/tests`, `^$`},
	}
	list, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "arcade/...").Output()
	if err != nil || !strings.Contains(string(list), "arcade/game/treasure") {
		t.Fatalf("go list: %v", err)
	}
	matches := func(pattern, path string) bool { return regexp.MustCompile(pattern).MatchString(path) }
	for line := range strings.Lines(string(list)) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			for _, rule := range rules {
				if matches(rule.packages, paths[0]) && matches(rule.forbidden, imported) && !matches(rule.except, imported) {
					t.Errorf("%s imports %s", paths[0], imported)
				}
			}
		}
	}
}

// The games use dates and durations, but the time of day is always handed in.
func TestNoGameReadsTheClock(t *testing.T) {
	t.Parallel()
	var files []string
	for _, depth := range []string{"", "*/", "*/*/", "*/*/*/"} {
		found, _ := filepath.Glob("../game/" + depth + "*.go")
		files = append(files, found...)
	}
	clock := regexp.MustCompile(`\btime\.(Now|Since|Until|Sleep|After|Tick|New)\w*\(`)
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil || !strings.HasSuffix(file, "_test.go") && clock.Match(source) {
			t.Errorf("%s reads the clock, or cannot be read: %v", file, err)
		}
	}
}
