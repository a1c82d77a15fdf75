package tracker

import "arcade/game/printable"

// Printable spells out the characters that a terminal would obey, as \x1b.
func Printable(text string) string { return printable.Text(text) }

func harmful(r rune) bool { return printable.Harmful(r) }

func escape(text string, spell func(rune) string) string { return printable.Escape(text, spell) }
