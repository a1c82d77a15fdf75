package kit

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
)

// Digits is the ten digit keys, for Bind.
const Digits = "0 1 2 3 4 5 6 7 8 9"

// Key is a binding together with what it does, so that the footer, the help and
// the behaviour cannot disagree.
type Key struct {
	key.Binding
	// HelpOnly keeps the key out of the footer.
	HelpOnly bool
	act      func(pressed string) Next
}

// Bind makes a binding for the named keys, which have spaces between them.
func Bind(keys, label, help string) Key {
	return Key{Binding: key.NewBinding(key.WithKeys(strings.Fields(keys)...), key.WithHelp(label, help))}
}

// Do gives the key an action.
func (k Key) Do(act func()) Key { return k.With(func(string) { act() }) }

// With gives the key an action that is told which key it was.
func (k Key) With(act func(pressed string)) Key {
	k.act = func(pressed string) Next {
		act(pressed)
		return Next{}
	}
	return k
}

// Step gives a pair of keys an action that gets -1 for the first and 1 for the second.
func (k Key) Step(act func(by int)) Key {
	return k.With(func(pressed string) {
		if slices.Index(k.Keys(), pressed)%2 == 0 {
			act(-1)
		} else {
			act(1)
		}
	})
}

// Go gives the key an action that asks something of the router.
func (k Key) Go(act func() Next) Key {
	k.act = func(string) Next { return act() }
	return k
}

// GoWith is Go for an action that is told which key it was.
func (k Key) GoWith(act func(pressed string) Next) Key {
	k.act = act
	return k
}

// Then has the key go on to another action, unless its own asks something of the router.
func (k Key) Then(after func() Next) Key {
	act := k.act
	k.act = func(pressed string) Next {
		next := act(pressed)
		if next.Back || next.Quit || next.Open != nil || next.Work != nil {
			return next
		}
		return after()
	}
	return k
}

// Unless has the key do nothing when stop, which is asked at each press, says so.
func (k Key) Unless(stop func() bool) Key {
	act := k.act
	k.act = func(pressed string) Next {
		if stop() {
			return Next{}
		}
		return act(pressed)
	}
	return k
}

// If disables the key unless a condition holds.
func (k Key) If(condition bool) Key {
	k.SetEnabled(k.Enabled() && condition)
	return k
}

// Quiet lists the key in the help alone.
func (k Key) Quiet() Key {
	k.HelpOnly = true
	return k
}

// Find is the first enabled binding of a key.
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

// Cycle steps through count choices, round and round.
func Cycle(choice, by, count int) int { return ((choice+by)%count + count) % count }
