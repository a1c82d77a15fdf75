// Package kit is what the screens share: their contract with the router, the
// theme, a canvas to draw on, and a few widgets.
package kit

import "time"

// Screen is one page of the arcade. The router draws its header, footer and help.
type Screen interface {
	// Title returns the header's name and its notes, the most important note last.
	Title() (name string, notes []string)
	// Rules returns the text of the help page.
	Rules() string
	// Keys returns the current bindings, the most important first.
	Keys() []Key
	Resize(width, height int)
	Update(Event) Next
	// Moving reports whether the screen is animating, and so needs Tick events.
	Moving() bool
	View(Canvas)
}

// TextInput is a screen with a text field. The field gets all typed and pasted text
// before the bindings do, so only keys that type nothing can be bound.
type TextInput interface {
	Type(text string)
}

// Paster is a screen with no text field that still has a use for pasted text.
type Paster interface {
	Paste(text string) Next
}

// Event is something other than a key that happens to a screen.
type Event interface{ event() }

type (
	// Shown is sent when the screen comes to the top of the stack.
	Shown struct{}
	// Closed is sent when the screen is removed from the stack.
	Closed struct{}
	// Tick is the time since the previous frame of an animation.
	Tick time.Duration
	// Interrupt is sent before each key or click.
	Interrupt struct{}
	// Skip tells the screen to finish any animation at once. It is sent after each Interrupt and,
	// with animation turned off, after every update.
	Skip struct{}
	// Alarm is sent when the time requested in Next.Alarm has passed.
	Alarm struct{}
)

func (Shown) event()     {}
func (Closed) event()    {}
func (Tick) event()      {}
func (Skip) event()      {}
func (Alarm) event()     {}
func (Interrupt) event() {}

// Next is a screen's request to the router. The zero value requests nothing.
type Next struct {
	// Back closes the screen, and then Open puts another on top.
	Back bool
	Open Screen
	Quit bool
	// Bell rings the terminal's bell.
	Bell bool
	// Press runs the binding of a key. It is how a click does the same as the key.
	Press string
	// Alarm requests an Alarm event after this long, and cancels any earlier request. The event is
	// dropped if the screen is no longer on top.
	Alarm time.Duration
	// Work runs in another goroutine, and must not touch the screen. The function that it returns
	// runs in the update loop, if the screen is still open.
	Work func() func() Next
	// Wait is like Work, but may block. Work must not, because a server runs it on a few shared
	// workers. The screen must end the wait when it gets Closed.
	Wait func() func() Next
}

// StaticScreen is embedded by a screen that has no animation. It implements Resize, Update and Moving.
type StaticScreen struct{}

// Resize does nothing: the view learns its size from the canvas.
func (StaticScreen) Resize(int, int) {}

// Update does nothing.
func (StaticScreen) Update(Event) Next { return Next{} }

// Moving returns false.
func (StaticScreen) Moving() bool { return false }

// Fetch calls get in the background, and then passes its result to use in the update loop.
func Fetch[T any](get func() T, use func(T)) Next {
	return Next{Work: func() func() Next {
		got := get()
		return func() Next {
			use(got)
			return Next{}
		}
	}}
}
