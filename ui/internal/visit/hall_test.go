package visit

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"arcade/game"
	"arcade/game/hotcold"
	"arcade/ui/internal/catalog"
	"arcade/ui/internal/hall"
	"arcade/ui/internal/line"
	"arcade/ui/internal/store"
)

func TestASolvedDailyReachesTheBoard(t *testing.T) {
	t.Parallel()
	monday := date(t, "2027-01-04")
	now := func() time.Time { return monday.Add(10 * time.Hour) }
	shared, err := hall.Open(t.TempDir(), hall.Options{Now: now})
	if err != nil {
		t.Fatal(err)
	}
	defer shared.Close()

	solve := func(name string, day time.Time, begunEarly bool) *hall.Visitor {
		visitor, _ := shared.Enter(name, name)
		v := New(t.Context(), Outside{Now: now, Hall: visitor, Store: catalog.OpenStore(t.Context(), t.TempDir(), func(warning string) { t.Error(warning) })})
		defer v.Flush()
		g, _ := catalog.Find("hotcold-puzzle")
		record, spec := g.NewRecord(now().Add(-90*time.Second), false), dailySpec(g, day)
		record.Daily, record.Given = day.Format(time.DateOnly), begunEarly
		record.ID = store.DailyID(record.Daily, g.Name)
		guesses := ""
		for state := hotcold.NewPuzzle(spec.Level, spec.Seed).Begin(); state.Outcome() == game.Playing; {
			guess := state.Advice().Guess
			_ = state.Apply(guess)
			guesses += fmt.Sprintln(guess)
		}
		match := v.deal(g, record, spec)
		if err := match.PlayLines(&line.Console{In: bufio.NewReader(strings.NewReader(guesses)), Out: io.Discard, Finished: func() {}}); err != nil {
			t.Fatal(err)
		}
		v.save(match)
		return visitor
	}
	solve("peeker", monday, true)
	solve("latecomer", monday.AddDate(0, 0, -7), false)
	board := solve("ada", monday, false).Look().Daily
	if len(board) != 1 || fmt.Sprintln(board[0].Name, board[0].Solved, board[0].Tries, board[0].Time) != "ada 1 1 1m30s\n" {
		t.Errorf("the board is %+v", board)
	}
}
