package kit

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
)

// Digits lists the ten digit keys, for Bind.
const Digits = "0 1 2 3 4 5 6 7 8 9"

// Key is a binding together with what it does, so that the footer, the help and
// the behaviour cannot disagree. For example:
//
//	Bind("u", "u", "undo").If(started).OnPress(undo)
//	Bind("left right", "←→", "choose").OnDirection(moveCursor)
//	Bind("v", "v", "review").Navigate(func() Next { return Next{Open: review} })
type Key struct {
	key.Binding
	// HelpOnly keeps the key out of the footer.
	HelpOnly bool
	act      func(pressed string) Next
}

// Bind returns a binding for the given space-separated key names.
func Bind(keys, label, help string) Key {
	return Key{Binding: key.NewBinding(key.WithKeys(strings.Fields(keys)...), key.WithHelp(label, help))}
}

// OnPress gives the key an action.
func (k Key) OnPress(act func()) Key { return k.OnKey(func(string) { act() }) }

// OnKey gives several keys one action, which is told which of them was pressed.
func (k Key) OnKey(act func(pressed string)) Key {
	return k.NavigateByKey(func(pressed string) Next {
		act(pressed)
		return Next{}
	})
}

// OnDirection gives pairs of keys an action that gets -1 for the first of a pair and 1 for the second.
func (k Key) OnDirection(act func(by int)) Key {
	return k.OnKey(func(pressed string) {
		if slices.Index(k.Keys(), pressed)%2 == 0 {
			act(-1)
		} else {
			act(1)
		}
	})
}

// Navigate is like OnPress, for an action that returns a request to the router, such as opening a screen.
func (k Key) Navigate(act func() Next) Key {
	return k.NavigateByKey(func(string) Next { return act() })
}

// NavigateByKey is like OnKey, for an action that returns a request to the router.
func (k Key) NavigateByKey(act func(pressed string) Next) Key {
	k.act = act
	return k
}

// FollowedBy runs after once the key's own action has run, unless that navigated or started
// background work.
func (k Key) FollowedBy(after func() Next) Key {
	act := k.act
	return k.NavigateByKey(func(pressed string) Next {
		next := act(pressed)
		if next.Back || next.Quit || next.Open != nil || next.Work != nil || next.Wait != nil {
			return next
		}
		followUp := after()
		followUp.Bell = followUp.Bell || next.Bell
		return followUp
	})
}

// SkippedWhen makes the key do nothing if skip returns true at the time of the press.
func (k Key) SkippedWhen(skip func() bool) Key {
	act := k.act
	return k.NavigateByKey(func(pressed string) Next {
		if skip() {
			return Next{}
		}
		return act(pressed)
	})
}

// If disables the key unless a condition holds.
func (k Key) If(condition bool) Key {
	k.SetEnabled(k.Enabled() && condition)
	return k
}

// HideFromFooter hides the key from the footer. The help still lists it.
func (k Key) HideFromFooter() Key {
	k.HelpOnly = true
	return k
}

// Find returns the first enabled binding of a key.
func Find(keys []Key, pressed string) (found Key, ok bool) {
	for _, k := range keys {
		if k.Enabled() && slices.Contains(k.Keys(), pressed) {
			return k, true
		}
	}
	return Key{}, false
}

// Press runs a key's binding, if it has one.
func Press(keys []Key, pressed string) Next {
	if k, ok := Find(keys, pressed); ok {
		return k.act(pressed)
	}
	return Next{}
}

// Clamp steps through count choices, and stops at either end.
func Clamp(choice, by, count int) int { return max(0, min(choice+by, count-1)) }

// Cycle steps through count choices, and wraps around at either end.
func Cycle(choice, by, count int) int { return ((choice+by)%count + count) % count }
