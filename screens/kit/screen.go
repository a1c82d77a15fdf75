// Package kit is what the screens share: their contract with the router, the
// theme, a canvas to draw on, and a few widgets.
package kit

import "time"

// Screen is one page of the arcade. The router draws its header, footer and help.
type Screen interface {
	// Title gives the header's name and its notes, the most important note last.
	Title() (name string, notes []string)
	// Rules is the text of the help page.
	Rules() string
	// Keys is the bindings as of now, the most important first.
	Keys() []Key
	Resize(width, height int)
	Update(Event) Next
	// Moving asks for ticks.
	Moving() bool
	View(Canvas)
}

// Typist is a screen with a text field. The field gets all typed and pasted text
// before the bindings do, so only keys that type nothing can be bound.
type Typist interface {
	Type(text string)
}

// Paster is a screen with no text field that still has a use for pasted text.
type Paster interface {
	Paste(text string) Next
}

// Event is something other than a key that happens to a screen.
type Event interface{ event() }

type (
	// Shown says that the screen has come to the top.
	Shown struct{}
	// Closed says that the screen has left for good.
	Closed struct{}
	// Tick says how much time has passed.
	Tick time.Duration
	// Interrupt says that a key or a click is about to arrive.
	Interrupt struct{}
	// Skip ends any animation at once. One follows each Interrupt and, if the player
	// wants no animation, every update.
	Skip struct{}
	// Alarm says that the time asked for in Next.Alarm has come.
	Alarm struct{}
)

func (Shown) event()     {}
func (Closed) event()    {}
func (Tick) event()      {}
func (Skip) event()      {}
func (Alarm) event()     {}
func (Interrupt) event() {}

// Next is what a screen wants the router to do. The zero value is nothing.
type Next struct {
	// Back closes the screen, and then Open puts another on top.
	Back bool
	Open Screen
	Quit bool
	// Press runs the binding of a key. It is how a click does the same as the key.
	Press string
	// Alarm asks for an Alarm event after so long, in place of any asked for before.
	// It is dropped if the screen is no longer on top.
	Alarm time.Duration
	// Work runs in the background, and must leave the screen alone. The function
	// that it returns may touch the screen, and runs if the screen is still open.
	Work func() func() Next
	// Wait is like Work, for blocking until something happens. Work may have to take
	// its turn with the work of other players, and so must never do that. The screen
	// ends the wait when it is Closed.
	Wait func() func() Next
}

// Still is the part of the contract that a screen without motion leaves empty.
type Still struct{}

// Resize does nothing: the view learns its size from the canvas.
func (Still) Resize(int, int) {}

// Update does nothing.
func (Still) Update(Event) Next { return Next{} }

// Moving is false.
func (Still) Moving() bool { return false }

// Fetch gets something in the background, and hands it to use.
func Fetch[T any](get func() T, use func(T)) Next {
	return Next{Work: func() func() Next {
		got := get()
		return func() Next {
			use(got)
			return Next{}
		}
	}}
}
