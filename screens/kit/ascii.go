package kit

// asciiFallbacks maps symbols to ASCII where the generic #, + or * would lose their meaning.
var asciiFallbacks = func() map[rune]rune {
	table := map[rune]rune{}
	for ascii, symbols := range map[rune]string{
		'-': "─–▁┄╌", '=': "━═", '|': "│┃║┆╎", '+': "±†", '*': "★✦", '#': "■", ':': "░", '.': "·∙…☆", 'o': "●•▄", '"': "▀", '_': "○□", 'x': "×✗", 'y': "✓", '~': "≈", 'n': "∩",
		'<': "←◀◂", '>': "→▶▸", '^': "↑▲▴", 'v': "↓▼▾", '\\': "↖↘╲", '/': "↗↙╱",
		'S': "♠", 'H': "♥", 'D': "♦", 'C': "♣",
	} {
		for _, symbol := range symbols {
			table[symbol] = ascii
		}
	}
	return table
}()

// asciiFallback returns the ASCII replacement for a drawing symbol. A symbol that is not in
// the table is replaced according to its Unicode block, so screens need not register the ones
// they use.
func asciiFallback(r rune) (ascii rune, isSymbol bool) {
	if ascii, listed := asciiFallbacks[r]; listed {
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
