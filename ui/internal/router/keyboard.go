package router

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
)

type background int

const (
	unknown background = iota
	dark
	light
)

// stroke is one key with the text that it types, a paste (text with no name), or
// the terminal's answer about its background.
type stroke struct {
	name, text string
	background background
}

// keyboard makes strokes of bubbletea's key messages. Escape sequences that
// bubbletea does not know reach it in pieces that look like typing, and are put
// together here so that they never play a move.
type keyboard struct {
	// sequence is what has come of one so far, from its introducer on.
	sequence string
	// afterEscape allows for a report whose escape came apart from its bracket.
	afterEscape bool
}

var synonyms = map[string]string{"ctrl+j": "enter", "ctrl+h": "backspace", " ": "space"}

// unfinished matches the start of a colour report (OSC) or of a control sequence (CSI, SS3).
var unfinished = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\](1([0-2](;(r(g(ba?(:[0-9a-fA-F/]{0,19})?)?)?)?)?)?)?|\[[0-?]{0,64}|O)$`)
})

func (k *keyboard) read(msg tea.KeyMsg) (strokes []stroke) {
	escaped := msg.Alt || k.afterEscape
	k.afterEscape = msg.Type == tea.KeyEsc
	switch {
	case msg.Paste:
		return []stroke{{text: string(msg.Runes)}}
	case msg.Type != tea.KeyRunes:
		return k.special(msg)
	}
	for i, r := range msg.Runes {
		switch open := k.sequence; {
		case open != "" && !msg.Alt && unfinished().MatchString(open+string(r)):
			k.sequence += string(r)
		case open != "" && open[0] != ']' && !msg.Alt: // the last letter of a control sequence
			k.sequence = ""
			strokes = append(strokes, stroke{name: map[string]string{"OH": "home", "OF": "end", "OM": "enter"}[open+string(r)]})
		default:
			strokes = append(strokes, k.finish()...)
			if (r == ']' && i == 0 && escaped) || (msg.Alt && (r == '[' || r == 'O')) {
				k.sequence = string(r)
			}
			if !msg.Alt {
				strokes = append(strokes, stroke{name: string(unicode.ToLower(r)), text: string(r)})
			}
		}
	}
	return strokes
}

func (k *keyboard) special(msg tea.KeyMsg) []stroke {
	report, name := k.finish(), msg.String()
	switch {
	case report != nil && name == "esc": // half of the report's terminator
		return report
	case name == "alt+esc": // two in quick succession
		return []stroke{{name: "esc"}, {name: "esc"}}
	}
	return append(report, stroke{name: cmp.Or(synonyms[name], name), text: string(msg.Runes)})
}

// finish ends the sequence, and reads it if it reports the background.
func (k *keyboard) finish() []stroke {
	_, colour, _ := strings.Cut(k.sequence, ":")
	isBackground, parts := strings.HasPrefix(k.sequence, "]11;"), strings.Split(colour, "/")
	if k.sequence = ""; !isBackground || len(parts) < 3 {
		return nil
	}
	brightness := 0.0
	for i, weight := range []float64{0.30, 0.59, 0.11} {
		value, _ := strconv.ParseUint(parts[i], 16, 64)
		brightness += weight * float64(value) / float64(uint64(1)<<(4*len(parts[i])))
	}
	if brightness > 0.5 {
		return []stroke{{background: light}}
	}
	return []stroke{{background: dark}}
}
