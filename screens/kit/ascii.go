package kit

import "strings"

// standIns gives each ornament an ASCII character of the same width.
var standIns = []struct {
	ornaments string
	ascii     rune
}{
	{"─–▁", '-'}, {"━", '='}, {"│┃", '|'}, {"╭╮╰╯┏┓┗┛├┤┣┫┬┴±†", '+'},
	{"■█▀▄▂▃▅▆▇▓▌▐", '#'}, {"░", ':'}, {"·∙…", '.'}, {"●•", 'o'}, {"○", '_'}, {"★◆✦", '*'}, {"×", 'x'}, {"✓", 'y'},
	{"←◀◂", '<'}, {"→▶▸", '>'}, {"↑▲", '^'}, {"↓▼", 'v'}, {"↖↘", '\\'}, {"↗↙", '/'},
	{"♠", 'S'}, {"♥", 'H'}, {"♦", 'D'}, {"♣", 'C'},
}

// Finish swaps the ornaments of a finished frame for ASCII, if the theme asks for that.
func (t *Theme) Finish(frame string) string {
	if !t.ascii {
		return frame
	}
	return strings.Map(func(r rune) rune {
		for i := 0; r > '~' && i < len(standIns); i++ {
			if strings.ContainsRune(standIns[i].ornaments, r) {
				return standIns[i].ascii
			}
		}
		return r
	}, frame)
}
