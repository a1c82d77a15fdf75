package kit

import (
	"io"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"arcade/tracker/printable"
)

// Lipgloss and the bubbles lay text out as strings with escape codes in them, while
// the canvas holds roles. So the strings here are never sent to a terminal: each of
// their 256 colour numbers stands for a role, and Print turns it back into that role.
// The theme then colours it as it does any other cell.
//
//	text := Render(Good.Text(name))                       // safe, whatever is in name
//	box := Panel.Lipgloss().Padding(0, 1).Render(text)    // any layout
//	c.Print(0, 0, box)

// firstRoleColour skips the 16 colours that have escape codes of their own.
const firstRoleColour = 16

var roleRenderer = newRoleRenderer()

func newRoleRenderer() *lipgloss.Renderer {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.ANSI256)
	return renderer
}

// colourNumber returns the 256-colour index that encodes the style's role.
func (s Style) colourNumber() int { return firstRoleColour + int(s.role()) }

// Lipgloss returns the equivalent lipgloss style. Pass user-supplied text through Render first.
func (s Style) Lipgloss() lipgloss.Style {
	style := roleRenderer.NewStyle().Bold(s&bold != 0).Reverse(s&reverse != 0)
	if s.role() != Plain {
		style = style.Foreground(lipgloss.ANSIColor(s.colourNumber()))
	}
	if s.background() != Plain {
		style = style.Background(lipgloss.ANSIColor(s.background().colourNumber()))
	}
	return style
}

// Render makes one line of styled text, for lipgloss or a bubble to lay out. Any text
// is safe in it: control characters are spelled out before the styles are added.
func Render(spans ...Span) string {
	var line strings.Builder
	for _, span := range spans {
		line.WriteString(span.style.escapeCode().Styled(printable.Text(span.text)))
	}
	return line.String()
}

// escapeCode is equivalent to Lipgloss but much faster, which matters for a report of a million lines.
func (s Style) escapeCode() (code ansi.Style) {
	if s&bold != 0 {
		code = code.Bold()
	}
	if s&reverse != 0 {
		code = code.Reverse(true)
	}
	if s.role() != Plain {
		code = code.ForegroundColor(ansi.IndexedColor(s.colourNumber()))
	}
	if s.background() != Plain {
		code = code.BackgroundColor(ansi.IndexedColor(s.background().colourNumber()))
	}
	return code
}

// Print draws styled text of any number of lines, with its top left corner at a place.
func (c Canvas) Print(x, y int, styled string) {
	for i, line := range Lines(styled) {
		c.Put(x, y+i, line...)
	}
}

// Lines turns styled text back into spans. An escape code that sets no style stays
// in the text, where the canvas spells it out.
func Lines(styled string) (lines [][]Span) {
	style := Plain
	for rest := range strings.SplitSeq(styled, "\n") {
		var line []Span
		for rest != "" {
			text, parameters, after, found := cutStyleCode(rest)
			if text != "" {
				line = append(line, style.Text(text))
			}
			if found {
				style = style.withCodes(parameters)
			}
			rest = after
		}
		lines = append(lines, line)
	}
	return lines
}

// cutStyleCode cuts a line around its first escape code, if that sets a style, as ESC [ 1;7 m does.
func cutStyleCode(line string) (before, parameters, rest string, found bool) {
	before, code, _ := strings.Cut(line, "\x1b[")
	rest, found = strings.CutPrefix(strings.TrimLeft(code, "0123456789;"), "m")
	if !found {
		return line, "", "", false
	}
	return before, code[:len(code)-len(rest)-len("m")], rest, true
}

// withCodes returns the style with an SGR sequence's parameters applied. It ignores what a
// Style cannot hold, such as italics or a colour that encodes no role.
func (s Style) withCodes(parameters string) Style {
	for codes := strings.Split(parameters, ";"); len(codes) > 0; codes = codes[1:] {
		switch codes[0] {
		case "", "0":
			s = Plain
		case "1":
			s |= bold
		case "7":
			s |= reverse
		case "38", "48":
			if len(codes) < 3 || codes[1] != "5" {
				return s
			}
			if codes[0] == "38" {
				s = s&^roleMask | roleOf(codes[2])
			} else {
				s = s.On(roleOf(codes[2]))
			}
			codes = codes[2:]
		}
	}
	return s
}

func roleOf(colourNumber string) Style {
	number, err := strconv.Atoi(colourNumber)
	if err != nil || number < firstRoleColour || number >= firstRoleColour+int(roles) {
		return Plain
	}
	return Style(number - firstRoleColour)
}
