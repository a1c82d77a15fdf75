// Arcade is a terminal arcade: ladders of puzzles, a duel, four classic games,
// and a player tracker whose files play as an animated map.
package main

import (
	"os"

	"arcade/ui"
)

func main() {
	ui.LaunchSandboxIfRequested(os.Args[1:])
	os.Exit(ui.Main(os.Args[1:], ui.RealSystem()))
}
