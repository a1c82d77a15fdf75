package paint

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"arcade/screens/kit"
)

func newTerminal(width, height int) *vt.Emulator {
	terminal := vt.NewEmulator(width, height)
	_, _ = terminal.WriteString(ansi.ResetModeAutoWrap)
	return terminal
}

// describeCell returns the visible properties of a cell.
func describeCell(terminal *vt.Emulator, x, y int) string {
	cell := terminal.CellAt(x, y)
	if strings.TrimSpace(cell.Content) == "" && cell.Style.Attrs&uv.AttrReverse == 0 {
		return fmt.Sprint("blank on ", cell.Style.Bg)
	}
	return fmt.Sprintf("%q %v on %v, %b", cell.Content, cell.Style.Fg, cell.Style.Bg, cell.Style.Attrs)
}

// plainRepaint shows a frame on a new terminal, row by row from its text.
func plainRepaint(frame kit.Canvas) *vt.Emulator {
	terminal := newTerminal(frame.W, frame.H)
	for y, row := range strings.Split(frame.String(), "\n") {
		_, _ = terminal.WriteString(ansi.CursorPosition(1, y+1) + row)
	}
	return terminal
}

func TestPatchesShowWhatAFullRepaintWould(t *testing.T) {
	styles := []kit.Style{kit.Plain, kit.Bad, kit.Good.Bold(), kit.Gold.Inverse(), kit.Plain.Inverse(), kit.Cream.On(kit.Wood), kit.Plain.On(kit.Panel)}
	texts := []string{"a", "word", "   ", "two  words", "──▀█", "漢字", "Zoë", "👍🏽", "👍🏿", "x漢"}
	profiles := []colorprofile.Profile{colorprofile.ASCII, colorprofile.ANSI, colorprofile.ANSI256, colorprofile.TrueColor}
	type stroke struct {
		x, y int
		span kit.Span
	}
	rapid.Check(t, func(t *rapid.T) {
		number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "n") }
		theme := kit.NewTheme(rapid.SampledFrom(profiles).Draw(t, "profile"), number(0, 4) == 4)
		width, height := number(1, 24), number(1, 5)
		terminal := newTerminal(width, height)
		var painter Painter
		var strokes []stroke
		for range 25 {
			switch number(0, 12) {
			case 12:
				width, height = number(1, 24), number(1, 5)
				terminal.Resize(width, height)
			case 11:
				theme.SetDark(number(0, 1) == 0)
			case 10: // another program scribbles, and the player presses Ctrl+L
				_, _ = terminal.WriteString("\x1b[41mscribble")
				painter.Reset()
			}
			strokes = strokes[number(0, min(3, len(strokes))):]
			for range number(0, 5) {
				span := rapid.SampledFrom(styles).Draw(t, "style").Text(rapid.SampledFrom(texts).Draw(t, "text"))
				strokes = append(strokes, stroke{number(-1, width), number(0, height-1), span})
			}
			frame := theme.Canvas(width, height)
			for _, s := range strokes {
				frame.Put(s.x, s.y, s.span)
			}
			bytes := string(painter.Paint(frame))
			_, _ = terminal.WriteString(bytes)
			want := plainRepaint(frame)
			for i := range width * height {
				if x, y := i%width, i/width; describeCell(terminal, x, y) != describeCell(want, x, y) {
					t.Fatalf("at %d,%d: %s, want %s, after %q", x, y, describeCell(terminal, x, y), describeCell(want, x, y), bytes)
				}
			}
			if again := painter.Paint(frame); len(again) > 0 {
				t.Fatalf("the same frame again takes %q", again)
			}
		}
	})
}

func TestATerminalThatDisagreesOnAWidthMovesNothingElse(t *testing.T) {
	for _, name := range []string{"सिं", "👍🏽", "é", "❤️", "ｶﾞ"} {
		for _, drawnAs := range []string{"", "#", "####", strings.Repeat("#", 30)} {
			terminal := newTerminal(12, 2)
			var painter Painter
			for _, health := range []string{"99", "98"} {
				frame := kit.NewTheme(colorprofile.ANSI256, false).Canvas(12, 2)
				frame.Put(1, 0, kit.Plain.Text(name))
				frame.Put(6, 0, kit.Good.Text(health))
				frame.Put(0, 1, kit.Plain.Text("below"))
				_, _ = terminal.WriteString(strings.ReplaceAll(string(painter.Paint(frame)), name, drawnAs))
				rows := strings.Split(terminal.String(), "\n")
				if strings.TrimRight(rows[0][3:], " ") != "   "+health || strings.TrimSpace(rows[1]) != "below" {
					t.Errorf("%s drawn as %q: %q", name, drawnAs, rows)
				}
			}
		}
	}
}
