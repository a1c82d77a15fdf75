package chests

import (
	"image"

	"arcade/screens/kit"
)

// Mark is a sign over a chest, in a long and a short form, and as one character.
type Mark struct {
	Long, Short, Sign string
	Style             kit.Style
}

var (
	// Cursor marks the chest that Enter would take.
	Cursor = Mark{"▼▼", "▼", "▼", kit.Accent.Bold()}
	// Best marks the chest that a hint names.
	Best = Mark{"★ best", "★", "★", kit.Good.Bold()}
)

// Offer marks a chest that a lynx could take. The question mark sets it apart from one that was taken.
func Offer(to Lynx) Mark { return Mark{to.Name + "?", to.Short + "?", "?", to.Colour} }

// Claim marks a shut chest that nobody can reach, and that a lynx has got.
func Claim(by Lynx) Mark { return Mark{by.Name + "'s", by.Short, "×", by.Colour} }

// Text returns the longest form that fits a width.
func (m Mark) Text(width int) kit.Span {
	for _, form := range []string{m.Long, m.Short} {
		if text := m.Style.Text(form); kit.Width(text) <= width {
			return text
		}
	}
	return m.Style.Text(m.Sign)
}

var arrows = map[string]image.Point{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}

// Toward returns the place that an arrow key leads to: of those that lie that way, the
// nearest, with a step aside counting double. If there is none, it returns the same place.
func Toward(places []image.Point, chest int, arrow string) int {
	way := arrows[arrow]
	chest = max(0, min(chest, len(places)-1))
	nearest, least := chest, 0
	for other, place := range places {
		offset := place.Sub(places[chest])
		ahead, aside := offset.X*way.X+offset.Y*way.Y, offset.X*way.Y+offset.Y*way.X
		distance := ahead + 2*max(aside, -aside)
		if ahead > 0 && (nearest == chest || distance < least) {
			nearest, least = other, distance
		}
	}
	return nearest
}
