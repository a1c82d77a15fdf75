package tests

import (
	"strings"

	"arcade/screens/kit"
)

// roleLetters is the key to the right half of a golden file.
var roleLetters = map[string]byte{
	"plain": '.', "muted": 'm', "accent": 'A', "gold": 'Y', "good": 'G', "bad": 'R', "cold": 'C', "warm": 'W', "teal": 'T', "pink": 'P',
	"line": '-', "panel": '_', "meadow": ',', "forest": ';', "leaf": 'l', "heat": 'h',
	"paper": 'p', "paper-edge": 'e', "ink": 'i', "red-ink": 'r', "card-back": 'c',
	"wood": 'w', "dark-wood": 'd', "brass": 'b', "cream": 'o', "fur": 'f', "grey-fur": 'g',
	"sky": 'k', "haze": 'z', "grass": 'a', "tuft": 't', "bush": 'u', "stone": 's', "dark-stone": 'x', "tile": 'q', "flagstone": 'Q', "sand": 'n', "water": 'v', "ripple": '~',
	"crack": '0', "rock": '1', "pale-rock": '2', "lit-rock": '3', "gloom": '4', "dusk": '5', "glow": '6', "blaze": '7',
	"accent-glow": '8', "pink-glow": '9', "curse-glow": 'j', "curse": 'U', "dark-curse": 'D', "venom": 'V',
}

// withRoles writes each row of a frame, and beside it a letter for the colour of
// each cell: that of its character, or for a blank that of its background.
func withRoles(frame kit.Canvas) string {
	var out strings.Builder
	for y := range frame.H {
		var roles []byte
		for _, cell := range frame.Row(y, nil) {
			out.WriteString(cell.Cluster)
			if cell.Rune != 0 {
				out.WriteRune(cell.Rune)
			}
			roles = append(roles, roleLetter(cell))
		}
		out.WriteString(strings.TrimRight(" ¦ "+string(roles), " ") + "\n")
	}
	return out.String()
}

func roleLetter(cell kit.Cell) byte {
	role, background, hasBackground := strings.Cut(cell.Style.String(), " on ")
	switch {
	case cell.Rune == ' ' && cell.Style == kit.Plain:
		return ' '
	case cell.Rune == ' ' && hasBackground:
		role = background
	}
	letter, known := roleLetters[role]
	if !known {
		panic("the role " + role + " needs a letter")
	}
	return letter
}
