package replay

import (
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"arcade/screens/kit"
)

// finish does the background work that a screen has asked for.
func finish(next kit.Next) kit.Next {
	if next.Work == nil {
		return next
	}
	return next.Work()()
}

func drawn(screen kit.Screen) string {
	c := kit.NewTheme(colorprofile.ASCII, false).Canvas(80, 22)
	screen.Resize(c.W, c.H)
	screen.View(c)
	return c.String()
}

func TestWithNoFilesThePickerOffersOnlyTheExamples(t *testing.T) {
	t.Parallel()
	picker := Picker(Options{})
	finish(picker.Update(kit.Shown{}))
	if view := drawn(picker); !strings.Contains(view, "grand-tour.txt") || strings.Contains(view, "Files in") {
		t.Errorf("the picker shows\n%s", view)
	}
	for _, key := range strings.Fields(`/ ~ . ' " f c left backspace`) {
		if _, bound := kit.Find(picker.Keys(), key); bound {
			t.Errorf("%s is bound", key)
		}
	}
	next := picker.(kit.Paster).Paste("examples/first-steps.txt")
	if view := drawn(picker); next.Open != nil || next.Work != nil || !strings.Contains(view, "Only the examples") {
		t.Errorf("after a paste, the picker shows\n%s", view)
	}

	kit.Press(picker.Keys(), "up")
	loading := kit.Press(picker.Keys(), "enter").Open
	if name, _ := finish(loading.Update(kit.Shown{})).Open.Title(); name != "Tracker Replay · midsummer-fair.txt" {
		t.Errorf("the last entry opens %q", name)
	}
}

func TestWithNoFilesAPathIsRefused(t *testing.T) {
	t.Parallel()
	loading := OpenFile("examples/first-steps.txt", Options{})
	next := finish(loading.Update(kit.Shown{}))
	if view := drawn(loading); next.Open != nil || !strings.Contains(view, errNoFiles.Error()) {
		t.Errorf("the loader shows\n%s", view)
	}
}
