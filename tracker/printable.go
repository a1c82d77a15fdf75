package tracker

import "arcade/game/printable"

// Printable spells out the characters that a terminal would obey, as \x1b.
func Printable(text string) string { return printable.Text(text) }
