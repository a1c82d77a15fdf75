// Arcade is a terminal arcade: three small games with an exact coach, an
// adventure, and a player tracker whose files play as an animated map.
package main

import (
	"os"

	"arcade/ui"
)

func main() {
	os.Exit(ui.Main(os.Args[1:], ui.ThisSystem()))
}
