package kit

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"arcade/tracker/printable"
)

func TestWrapMeasuresControlCharactersAsTheyAreShown(t *testing.T) {
	t.Parallel()
	got := Plain.Text("ab \x1b\x1b").Wrap(8)
	if want := []Span{Plain.Text("ab"), Plain.Text(`\x1b\x1b`)}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// awkwardText generates one line of text with control characters, invalid UTF-8 and wide characters.
var awkwardText = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{"a", "word", " ", "-", "\t", "\r", "\x00", "\x1b", "\x1b[31m", "\u009b", "\u202e", "\xff", "漢"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 12).Draw(t, "pieces"), "")
})

func TestEveryWidgetLaysOutTextAsItIsShown(t *testing.T) {
	t.Parallel()
	widgets := map[string]func(Canvas, string){
		"centre": func(c Canvas, text string) { c.Centre(0, Plain.Text(text)) },
		"right":  func(c Canvas, text string) { c.Right(0, Plain.Text(text)) },
		"clip":   func(c Canvas, text string) { c.Put(0, 0, Plain.Text(Clip(text, c.W-2))) },
		"prose":  func(c Canvas, text string) { c.Prose(Plain.Text(text), Plain.Text("end")) },
		"popup":  func(c Canvas, text string) { c.Popup(Accent, Plain.Text(text)) },
		"box":    func(c Canvas, text string) { c.Box(Accent, Plain.Text(text)) },
		"tabs":   func(c Canvas, text string) { c.Tabs([]string{text, "b"}, 0, nil) },
		"table": func(c Canvas, text string) {
			c.Table(Table{Columns: []Column{{Title: text}, {AlignRight: true}}, Rows: [][]Span{{Plain.Text(text), Plain.Text(text)}}})
		},
		"page": func(c Canvas, text string) {
			page := Page{Text: func(width int) [][]Span { return Paragraph(Plain.Text(text), width) }}
			page.Resize(c.W, c.H)
			page.View(c)
		},
	}
	rapid.Check(t, func(t *rapid.T) {
		text, width := awkwardText.Draw(t, "text"), rapid.IntRange(8, 40).Draw(t, "width")
		for name, draw := range widgets {
			got, want := blankCanvas(width, 12), blankCanvas(width, 12)
			draw(got, text)
			draw(want, printable.Text(text))
			if got.String() != want.String() {
				t.Fatalf("%s draws\n%s\nwant\n%s", name, ansi.Strip(got.String()), ansi.Strip(want.String()))
			}
		}
	})
}

func TestWrappedLinesFitAndLoseOnlySpaces(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		text, width := awkwardText.Draw(t, "text"), rapid.IntRange(2, 30).Draw(t, "width")
		var joined string
		for _, line := range Plain.Text(text).Wrap(width) {
			if Width(line) > width {
				t.Fatalf("%q is wider than %d", line.text, width)
			}
			joined += line.text
		}
		if got, want := strings.ReplaceAll(joined, " ", ""), strings.ReplaceAll(printable.Text(text), " ", ""); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestAPopupSaysWhenItIsCutShort(t *testing.T) {
	for lines, wantCut := range map[int]bool{8: false, 9: true} {
		c := NewTheme(colorprofile.ASCII, false).Canvas(40, 10)
		c.Popup(Accent, slices.Repeat([]Span{Plain.Text("short")}, lines)...)
		if cut := strings.Contains(c.String(), "… a taller window shows more"); cut != wantCut {
			t.Errorf("%d lines:\n%s", lines, c)
		}
	}
}
