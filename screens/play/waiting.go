package play

import "arcade/screens/kit"

// waiting stands in for a puzzle's screen until its level is known.
type waiting struct {
	kit.StaticScreen
	name string
	find kit.Next
}

// Waiting makes a screen that calls findLevel in the background, and then gives way to the one that open makes.
func Waiting(name string, findLevel func() int, open func(level int) kit.Screen) kit.Screen {
	work := func() func() kit.Next {
		level := findLevel()
		return func() kit.Next { return kit.Next{Back: true, Open: open(level)} }
	}
	return &waiting{name: name, find: kit.Next{Work: work}}
}

func (w *waiting) Title() (string, []string) { return w.name, nil }
func (w *waiting) Rules() string             { return PuzzleHelp() }
func (w *waiting) Keys() []kit.Key           { return nil }

func (w *waiting) Update(kit.Event) kit.Next { // the first event is Shown
	next := w.find
	w.find = kit.Next{}
	return next
}

func (w *waiting) View(c kit.Canvas) { c.Centre(c.H/2, kit.Muted.Text("Finding your level…")) }
