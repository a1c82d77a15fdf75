package syntax

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestQuickMoveAgreesWithParse(t *testing.T) {
	t.Parallel()
	players := []string{"Al", "Al 1", "Al,1", "7", "#1", `"Al"`, ",Al", "Al -", "Al 1 0 x", "Al,1,0"}
	moves := &Parser{Lookahead: func(func(string) bool) {}, FindPlayer: func(name string) (int, error) {
		if player := slices.Index(players, name); player >= 0 {
			return player, nil
		}
		return 0, errors.New("nobody")
	}}
	rng := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	quick := 0
	for range 60_000 {
		gap := pick(" ", "\t", ",", ";")
		moves.separator = separator(strings.Replace(gap, "\t", " ", 1)[0])
		cell := func(text string) string {
			return pick(text, text, `"`+text+`"`) + pick(gap, gap, gap, gap, " ", "\t", gap+gap)
		}
		number := func() string {
			return pick("1", "0", "-20", "200", "000", "", "-", "999999999999999999", "9999999999999999999")
		}
		line := pick("", "", gap) + cell(pick(players...)) + cell(number()) + cell(number()) + pick("", "", `""`, "4")
		line = strings.TrimSuffix(line, gap)
		if _, _, err := moves.ParseCount(Moves, strings.ReplaceAll(pick("1", "1,,,", ",1,,"), ",", gap)); err != nil {
			t.Fatal(err)
		}
		name, dx, dy, ok := moves.QuickMove([]byte(line))
		if !ok || !slices.Contains(players, string(name)) {
			continue
		}
		quick++
		row, err := moves.Parse(line)
		if err != nil || Skippable(line) || row.Name != string(name) || row.Numbers != [3]int64{dx, dy} {
			t.Fatalf("%q with %+v: QuickMove gives %s %d %d, but Parse gives %+v, %v", line, moves.padding, name, dx, dy, row, err)
		}
	}
	if quick < 300 {
		t.Errorf("only %d lines took the fast path", quick)
	}
}

func TestASpreadsheetsMovesTakeTheFastPath(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		count, line string
		sep         separator
	}{
		{"1", `"Al, Jr",-1,20`, commas},
		{"1", `"Al, Jr";"-1";"20";"";""`, semicolons},
		{"1", "\"Al, Jr\"\t-1\t\"20\"\t\t", spaces},
		{",1,,", `,"Al, Jr",-1,20`, commas},
	} {
		moves := Parser{padding: paddingOf(c.count), separator: c.sep}
		if name, dx, dy, ok := moves.QuickMove([]byte(c.line)); !ok || string(name) != "Al, Jr" || dx != -1 || dy != 20 {
			t.Errorf("%q gives %q, %d, %d, %v", c.line, name, dx, dy, ok)
		}
	}
}
