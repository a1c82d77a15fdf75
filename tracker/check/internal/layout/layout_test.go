package layout

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
)

func TestParse(t *testing.T) {
	world, _, err := plain.Read(strings.NewReader("1\nK 1 0 -8 Red kite\n2\nIda 0 0\nP2 2 2\n1\nIda 1 0\n"), tracker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const ida, kite, p2 = "Ida (1,0) 91\n", "+ K (1,0) -8 Red kite\n", "P2 (2,2) 100\n"
	const right = ida + kite + p2
	for _, test := range []struct {
		output, says string
		flaws        []Flaw
	}{
		{right, right, nil},
		{"How many charms? Enter move 1: " + right, right, []Flaw{Prompt}},
		{"Enter the charms:\n" + right, right, []Flaw{Prompt}},
		{"charm: name: " + right, right, []Flaw{Prompt}},
		{"number of charms: 1\n" + right + "Done\n", right, []Flaw{DebugLine}},
		{"Ida (0,0) 100\n" + p2 + right, right, []Flaw{DebugLine}},
		{ida + "got K at 1 0 for -8\n" + kite + p2 + "Best: P2 at 2 2 with 100\n", right, []Flaw{DebugLine}},
		{ida + kite + "\n" + p2, right, []Flaw{BlankLine}},
		{"Ida (1,0) 91+ K (1,0) -8 Red kiteP2 (2,2) 100", right, []Flaw{BadRow}},
		{"Ida(1,0)91\n+K(1,0)-8Redkite\nP2(2,2)100\n", right, []Flaw{BadRow}},
		{"\ufeffIDA: x=1.0, y=0.0, health 91.\n K (1, 0) −8 Red kite.\n" + p2, right, []Flaw{BadRow}},
		{"\x1b[H\x1b[2J" + right, right, []Flaw{ControlCode}},
		{"\x1bc\f" + right + "\a", right, []Flaw{ControlCode}},
		{"\x1b[1mIda\x1b[0m (1,0) \x1b[32m91\x1b[0m\n\x1b[31m" + kite + "\x1b[0m" + p2, right, []Flaw{ControlCode}},
		{"Results: " + right, right, []Flaw{DebugLine}},
		{"Starting" + right, right, []Flaw{DebugLine}},
		{right + "Winner: " + ida, right, []Flaw{DebugLine}},
		{right + "Left on the map:\n+ B (5,5) 1 Bell\n", right, []Flaw{DebugLine}},

		// Wrong values stay wrong, and a garbled row is not looked past.
		{"moving\nIda (1,0) 91.5\n" + kite + p2, kite + p2, []Flaw{DebugLine}},
		{"moving\n" + ida + "+ K (1,0) -8 Red\n" + p2, ida + "+ K (1,0) -8 Red\n" + p2, []Flaw{DebugLine}},
		{"moving\n" + ida + p2, ida + p2, []Flaw{DebugLine}},
		{ida + "+ K (1,0) Red kite\n" + p2, ida + "+ K (1,0) Red kite\n" + p2, nil},
		{right + kite, right + kite, nil},
		{kite + ida + p2, kite + ida + p2, nil},
		{"Player@1b6d\n", "Player@1b6d\n", nil},
	} {
		got := Parse(test.output, world, 3)
		if flaws := slices.Sorted(maps.Keys(got.Flaws)); got.Text != test.says || !slices.Equal(flaws, test.flaws) {
			t.Errorf("%q says %q, with the flaws %v", test.output, got.Text, flaws)
		}
	}
}
