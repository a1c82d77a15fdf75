package kit

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

func blankCanvas(width, height int) Canvas {
	return NewTheme(colorprofile.ASCII, false).Canvas(width, height)
}

func TestEveryStyleComesBackAsItself(t *testing.T) {
	t.Parallel()
	for role := range Style(roles) {
		for _, style := range []Style{role, role.Bold(), role.Inverse(), role.On(Panel), Gold.Bold().On(role)} {
			want := [][]Span{{style.Text("x")}}
			for _, styled := range []string{Render(style.Text("x")), style.Lipgloss().Render("x")} {
				if got := Lines(styled); !reflect.DeepEqual(got, want) {
					t.Errorf("%q came back as %v, not %v", styled, got, want)
				}
			}
		}
	}
}

func TestUsersTextSetsNoStyle(t *testing.T) {
	t.Parallel()
	got := Lines(Render(Good.Text("a\x1b[38;5;21mb\nc")))
	if want := [][]Span{{Good.Text(`a\x1b[38;5;21mb\nc`)}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestPrintLetsNoOtherCodeThrough(t *testing.T) {
	t.Parallel()
	for styled, want := range map[string]string{
		"a\x1b[2Jb":               `a\x1b[2Jb`,
		"\x1b]0;title\a":          `\x1b]0;title\a`,
		"a\x1b[":                  `a\x1b[`,
		"\x1b[38;2;1;7;1mab":      "ab",
		"\x1b[38;5;255ma\x1b[38m": "a",
	} {
		c := blankCanvas(20, 1)
		if c.Print(0, 0, styled); c.String() != want {
			t.Errorf("%q is drawn as %q", styled, c.String())
		}
	}
}

func TestBarShowsAnythingAboveNothing(t *testing.T) {
	t.Parallel()
	for share, want := range map[float64]string{-1: "·····", 0: "·····", 0.01: "■····", 0.6: "■■■··", 7: "■■■■■"} {
		if got := ansi.Strip(Render(Bar(5, share, Good)...)); got != want {
			t.Errorf("%v is %s", share, got)
		}
	}
}

func rivals(count int) Table {
	t := Table{Columns: []Column{{Title: "Rival"}, {Title: "Won", Width: 4, AlignRight: true}}, Key: "enter"}
	for i := range count {
		t.Rows = append(t.Rows, []Span{Plain.Text(fmt.Sprint("名前\t", strings.Repeat("x", i))), Good.Text(fmt.Sprint(i * 5))})
	}
	return t
}

func TestTableScrollsClipsAndTakesClicks(t *testing.T) {
	t.Parallel()
	table, chosen := rivals(9), -1
	table.Cursor, table.Choose = 2, func(row int) { chosen = row }
	c := blankCanvas(16, 4)
	c.Table(table)
	const want = "" +
		"  Rival      Won\n" +
		"↑ 名前\\tx      5\n" +
		"▸ 名前\\txx    10\n" +
		"↓ 名前\\tx…    15"
	if got := ansi.Strip(c.String()); got != want {
		t.Errorf("got\n%s", got)
	}
	if row := c.Row(2, nil); row[2].Style != Accent.Bold() || row[15].Style != Good {
		t.Errorf("the chosen row is %v and %v", row[2].Style, row[15].Style)
	}
	var mouse Mouse
	if next := mouse.Click(c, 9, 3); chosen != 3 || next.Press != "enter" {
		t.Errorf("a click chose row %d and pressed %q", chosen, next.Press)
	}
	if mouse.Wheel(c, 9, 3, -1); chosen != 1 {
		t.Errorf("the wheel chose row %d", chosen)
	}
}

func TestTableFitsAnyCanvas(t *testing.T) {
	t.Parallel()
	for size := range 9 {
		for rows := range 3 {
			c := blankCanvas(12, 12)
			c.Sub(0, 0, size, size/3).Table(rivals(rows))
			if below := strings.Join(strings.Split(c.String(), "\n")[size/3:], ""); below != "" {
				t.Errorf("%d rows at size %d spill %q", rows, size, below)
			}
		}
	}
}

// BenchmarkText fills a window of 160×45 with each kind of text.
func BenchmarkText(b *testing.B) {
	page := &Page{Text: func(width int) [][]Span {
		return Paragraph(Muted.Text(strings.Repeat("Some words of a long page. ", 1000)), width)
	}}
	page.Resize(160, 42)
	table := rivals(50)
	for name, view := range map[string]func(Canvas){"page": page.View, "table": func(c Canvas) { c.Table(table) }} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				view(blankCanvas(160, 42))
			}
		})
	}
}
