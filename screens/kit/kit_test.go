package kit

import (
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"
)

func contrast(a, b colorful.Color) float64 {
	_, first, _ := a.Xyz()
	_, second, _ := b.Xyz()
	return (max(first, second) + 0.05) / (min(first, second) + 0.05)
}

func TestTextIsReadable(t *testing.T) {
	for depth, colour := range map[string]func(shade) colorful.Color{
		"true colour": func(s shade) colorful.Color {
			c, _ := colorful.Hex(s.hex)
			return c
		},
		"256 colours": func(s shade) colorful.Color {
			index, _ := strconv.Atoi(s.ansi256)
			c, _ := colorful.MakeColor(ansi.IndexedColor(index))
			return c
		},
	} {
		for dark, backgrounds := range map[bool][]string{true: {"#000000", "#1e1e1e", "#282c34"}, false: {"#ffffff", "#fdf6e3"}} {
			theme := NewTheme(colorprofile.TrueColor, false)
			theme.SetDark(dark)
			check := func(text Style, on colorful.Color) {
				if ratio := contrast(colour(theme.shade(text)), on); ratio < 4.5 {
					t.Errorf("%s, dark %v: role %d on %s has contrast %.2f", depth, dark, text, on.Hex(), ratio)
				}
			}
			for text := Muted; text <= Pink; text++ {
				for _, hex := range backgrounds {
					background, _ := colorful.Hex(hex)
					check(text, background)
				}
				for _, surface := range []Style{Panel, Meadow, Forest} {
					check(text, colour(theme.shade(surface)))
				}
			}
			for text, surface := range map[Style]Style{Ink: Paper, RedInk: Paper, Cream: DarkWood} {
				check(text, colour(theme.shade(surface)))
			}
		}
	}
}

func TestCanvasKeepsItsShape(t *testing.T) {
	for want, draw := range map[string]func(Canvas){
		"  bc":             func(c Canvas) { c.Sub(2, 0, 2, 1).Put(-1, 0, Plain.Text("abcdef")) },
		"a漢字":              func(c Canvas) { c.Put(0, 0, Plain.Text("a漢字語")) },
		" x字":              func(c Canvas) { c.Put(0, 0, Plain.Text("漢字")); c.Set(1, 0, 'x', Plain) },
		"x 字":              func(c Canvas) { c.Put(0, 0, Plain.Text("漢字")); c.Set(0, 0, 'x', Plain) },
		"e\u0301e!":        func(c Canvas) { c.Put(0, 0, Plain.Text("e\u0301e"+strings.Repeat("\u0301", 50)+"!")) },
		`\x1b[2`:           func(c Canvas) { c.Put(0, 0, Plain.Text("\x1b[2J")) },
		"\x1b[1;7m \x1b[m": func(c Canvas) { c.Put(0, 0, Good.Inverse().Text(" ")) },
	} {
		c := NewTheme(colorprofile.ASCII, false).Canvas(6, 1)
		if draw(c); c.String() != want {
			t.Errorf("got %q, want %q", c.String(), want)
		}
	}
}
