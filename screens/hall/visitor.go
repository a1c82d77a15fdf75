// Package hall draws the place where a server's visitors meet: who is connected, the ways to
// start a live duel, and the boards.
package hall

import (
	"arcade/game/live"
	"arcade/screens/kit"
)

// Visitor is the player's connection to the hall. Its errors are meant to be shown.
type Visitor interface {
	// Subscribe returns the current view. Until Unsubscribe, Changed receives a value when it is out of date.
	Subscribe() live.View
	Unsubscribe()
	Changed() <-chan struct{}
	Rename(name string) error

	// ParseRoom normalizes a room's word.
	ParseRoom(typed string) (string, error)
	// Prepare adds a deal to a request. It may block for a few seconds, so the screen calls it in the background.
	Prepare(live.DuelRequest) live.DuelRequest
	RequestDuel(live.DuelRequest) error
	CancelRequest()
	Decline(from live.ID)

	// OpenReadyDuel returns the screen of the duel that View.DuelReady announced, or nil if it is over.
	OpenReadyDuel() kit.Screen
	// OpenDuel returns the screen of a duel in progress, to watch it or to return to it.
	OpenDuel(live.ID) (kit.Screen, error)
	// OpenLobby returns the screen for a duel against the computer.
	OpenLobby() kit.Screen
}
