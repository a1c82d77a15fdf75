package kit

import "strings"

// Style is a colour named by its role, with an optional background and emphasis.
// Only the theme knows what the roles look like.
type Style uint32

// The roles. Those up to Pink are for text, and are readable on Panel, Meadow and Forest.
const (
	Plain Style = iota
	Muted
	Accent
	Gold
	Good
	Bad
	Cold
	Warm
	Teal
	Pink

	Line
	Panel
	Meadow
	Forest
	Leaf

	Paper
	PaperEdge
	Ink
	RedInk
	CardBack
	Wood
	DarkWood
	Brass
	Cream
	Fur
	GreyFur

	Sky
	Haze
	Grass
	Tuft
	Bush
	Stone
	DarkStone
	Tile
	Flagstone
	Sand
	Water
	Ripple

	Crack
	Rock
	PaleRock
	LitRock
	Gloom
	Dusk
	Glow
	Blaze
	AccentGlow
	PinkGlow
	CurseGlow
	Curse
	DarkCurse
	Venom

	heat
	roles = heat + heatSteps
)

const (
	heatSteps = 16

	roleMask        = 0xff
	backgroundShift = 8
	bold            = 1 << 16
	reverse         = 1 << 17
)

// Heat returns a colour on a scale from blue at 0 to red at 1.
func Heat(level float64) Style { return heat + Style(max(0, min(heatSteps-1, level*heatSteps))) }

// Signed returns Bad for a negative amount, and otherwise Good.
func Signed(amount int64) Style {
	if amount < 0 {
		return Bad
	}
	return Good
}

// Bold returns the style in bold.
func (s Style) Bold() Style { return s | bold }

// Inverse returns the style in bold reverse video, which stands out even without colour.
func (s Style) Inverse() Style { return s | bold | reverse }

// On sets the background.
func (s Style) On(background Style) Style {
	return s&^(roleMask<<backgroundShift) | background.role()<<backgroundShift
}

func (s Style) role() Style       { return s & roleMask }
func (s Style) background() Style { return s >> backgroundShift & roleMask }

// Span is text in one style.
type Span struct {
	text  string
	style Style
}

// Text returns a span in this style.
func (s Style) Text(text string) Span { return Span{text, s} }

var roleNames = strings.Fields(`plain muted accent gold good bad cold warm teal pink line panel meadow forest leaf
	paper paper-edge ink red-ink card-back wood dark-wood brass cream fur grey-fur
	sky haze grass tuft bush stone dark-stone tile flagstone sand water ripple
	crack rock pale-rock lit-rock gloom dusk glow blaze accent-glow pink-glow curse-glow curse dark-curse venom`)

// String names the style's roles, as in "bad on panel".
func (s Style) String() string {
	name := func(role Style) string {
		if role >= heat {
			return "heat"
		}
		return roleNames[role]
	}
	text := name(s.role())
	if s.background() != Plain {
		text += " on " + name(s.background())
	}
	return text
}
