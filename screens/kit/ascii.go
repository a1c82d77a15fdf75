package kit

import "strings"

// standIns gives the ASCII for ornaments whose meaning a plain #, + or * would lose.
var standIns = func() map[rune]rune {
	table := map[rune]rune{}
	for ascii, ornaments := range map[rune]string{
		'-': "─–▁┄╌", '=': "━═", '|': "│┃║┆╎", '+': "±†", '*': "★✦", '#': "■", ':': "░", '.': "·∙…☆", 'o': "●•▄", '"': "▀", '_': "○□", 'x': "×✗", 'y': "✓", '~': "≈", 'n': "∩",
		'<': "←◀◂", '>': "→▶▸", '^': "↑▲▴", 'v': "↓▼▾", '\\': "↖↘╲", '/': "↗↙╱",
		'S': "♠", 'H': "♥", 'D': "♦", 'C': "♣",
	} {
		for _, ornament := range ornaments {
			table[ornament] = ascii
		}
	}
	return table
}()

// standIn gives the ASCII for an ornament. Any that the table lacks goes by its
// block of Unicode, so a new screen may use what it likes.
func standIn(r rune) (ascii rune, isOrnament bool) {
	if ascii, listed := standIns[r]; listed {
		return ascii, true
	}
	switch {
	case r >= '\u2500' && r <= '\u257f': // box drawing
		return '+', true
	case r >= '\u2580' && r <= '\u259f': // blocks
		return '#', true
	case r >= '\u2190' && r <= '\u27bf': // arrows, shapes and other symbols
		return '*', true
	}
	return r, false
}

// Finish swaps the ornaments of some text for ASCII, if the theme asks for that.
// A canvas does so by itself.
func (t *Theme) Finish(frame string) string {
	if !t.ascii {
		return frame
	}
	return strings.Map(func(r rune) rune {
		ascii, _ := standIn(r)
		return ascii
	}, frame)
}
