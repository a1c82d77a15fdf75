package plain

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade/tracker"
)

func read(t *testing.T, file string) (World, []string) {
	t.Helper()
	world, notes, err := Read(strings.NewReader(file), tracker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return world, notes
}

// sameReport tells what is wrong with the plain form of a file that the reader accepts.
func sameReport(file string, variant RuleVariant) error {
	original, err := tracker.Track(strings.NewReader(file), tracker.Options{Rule: variant.Rule, Order: variant.Order, At: tracker.End}, nil)
	if err != nil {
		return err
	}
	world, _, err := Read(strings.NewReader(file), tracker.Options{})
	if err != nil {
		return err
	}
	for i, start := range world.Starts {
		was := original.Starts[i].Name
		if len(strings.Fields(start.Name)) != 1 || start.Name != was && !strings.ContainsAny(was, " #\x1b") {
			return fmt.Errorf("%q became %q", was, start.Name)
		}
		original.Starts[i].Name = start.Name
	}
	var want strings.Builder
	if err := original.WriteReport(&want); err != nil {
		return err
	}
	got, err := world.Report(variant)
	if err != nil || got != want.String() {
		return fmt.Errorf("the plain form\n%s\ngives\n%s\nnot\n%s%w", world.Text(), got, &want, err)
	}
	again, _, err := Read(strings.NewReader(world.Text()), tracker.Options{})
	if err != nil || again.Text() != world.Text() || strings.Count(world.Text(), "\n") != world.Lines() {
		return fmt.Errorf("the plain form does not stay as it is: %w\n%s", err, world.Text())
	}
	return nil
}

// drawSheet makes a spreadsheet with awkward names and texts.
func drawSheet(t *rapid.T) string {
	names := []string{"Al", "al", "Mr Fox", "Mr_Fox", "mr fox", "Mr_Fox_2", "Mr Fox 2", "Zoë", "#1", "_#1", `"#2`, `"Bo"`, "R2 2", "7", "a,b", "e\x1bx", `e\x1bx`}
	texts := []string{"", "Kite", "Two  gaps", "3 wishes", "000 gold", `5" nail`, `"Quoted"`, "a, b; c", "#5", "Clé", "\x1b[2J"}
	cell := func(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }
	small := func() int { return rapid.IntRange(-1, 1).Draw(t, "n") }

	var file strings.Builder
	charms := rapid.IntRange(0, 6).Draw(t, "charms")
	fmt.Fprintf(&file, "A title\r\n# charms\r\n%d,,,\r\n", charms)
	for range charms {
		letter := rapid.SampledFrom([]string{"A", "a", "B", "C"}).Draw(t, "letter")
		effect := rapid.IntRange(-120, 120).Draw(t, "effect")
		fmt.Fprintf(&file, "%s,%d,%+d,%d,%s\r\n", letter, small(), small(), effect, cell(rapid.SampledFrom(texts).Draw(t, "text")))
	}
	players := rapid.SliceOfNDistinct(rapid.SampledFrom(names), 1, 8, rapid.ID).Draw(t, "players")
	fmt.Fprintf(&file, "\r\n%d\r\n", len(players))
	for _, name := range players {
		fmt.Fprintf(&file, "%s,%d,%d\r\n", cell(name), small(), small())
	}
	movers := rapid.SliceOfN(rapid.SampledFrom(players), 0, 20).Draw(t, "movers")
	fmt.Fprintf(&file, "%d\r\n", len(movers))
	for _, name := range movers {
		fmt.Fprintf(&file, "%s,%d,%d\r\n", cell(name), small(), small())
	}
	return file.String()
}

func TestPlainFormKeepsTheReport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		variant := RuleVariant{tracker.Rule(rapid.IntRange(0, 3).Draw(t, "rule")), tracker.Order(rapid.IntRange(0, 1).Draw(t, "order"))}
		if err := sameReport(drawSheet(t), variant); err != nil {
			t.Fatal(err)
		}
	})
}

func TestPlainFormOfTheReadersOwnCases(t *testing.T) {
	typed, _ := filepath.Glob("../../../testdata/typed/*.txt")
	rules, _ := filepath.Glob("../../../testdata/rules/*.txt")
	if len(typed) == 0 || len(rules) == 0 {
		t.Fatal("the cases are missing")
	}
	for _, path := range append(typed, rules...) {
		file, err := os.ReadFile(path)
		if err == nil {
			err = sameReport(string(file), RuleVariant{})
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestNotes(t *testing.T) {
	world, notes := read(t, "2\nA 1 0 2147483647\nB 0 1 1 a  b\n3\nMr Fox 0 0\nMr_Fox 5 5\nZoë 6 6\n1\nmr  fox 1 0\n")
	want := []string{
		"a name must be one word, so `Mr Fox` is now `Mr_Fox_2`",
		"a beginner's program may trip over a name that is not ASCII: `Zoë`",
		"a beginner's program may trip over a charm with no text: A at (1,0)",
		"a beginner's program may trip over a text with several spaces in a row: B at (0,1)",
		"a beginner's program may trip over a number that does not fit 32 bits",
	}
	if !slices.Equal(notes, want) || !strings.HasSuffix(world.Text(), "\n1\nMr_Fox_2 1 0\n") {
		t.Errorf("%q\n%s", notes, world.Text())
	}
}

func TestHealthThatLeaves32BitsInAMeetingGetsANote(t *testing.T) {
	const file = "2\nA 1 0 2000000000 a\nB 3 0 -1000000000 b\n3\nAl 0 0\nBo 2 0\nCy 2 0\n"
	for moves, want := range map[string]int{
		"2\nAl 1 0\nAl 1 0\n":         0,
		"3\nAl 1 0\nAl 1 0\nAl 0 0\n": 1,
	} {
		if _, notes := read(t, file+moves); len(notes) != want {
			t.Errorf("%q gets the notes %q", moves, notes)
		}
	}
}

func TestProblem(t *testing.T) {
	for file, want := range map[string]int{
		"2\nA 0 0 1 a\nB 0 0 1 b\n1\nAl 0 0\n0":                         1,
		"2\nA 0 0 1 a\nA 1 0 1 b\n1\nAl 0 0\n0":                         2,
		"0\n2\nAl 0 0\nBo 1 0\n2\nBo 1 0\nAl 1 0":                       2,
		"1\nX 1 0 -99 x\n2\nAl 0 0\nBo 2 0\n2\nAl 1 0\nAl 1 0":          2,
		"0\n2\nAl 0 0\nBo 0 0\n0":                                       3,
		"0\n2\nAl 0 0\nBo 1 0\n2\nAl 1 0\nAl 1 0":                       3,
		"1\nX 1 0 -99 x\n2\nAl 0 0\nBo 2 0\n3\nAl 1 0\nAl 5 0\nBo -1 0": 3,
	} {
		if world, _ := read(t, file); world.Problem() != want {
			t.Errorf("%q is of problem %d, not %d", file, world.Problem(), want)
		}
	}
}
