package worldmap

import (
	"fmt"

	"arcade/screens/kit"
	"arcade/tracker"
)

// LowHealth is where a gauge turns red.
const LowHealth = 25

// HealthStyle returns the colour for a player's health.
func HealthStyle(player tracker.Player) kit.Style {
	switch {
	case player.Health <= LowHealth:
		return kit.Bad
	case player.Health <= 2*LowHealth:
		return kit.Gold
	}
	return kit.Good
}

// Health returns a gauge and the health as a number. The gauge is full at the starting
// health, and shrinks to make room for a long number.
func Health(player tracker.Player, width int) []kit.Span {
	const usualDigits = 3
	number := fmt.Sprintf(" %*s", usualDigits, Figure(player.Health, width+usualDigits))
	width -= len(number) - 1 - usualDigits
	if !player.Fallen() {
		style := HealthStyle(player)
		return append(kit.Bar(width, float64(player.Health)/tracker.StartHealth, style), style.Bold().Text(number))
	}
	label := "fallen"
	if width < len(label) {
		label = "†"
	}
	return []kit.Span{kit.Bad.Text(fmt.Sprintf("%-*s", width, label) + number)}
}
