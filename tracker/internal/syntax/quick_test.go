package syntax

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestTheQuickWayAgreesWithTheGeneralOne(t *testing.T) {
	t.Parallel()
	players := []string{"Al", "Al 1", "Al,1", "7", "#1", `"Al"`, ",Al"}
	moves := Moves(func(name string) (int, error) {
		if player := slices.Index(players, name); player >= 0 {
			return player, nil
		}
		return 0, errors.New("nobody")
	})
	rng := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	quick := 0
	for range 30_000 {
		gap := pick(" ", "\t", ",", ";")
		sep := Separator(strings.Replace(gap, "\t", " ", 1)[0])
		cell := func(text string) string {
			return pick(text, text, `"`+text+`"`) + pick(gap, gap, gap, gap, " ", "\t", gap+gap)
		}
		number := func() string { return pick("1", "0", "-20", "", "-", "999999999999999999", "9999999999999999999") }
		line := pick("", "", gap) + cell(pick(players...)) + cell(number()) + cell(number()) + pick("", "", `""`, "4")
		line = strings.TrimSuffix(line, gap)
		if _, _, err := moves.ReadCount(strings.ReplaceAll(pick("1", "1,,,", ",1,,"), ",", gap)); err != nil {
			t.Fatal(err)
		}
		name, dx, dy, ok := moves.QuickMove([]byte(line), sep)
		if !ok || !slices.Contains(players, string(name)) {
			continue
		}
		quick++
		row, err := moves.Read(line, sep)
		if err != nil || Skippable(line) || row.Label != string(name) || row.Numbers != [3]int64{dx, dy} {
			t.Fatalf("%q in %+v is %s %d %d quickly, and else %+v, %v", line, moves.sheet, name, dx, dy, row, err)
		}
	}
	if quick < 300 {
		t.Errorf("only %d lines took the fast path", quick)
	}
}

func TestASpreadsheetsMovesTakeTheQuickWay(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		count, line string
		sep         Separator
	}{
		{"1", `"Al, Jr",-1,20`, commas},
		{"1", `"Al, Jr";"-1";"20";"";""`, semicolons},
		{"1", "\"Al, Jr\"\t-1\t\"20\"\t\t", spaces},
		{",1,,", `,"Al, Jr",-1,20`, commas},
	} {
		moves := Shape{sheet: sheetOf(c.count)}
		if name, dx, dy, ok := moves.QuickMove([]byte(c.line), c.sep); !ok || string(name) != "Al, Jr" || dx != -1 || dy != 20 {
			t.Errorf("%q gives %q, %d, %d, %v", c.line, name, dx, dy, ok)
		}
	}
}
