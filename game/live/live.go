// Package live declares the plain values that a server's hall shares with its screen.
package live

import (
	"time"

	"arcade/game/duel"
)

// ID identifies a person or a duel while the server runs. The zero value means none.
type ID int

// DuelRequest asks for a duel: in a room, with one person, or, if both are zero, with anyone.
type DuelRequest struct {
	Room string
	With ID
	// Deal is played if this is the older of the two requests that are matched.
	Deal duel.Deal
	// SeedGiven means that the player chose the seed, so the duel is not rated.
	SeedGiven bool
}

// View is the hall as one visitor sees it.
type View struct {
	You Person
	// Others is in order of arrival. Visitors share these values, so they must not be modified.
	Others []*Person
	// Unlisted counts those left out because the hall is crowded.
	Unlisted int
	// Request is nil unless the visitor is waiting for a duel.
	Request *DuelRequest
	// DuelReady means that a duel is waiting for the visitor to take their seat.
	DuelReady bool
	// ClockRunning means that it is the visitor's move in a duel in progress.
	ClockRunning bool
	// News is a sentence about what became of the last request or duel, or empty.
	News           string
	Ratings, Daily []BoardLine
}

// Person is someone who is connected.
type Person struct {
	ID ID
	// Activity is the name of the person's current screen or command.
	Name, Activity string
	Guest          bool
	// Rating is 0 before the first rated duel.
	Rating int
	// Waiting means that they would duel anyone, and Inviting that they have invited the viewer.
	Waiting, Inviting, Invitable bool
	// Duel is the duel that they are playing, if any, and Opponent is the other player's name.
	Duel     ID
	Opponent string
}

// BoardLine is a line of the ratings board or the daily's board. Tied players share a place.
type BoardLine struct {
	Place         int
	ID            ID
	Name          string
	Rating, Duels int
	Solved, Tries int
	Time          time.Duration
}

// Notice is a line about the visitor's duel or invitations, for whatever screen they are on.
// Each notice replaces the last, and one with no text only removes it.
type Notice struct {
	Text string
	// Redundant means that the visitor's screen shows the same news, unless something covers it.
	Redundant bool
	Bell      bool
}
