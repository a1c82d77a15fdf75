// Package hall draws the place where a server's visitors meet: who is here, the
// ways into a live duel, and the boards. It is handed all that it shows.
package hall

import (
	"time"

	"arcade/screens/kit"
)

// ID tells one person, or one duel, from the others. 0 is none.
type ID int

// Outside is what the screen needs from the program around it.
type Outside struct {
	// Look gives the hall as it is now. Until LookAway, Changed gets a value when it is no longer so.
	Look     func() View
	LookAway func()
	Changed  <-chan struct{}

	// Prepare runs in the background, since it deals a cave. What it returns makes the wish known.
	Prepare  func(Wish) (seek func() error)
	Withdraw func()
	Decline  func(from ID)
	// CheckRoom and Rename say in words fit to show what is wrong with their text.
	CheckRoom, Rename func(typed string) error

	// Answer makes the screen of the duel to which the visitor is called, or nil if it is off.
	Answer func() kit.Screen
	// Join makes the screen of a duel under way, to watch it or to go on with it.
	Join func(duel ID) (kit.Screen, error)
	// Computer makes the screen of a duel against the computer.
	Computer func() kit.Screen
}

// Wish asks for a duel: in a room, with one person, or with neither named, with anyone.
type Wish struct {
	Room string
	With ID
}

// View is the hall as one visitor sees it.
type View struct {
	You Person
	// Others is in the order of their coming. Unlisted counts those that a crowded hall has besides.
	Others   []Person
	Unlisted int
	// Wish is nil unless the visitor is waiting for a duel.
	Wish *Wish
	// Called tells that a duel is about to begin, or waits for the visitor to come back.
	Called bool
	// News is a sentence about the last wish, or empty.
	News           string
	Ratings, Daily []Placing
}

// Person is someone who is here.
type Person struct {
	ID          ID
	Name, Doing string
	Guest       bool
	// Rating is 0 before the first rated duel.
	Rating int
	// Waiting tells that they would duel anyone, and Inviting that they have asked for this visitor.
	Waiting, Inviting, Invitable bool
	// Duel is one that they have under way, and Against is the other side's name.
	Duel    ID
	Against string
}

// Placing is a line of either board.
type Placing struct {
	Place         int
	Name          string
	You           bool
	Rating, Duels int
	Solved, Tries int
	Time          time.Duration
}
